import { isYearOf } from "../../coding/bill-facts.ts";
import { isoDateOf } from "../../network/days.ts";
import { countedDay } from "../congress/dates.ts";

const FULL_YEAR = /(?<!\d)(?:1[789]|2[01])\d\d(?=(?:[01]\d[0-3]\d)?(?!\d))/g;
const ENDS_IN_SHORT_YEAR = /^\w+[-/. ]\w+[-/., ]+(\d\d)(?:\s|$)/;

/** The year of a date in any order and spelling, or of a bare year. A two-digit one or a count needs the Congress. */
export function yearIn(text: string, congress: number | null): number | null {
  const counted = congress === null ? null : countedDay(Number(text), congress);
  if (counted !== null) return yearIn(isoDateOf(counted), congress);
  const short = ENDS_IN_SHORT_YEAR.exec(text)?.[1];
  const centuries = short === undefined || congress === null ? [] : [17, 18, 19, 20, 21];
  const candidates = text.match(FULL_YEAR) ?? centuries.map((century) => `${century}${short}`);
  const years = [...new Set(candidates.map(Number))].filter((year) => isYearOf(year, congress));
  return years.length === 1 ? years[0] : null;
}

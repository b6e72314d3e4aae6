import { InputError, type Place } from "../../errors/input-error.ts";
import { quoted } from "../../errors/wording.ts";
import { type Day, firstYearOf, isoDateOf, termOf } from "../../network/days.ts";
import { EPOCHS } from "../tables/xlsx-dates.ts";

/** What a date means with its month first and with its day first. Most forms mean the same either way. */
type Readings = readonly [monthFirst: Day | null, dayFirst: Day | null];
export type DateOrder = 0 | 1;

const MS_A_DAY = 86_400_000;
const LONGEST_DATE = 60;
/** A number up to this is more likely a bare year than a count of days. */
const LAST_YEAR = 2200;
const MONTHS = "january february march april may june july august september october november december".split(" ");
const TIME =
  /(?:t|,? (?:at )?|:)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?[a-z]{0,4} ?(?:[+-][\d:]{2,5})?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const YEAR_FIRST = /^(\d{4})(?:[-/. ]+(\d\d?|[a-z]+)[-/. ]+(\d\d?)\.?|(\d\d)(\d\d))$/;
const NUMBERS = /^(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)$/;
const MONTH_FIRST = /^(?<month>[a-z]+)[-/. ]*(?<day>\d\d?)(?:st|nd|rd|th)?[-/., ]+(?<year>\d{4}|\d\d)$/;
const DAY_FIRST = /^(?<day>\d\d?)(?:st|nd|rd|th)?[-/. ]*(?:of )?(?<month>[a-z]+)[-/., ]*(?<year>\d{4}|\d\d)$/;
const ADVICE = "Write it as year-month-day, such as 2019-01-03.";

/** A time and its zone are dropped: the day is the one written. */
function readingsOf(text: string, congress?: number): Readings {
  if (text.length > LONGEST_DATE) return [null, null];
  const date = text.trim().toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "").replace(TIME, "");
  const nearYear = congress === undefined ? new Date().getFullYear() - 30 : firstYearOf(congress);
  const calendar = (year: string, month: string, day: string) =>
    calendarDay(fullYear(year, nearYear), monthNumber(month), Number(day));
  const numbers = NUMBERS.exec(date);
  if (numbers) return [calendar(numbers[3], numbers[1], numbers[2]), calendar(numbers[3], numbers[2], numbers[1])];
  const iso = YEAR_FIRST.exec(date);
  const named = (MONTH_FIRST.exec(date) ?? DAY_FIRST.exec(date))?.groups;
  let day: Day | null = null;
  if (iso) day = calendar(iso[1], iso[2] ?? iso[4], iso[3] ?? iso[5]);
  else if (named) day = calendar(named.year, named.month, named.day);
  else if (congress !== undefined) day = countedDay(Number(date.replace(",", ".")), congress);
  return [day, day];
}

function fullYear(year: string, near: number): number {
  return Number(year) + (year.length === 2 ? 100 * Math.round((near - Number(year)) / 100) : 0);
}

function monthNumber(month: string): number {
  return Number(month) || (month.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(month)) + 1);
}

function calendarDay(year: number, month: number, day: number): Day | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year >= 1700 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.getTime() / MS_A_DAY : null;
}

/**
 * Excel's count of days, or a count from 1970 of days (R), seconds or milliseconds (pandas). Only landing in the
 * Congress shows which a number is.
 */
export function countedDay(count: number, congress: number): Day | null {
  if (count <= LAST_YEAR) return null;
  const fromEpoch = [1, 86_400, MS_A_DAY].filter((unitsADay) => count > unitsADay).map((units) => count / units);
  const days = [count + EPOCHS[1900] / MS_A_DAY, ...fromEpoch].map(Math.floor);
  return days.find((day) => isInTerm(day, congress, 31)) ?? null;
}

export function isInTerm(day: Day, congress: number, slackDays = 0): boolean {
  const { first, last } = termOf(congress);
  return day >= first - slackDays && day <= last + slackDays;
}

/** The order that some dates show: by a number over 12, or else by which order keeps them inside their Congress. */
export function dateOrderOf(texts: readonly string[], congress: number): DateOrder | undefined {
  const readings = texts.map((text) => readingsOf(text, congress));
  for (const fits of [(day: Day | null) => day !== null, (day: Day | null) => isInTerm(day ?? Number.NaN, congress)]) {
    const monthFirst = readings.filter(([a, b]) => fits(a) && !fits(b)).length;
    const dayFirst = readings.filter(([a, b]) => fits(b) && !fits(a)).length;
    if (monthFirst + dayFirst > 0) return monthFirst >= dayFirst ? 0 : 1;
  }
  return undefined;
}

export interface DateContext {
  readonly congress?: number;
  /** What the other dates of the table show. */
  readonly order?: DateOrder;
  readonly place?: Place;
}

/** Reads a date in any usual form, and refuses one that could be either of two days. */
export function parseDay(text: string, { congress, order, place }: DateContext = {}): Day {
  const readings = readingsOf(text, congress);
  const allowed: readonly (Day | null)[] = order === undefined ? readings : [readings[order]];
  const [day, other = day] = allowed.filter((one) => one !== null);
  if (day !== undefined && day === other) return day;
  let problem = "is not a date";
  if (day !== undefined) problem = `could be ${isoDateOf(day)} or ${isoDateOf(other)}`;
  else if (readings.some((one) => one !== null)) {
    problem = `has its ${order === 0 ? "day" : "month"} first, unlike other dates in its column`;
  }
  throw new InputError(`${quoted(text)} ${problem}. ${ADVICE}`, place);
}

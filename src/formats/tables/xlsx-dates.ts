import { isDateFormat } from "numfmt";
import type { Part } from "./xlsx-archive.ts";
import { readXml } from "./xlsx-xml.ts";

const DAY_MILLISECONDS = 86_400_000;
/** Day 0 in each of the two date systems. */
export const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
/** Ranges of the formats that a workbook uses without defining them: the common ones, East Asian ones and Thai ones. */
const BUILT_IN_DATE_FORMATS = [
  [14, 22],
  [45, 47],
  [27, 36],
  [50, 58],
  [71, 81],
];
/** Excel takes no more. */
const MAX_FORMAT_CHARACTERS = 255;

/** For each cell style, whether it shows a number as a date. Nothing else tells the two apart. */
export async function readDateStyles(part: Part): Promise<boolean[]> {
  const defined = new Map<number, boolean>();
  const styles: boolean[] = [];
  let section = "";
  await readXml(part, {
    open(name, { numFmtId, formatCode = "" }) {
      const id = Number(numFmtId);
      if (name === "numFmts" || name === "cellXfs") section = name;
      else if (section === "numFmts" && name === "numFmt") {
        defined.set(id, isDateFormat(formatCode.slice(0, MAX_FORMAT_CHARACTERS)));
      } else if (section === "cellXfs" && name === "xf") {
        styles.push(defined.get(id) ?? BUILT_IN_DATE_FORMATS.some(([first, last]) => id >= first && id <= last));
      }
    },
    close(name) {
      if (name === section) section = "";
    },
  });
  return styles;
}

export function dateOfSerial(days: number, epoch: number): string | null {
  return dateText(new Date(epoch + Math.round(days * DAY_MILLISECONDS)));
}

export function dateOfIso(text: string): string {
  // JavaScript would take a time with no zone as local.
  return dateText(new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text)) ?? text;
}

/** A sheet's dates have no time zone, so none is written. */
function dateText(date: Date): string | null {
  return date.toJSON()?.replace(/(?:T00:00:00)?(?:\.000)?Z$/, "") ?? null;
}

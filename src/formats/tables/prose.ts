// Titles are full of commas and semicolons. Prose puts a space after them, and programs that write tables do not.
import type { Header } from "./header.ts";
import { cellText, filledWidth, type ReadTableOptions, type Row } from "./table.ts";

const PUNCTUATION = [",", ";"];
const MAX_NAME_WORDS = 4;
/** What follows a comma in a sentence. A closing quotation mark may come before the space. */
const AFTER_PUNCTUATION = /^["'”’]*\s|^["'”’]+$/;
const THOUSANDS = /^\d{3}(?!\d)/;
const SHORT_ID = /^[\dA-Z. -]{0,14}\d$/;
const NUMBER_BUT_NO_YEAR = /^(?!(?:1[89]|20)\d\d$)\d+$/;

function wordCount(text: string): number {
  return text.trim().split(/\s+/).length;
}

function areNames(cells: string[]): boolean {
  return cells.every((cell) => wordCount(cell) <= MAX_NAME_WORDS) && !cells.at(-1)?.trim().endsWith(".");
}

/** Tells a title such as `Vehicles; title; allow transfer by mail.` from a header typed as `id, title`. */
export function isProse(header: Header, separator: string, namedAsTable: boolean): boolean {
  const spaced = header.names.slice(1).filter((name) => AFTER_PUNCTUATION.test(name)).length;
  if (!PUNCTUATION.includes(separator) || spaced === 0 || spaced * 2 < header.width - 1) return false;
  return !(areNames(header.names) && (header.known > 1 || (namedAsTable && header.isFirst)));
}

/** Whether rows without a recognised header are several columns, as opposed to one title a line. */
export function looksLikeTable(allRows: Row[], separator: string, options: ReadTableOptions): boolean {
  const rows = allRows
    .map((row) => row.cells.slice(0, filledWidth(row.cells)).map(cellText))
    .filter((cells) => cells.length > 0);
  if (rows.filter((cells) => isSplitOnPurpose(cells, separator)).length * 2 > rows.length) return true;

  // A table typed by hand has the spaces, but also rows of one width, and a header or a column of ids or codes.
  const [first = [], ...others] = rows;
  if (first.length < 2 || others.length === 0) return false;
  const alike = others.filter((cells) => cells.length === first.length);
  if (alike.length * 2 <= others.length) return false;
  if (areNames(first) && first.some((name) => options.isKnownColumn?.(name))) return true;
  const nearlyAll = (test: (cells: string[]) => boolean) =>
    alike.filter(test).length >= Math.max(2, 0.8 * alike.length);
  return (
    nearlyAll((cells) => SHORT_ID.test(cells[0] ?? "")) ||
    nearlyAll((cells) => NUMBER_BUT_NO_YEAR.test(cells.at(-1)?.trim() ?? ""))
  );
}

function isSplitOnPurpose(cells: string[], separator: string): boolean {
  if (!PUNCTUATION.includes(separator)) return cells.filter((cell) => cell !== "").length > 1;
  // A whole sentence may have a comma with no space, as in "To suspend the duty on 2,4-dichloroaniline."
  if (wordCount(cells[0] ?? "") > MAX_NAME_WORDS && cells.at(-1)?.trim().endsWith(".")) return false;
  return cells.some((cell, column) => {
    if (column === 0 || cell === "" || AFTER_PUNCTUATION.test(cell)) return false;
    return !(THOUSANDS.test(cell) && /\d$/.test(cells[column - 1] ?? ""));
  });
}

// What R's `write.table` does unlike other programs: spaces between cells, `\"` for a quotation mark, and row names
// that have no place in the header.
import { cellText, filledWidth, isFilled, type Row } from "./table.ts";

/** `write.table` quotes every name, and readr's `write_delim` none. */
const SPACED_HEADER = /^(?:"[^"\r\n]*"(?: "[^"\r\n]*")*|\w+(?: \w+)+)[\r\n]/;
const QUOTED_CELL_BY_SPACE = /^(?:.* "|"[^"]*" ).*$/gm;
const ROW_NAME_SAMPLE = 20;

/** Titles have spaces too, but not the same number on every line, nor quotation marks beside them on most. */
export function isSpaceSeparated(sample: string, splitAtSpaces: () => Row[]): boolean {
  if (!SPACED_HEADER.test(sample)) return false;
  const quotedLines = sample.match(QUOTED_CELL_BY_SPACE)?.length ?? 0;
  if (quotedLines === 0) return false;
  const [header, ...rows] = splitAtSpaces().filter(isFilled);
  if (quotedLines * 2 <= rows.length || rows.length === 0) return false;
  const width = header.cells.length;
  return rows.every(({ cells }) => cells.length === width) ? width > 1 : hasRowNames(width, rows, sample);
}

/** Whether the rows start with a cell that the header leaves out. `text` is the file from its header on. */
export function hasRowNames(headerWidth: number, allRows: Row[], text: string): boolean {
  const rows = allRows.slice(0, ROW_NAME_SAMPLE).map(({ cells }) => cells.map(cellText));
  const names = new Set(rows.map(([name]) => name));
  const hasOneMore = (cells: string[]) => cells.length === headerWidth + 1 && !cells.some((cell) => cell[0] === " ");
  if (rows.length === 0 || names.size < rows.length || !rows.every(hasOneMore)) return false;
  // Any one sign could be a stray separator or a column of ids.
  const areNumbers = names.values().every((name) => /^\d+$/.test(name));
  const areQuoted = /^".*"\r?\n"/.test(text);
  const fillsLastCell = rows.some((cells) => filledWidth(cells) > headerWidth);
  return areQuoted ? areNumbers || fillsLastCell : areNumbers && fillsLastCell && rows.length > 1;
}

/** Rewrites `"a \"b\""` as `"a ""b"""`. A cell that is valid as it stands, such as `"C:\"`, is left alone. */
export function withDoubledQuotes(text: string, separator = ""): string {
  if (!text.includes('\\"')) return text;
  const inCell = `[^${separator}\\r\\n]`;
  const valid = `[^"]*(?:""[^"]*)*(?:"|$)`;
  const escaped = `[^"\\r\\n]*(?:(?<=\\\\)"[^"\\r\\n]*)+"`;
  const quotedCell = new RegExp(`"(?<!${inCell}")(?:${valid}|(${escaped}))(?!${inCell})`, "g");
  return text.replace(quotedCell, (cell, isEscaped) => (isEscaped ? cell.replace(/\\"(?!$)/g, '""') : cell));
}

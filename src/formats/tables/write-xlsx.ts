import writeWorkbook from "write-excel-file/node";
import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/warnings.ts";
import { MAX_COLUMNS, MAX_SHEET_CELL_CHARACTERS, MAX_SHEET_ROWS, MAX_WORKBOOK_CELLS } from "./limits.ts";
import type { Cell } from "./table.ts";

type SheetValue = string | number | boolean | null;

const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?$/;
/** Excel keeps no more. */
const MAX_DIGITS = 15;
/** What XML cannot carry or the writer would drop, and an underscore that would be read as the start of an escape. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\ufffd]|_(?=x[\dA-Fa-f]{4})/gu;

/** A workbook of one sheet. Text is stored as text, which no spreadsheet runs as a formula. */
export async function* xlsxChunks(columns: string[], batches: AsyncIterable<Cell[][]>): AsyncGenerator<Uint8Array> {
  if (columns.length > MAX_COLUMNS) throw doesNotFit(`over ${grouped(MAX_COLUMNS)} columns`);
  const maxRows = Math.min(MAX_SHEET_ROWS, Math.floor(MAX_WORKBOOK_CELLS / columns.length));
  const sheet: SheetValue[][] = [columns.map((name) => toSheetText(name, 1))];
  for await (const rows of batches) {
    if (sheet.length + rows.length > maxRows) throw doesNotFit(`over ${grouped(maxRows)} rows of this width`);
    for (const cells of rows) sheet.push(cells.map((cell) => toSheetValue(cell, sheet.length + 1)));
  }
  yield await writeWorkbook(sheet, { stickyRowsCount: 1 }).toBuffer();
}

function toSheetValue(cell: Cell, row: number): SheetValue {
  if (cell === null || typeof cell === "boolean") return cell;
  if (typeof cell === "number") return Number.isFinite(cell) ? cell : null;
  const text = String(cell);
  return isExactNumber(text) ? Number(text) : toSheetText(text, row);
}

/** False for `007` and `1.50`, which would not come back as written. */
function isExactNumber(text: string): boolean {
  return (
    PLAIN_NUMBER.test(text) && String(Number(text)) === text && text.replace(/^[-0.]+|\./g, "").length <= MAX_DIGITS
  );
}

function toSheetText(text: string, row: number): string {
  if (text.length > MAX_SHEET_CELL_CHARACTERS) {
    throw doesNotFit(`a cell of over ${grouped(MAX_SHEET_CELL_CHARACTERS)} characters in row ${row}`);
  }
  // The writer looks strings up in a plain object, and so corrupts a cell that reads `constructor`.
  if (text in Object.prototype) return escapeUnits(text.charAt(0)) + text.slice(1);
  return text.replace(NEEDS_ESCAPE, escapeUnits);
}

/** The workbook format's own escape, `_x000D_`. */
function escapeUnits(text: string): string {
  return text.replace(/./gs, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);
}

function doesNotFit(what: string): InputError {
  return new InputError(`The output has ${what}, which is too much for .xlsx. Write CSV instead.`);
}

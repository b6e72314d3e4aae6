import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import { peek, prepend } from "../files/peek.ts";
import { zipChunks } from "../files/zip.ts";
import { MAX_COLUMNS, MAX_SHEET_CELL_CHARACTERS, MAX_SHEET_ROWS } from "./limits.ts";
import type { Cell } from "./table.ts";
import { FIXED_PARTS, SHEET_END, SHEET_PATH, SHEET_START } from "./xlsx-template.ts";
import { escapeText } from "./xlsx-text.ts";

const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?$/;
/** Excel keeps no more. */
const MAX_DIGITS = 15;
/** A millisecond or two of work. The event loop runs while zlib packs each piece, however large a batch is. */
const PIECE_CHARACTERS = 64 * 1024;
/** White space that a reader may drop unless told to keep it. */
const FRAGILE_SPACE = /^ | $|[\t\n]| {2}/;

/** A workbook of one sheet, packed as the rows come. */
export async function* xlsxChunks(columns: string[], batches: AsyncIterable<Cell[][]>): AsyncGenerator<Uint8Array> {
  if (columns.length > MAX_COLUMNS) throw doesNotFit(`over ${grouped(MAX_COLUMNS)} columns`);
  const pieces = sheetXml(columns, batches);
  // Nothing is given before the first rows, so that input which fails at once prints nothing.
  const { head, rest } = await peek(pieces, 1);
  const fixed = Object.entries(FIXED_PARTS).map(([path, xml]) => [path, [xml]]);
  try {
    yield* zipChunks({ ...Object.fromEntries(fixed), [SHEET_PATH]: prepend(head, rest) });
  } finally {
    await pieces.return();
  }
}

async function* sheetXml(columns: string[], batches: AsyncIterable<Cell[][]>): AsyncGenerator<string, void> {
  const letters = columns.map((_, column) => columnLetters(column));
  const rowXml = (cells: Cell[], row: number, valueXml: (cell: Cell, row: number) => string) => {
    let xml = `<row r="${row}">`;
    for (let column = 0; column < letters.length; column++) {
      const value = valueXml(cells[column] ?? null, row);
      if (value !== "") xml += `<c r="${letters[column]}${row}"${value}</c>`;
    }
    return `${xml}</row>`;
  };

  let row = 1;
  let piece = SHEET_START + rowXml(columns, row, (name) => textXml(String(name), 1));
  for await (const rows of batches) {
    if (row + rows.length > MAX_SHEET_ROWS) throw doesNotFit(`over ${grouped(MAX_SHEET_ROWS)} rows`);
    for (const cells of rows) {
      piece += rowXml(cells, ++row, cellXml);
      if (piece.length < PIECE_CHARACTERS) continue;
      yield piece;
      piece = "";
    }
  }
  yield piece + SHEET_END;
}

/** `AB` for 27. */
function columnLetters(column: number): string {
  return (column < 26 ? "" : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** What follows a cell's address, or nothing for an empty cell. */
function cellXml(cell: Cell, row: number): string {
  if (cell === null) return "";
  if (typeof cell === "boolean") return ` t="b"><v>${Number(cell)}</v>`;
  if (typeof cell === "number") return Number.isFinite(cell) ? `><v>${cell}</v>` : "";
  const text = String(cell);
  return isExactNumber(text) ? `><v>${text}</v>` : textXml(text, row);
}

/** False for `007` and `1.50`, which would not come back as written. */
function isExactNumber(text: string): boolean {
  return (
    PLAIN_NUMBER.test(text) && String(Number(text)) === text && text.replace(/^[-0.]+|\./g, "").length <= MAX_DIGITS
  );
}

/** An inline string, which needs no table of all the texts, and which no spreadsheet runs as a formula. */
function textXml(text: string, row: number): string {
  if (text === "") return "";
  if (text.length > MAX_SHEET_CELL_CHARACTERS) {
    throw doesNotFit(`a cell of over ${grouped(MAX_SHEET_CELL_CHARACTERS)} characters in row ${row}`);
  }
  const space = FRAGILE_SPACE.test(text) ? ' xml:space="preserve"' : "";
  return ` t="inlineStr"><is><t${space}>${escapeText(text)}</t></is>`;
}

function doesNotFit(what: string): InputError {
  return new InputError(`The output has ${what}, which is too much for .xlsx. Write CSV instead.`);
}

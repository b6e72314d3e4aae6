import { setImmediate } from "node:timers/promises";
import type { Place } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import { checkColumnCount } from "./header.ts";
import {
  BATCH_CELLS,
  MAX_ROW_CHARACTERS,
  MAX_SHEET_ROWS,
  MAX_UNPACKED_MEGABYTES,
  MAX_WORKBOOK_CELLS,
  MEGABYTE,
} from "./limits.ts";
import type { Cell, Row } from "./table.ts";
import { dateOfIso, dateOfSerial } from "./xlsx-dates.ts";
import { damaged, tooLarge } from "./xlsx-errors.ts";
import { TextCollector } from "./xlsx-text.ts";
import type { Sheet, Workbook } from "./xlsx-workbook.ts";
import { type Attributes, scanXml, type XmlListener } from "./xlsx-xml.ts";

/** Only the cells that hold something. A few bytes of XML can stand for a row of 16,384 cells. */
interface SparseRow {
  line: number;
  width: number;
  columns: number[];
  values: Cell[];
}

class RowCollector implements XmlListener {
  readonly rows: SparseRow[] = [];
  private readonly source: string;
  private readonly workbook: Workbook;
  private readonly content: TextCollector;
  private row: SparseRow = { line: 0, width: 0, columns: [], values: [] };
  private isInRow = false;
  private cell: Attributes = {};
  /** Counted from 1. */
  private column = 0;
  private rowCharacters = 0;
  private sheetCharacters = 0;

  constructor(source: string, workbook: Workbook) {
    this.source = source;
    this.workbook = workbook;
    this.content = new TextCollector(source);
  }

  private get place(): Place {
    return { source: this.source, line: this.row.line || undefined };
  }

  open(name: string, attributes: Attributes): void {
    if (name === "row") this.openRow(attributes);
    else if (!this.isInRow) return;
    else if (name === "c") this.cell = attributes;
    else this.content.open(name);
  }

  text(text: string): void {
    this.content.text(text);
  }

  close(name: string): void {
    if (!this.isInRow) return;
    if (name === "c") this.closeCell();
    else if (name === "row") this.closeRow();
    else this.content.close(name);
  }

  // A row or a cell without an address follows the one before it.
  private openRow({ r }: Attributes): void {
    const line = r === undefined ? this.row.line + 1 : Number(r);
    if (!Number.isInteger(line) || line <= this.row.line) throw damaged("its rows are out of order", this.place);
    if (line > MAX_SHEET_ROWS) throw tooLarge(`has over ${grouped(MAX_SHEET_ROWS)} rows`, { source: this.source });
    this.row = { line, width: 0, columns: [], values: [] };
    this.isInRow = true;
    this.column = 0;
    this.rowCharacters = 0;
  }

  private closeCell(): void {
    const column = this.cell.r === undefined ? this.column + 1 : columnNumber(this.cell.r);
    if (column <= this.column) throw damaged("its cells are out of order", this.place);
    this.column = column;
    const value = this.valueOf(this.content.take());
    if (value === null) return;
    checkColumnCount(column, this.place);
    if (typeof value === "string") this.rowCharacters += value.length;
    if (this.rowCharacters > MAX_ROW_CHARACTERS) {
      throw tooLarge(`has a row of over ${grouped(MAX_ROW_CHARACTERS)} characters`, this.place);
    }
    this.row.width = column;
    this.row.columns.push(column);
    this.row.values.push(value);
  }

  private closeRow(): void {
    this.isInRow = false;
    // One long shared string in every cell is a bomb that the archive's sizes do not show.
    this.sheetCharacters += this.rowCharacters;
    if (this.sheetCharacters > MAX_UNPACKED_MEGABYTES * MEGABYTE) {
      throw tooLarge(`unpacks to over ${grouped(MAX_UNPACKED_MEGABYTES)} MB`, { source: this.source });
    }
    if (this.row.width > 0) this.rows.push(this.row);
  }

  /** A formula gives its stored result, and an error such as #N/A gives nothing. */
  private valueOf(text: string): Cell {
    const { t: type = "n", s: style = 0 } = this.cell;
    if (text === "" || type === "e") return null;
    if (type === "inlineStr" || type === "str") return text;
    if (type === "b") return text === "1" || text === "true";
    if (type === "d") return dateOfIso(text);
    const { sharedTexts, dateStyles, epoch } = this.workbook;
    const number = Number(text);
    if (type === "s" && number in sharedTexts) return sharedTexts[number];
    if (type !== "n" || !Number.isFinite(number)) throw damaged("a cell's value cannot be read", this.place);
    return dateStyles[Number(style)] ? dateOfSerial(number, epoch) : number;
  }
}

/** 28 for `AB7`. */
function columnNumber(address: string): number {
  let number = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) number = number * 26 + (address.charCodeAt(at) & 31);
  return number;
}

interface SheetReading {
  /** Short rows will be padded to this, so they count as this many cells. */
  tableWidth?: number;
  onProgress?(share: number): void;
}

/** The rows that hold something, each as far as its last value. No batch is empty. */
export async function* sheetRows(
  workbook: Workbook,
  { part }: Sheet,
  { tableWidth = 0, onProgress }: SheetReading = {},
): AsyncGenerator<Row[]> {
  const { source } = part;
  const collector = new RowCollector(source, workbook);
  let rows: Row[] = [];
  let batchCells = 0;
  for await (const share of scanXml(part, collector)) {
    onProgress?.(share);
    for (const { line, width, columns, values } of collector.rows.splice(0)) {
      const span = Math.max(width, tableWidth);
      workbook.cellsRead += span;
      if (workbook.cellsRead > MAX_WORKBOOK_CELLS) {
        throw tooLarge(`spans over ${grouped(MAX_WORKBOOK_CELLS)} cells`, { source });
      }
      const cells = new Array<Cell>(width).fill(null);
      for (let at = 0; at < values.length; at++) cells[columns[at] - 1] = values[at];
      rows.push({ line, cells });
      batchCells += span;
      if (batchCells < BATCH_CELLS) continue;
      yield rows.splice(0);
      batchCells = 0;
      await setImmediate();
    }
    if (rows.length > 0) yield rows;
    rows = [];
    batchCells = 0;
  }
  onProgress?.(1);
}

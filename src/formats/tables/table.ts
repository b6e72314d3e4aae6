/** A JSON array, object or very long number, kept as written so that JSON output can give it back unchanged. */
export class JsonText {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  toString(): string {
    return this.text;
  }
}

export type Cell = string | number | boolean | null | JsonText;

export interface Row {
  /** The line of the file, or the row of the sheet, where the row starts. */
  line: number;
  /** One for each column. */
  cells: Cell[];
}

export interface Table {
  /** The name to use in messages. */
  source: string;
  /** As in the file, so names may be empty or repeated. */
  columns: string[];
  /** Absent for JSON and for a bare list. */
  headerLine?: number;
  /** Can be read once. The file is closed when the iteration ends. */
  batches: AsyncIterable<Row[]>;
  /** What the user should hear although the table can be read. */
  warnings: string[];
  /** The share read so far, from 0 to 1, if the size is known. */
  progress(): number | undefined;
  close(): void;
}

export interface ReadTableOptions {
  /** Whether these names include the columns that the caller needs. */
  isHeader(cells: string[]): boolean;
  /** Whether the caller has a use for a column. Several such names tell a header from a line that resembles one. */
  isKnownColumn?(name: string): boolean;
  /** The column name for a bare list of values. Without it, a table must have a header. */
  listColumn?: string;
  /** What to say when no header is found: what was looked for, and what to do. */
  missingHeader?: { problem: string; advice: string };
  /** The name or number of a workbook's sheet. Other formats ignore it. */
  sheet?: string;
  /** Hears once of each fault that is confined to one row, which is then skipped. Without it, such a fault is thrown. */
  onBadRow?(line: number, problem: string): void;
}

/** What each format's reader gives. */
export type TableContent = Pick<Table, "columns" | "headerLine" | "batches"> &
  Partial<Pick<Table, "warnings" | "progress">>;

export function cellText(cell: Cell | undefined): string {
  return typeof cell === "string" ? cell : String(cell ?? "");
}

export function isBlank(cell: Cell): boolean {
  return cell === null || (typeof cell === "string" && cell.trim() === "");
}

export function isFilled({ cells }: Row): boolean {
  return !cells.every(isBlank);
}

/** The number of cells up to the last that holds something. */
export function filledWidth(cells: Cell[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

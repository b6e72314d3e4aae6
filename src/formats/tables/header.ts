import { InputError, type Place } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import { listNames } from "./column-names.ts";
import { MAX_COLUMNS } from "./limits.ts";
import { cellText, filledWidth, type ReadTableOptions, type Row } from "./table.ts";

/** How far down a file or sheet its header may stand. */
export const HEADER_SEARCH_LINES = 200;
/** A lone word further down than this is more likely a value, and taking it would drop the values above. */
const LONE_NAME_SEARCH_ROWS = 5;
/** How many lines a block of notes such as `Title,Spring export` may take. */
const NOTE_LINES = 10;

export interface Header {
  line: number;
  names: string[];
  /** Trailing empty names not counted. */
  width: number;
  /** How many different names the caller knows. */
  known: number;
  /** Whether nothing stands above it. */
  isFirst: boolean;
  followsGap: boolean;
}

/** The rows that could be the header. */
export function headerCandidates(rows: Row[], options: ReadTableOptions): Header[] {
  const candidates: Header[] = [];
  let rowsAbove = 0;
  let widthAbove = 0;
  for (const { line, cells } of rows) {
    const width = filledWidth(cells);
    const names = cells.map(cellText);
    if (width > 0 && options.isHeader(names)) {
      const known = new Set(names.filter((name) => options.isKnownColumn?.(name) ?? true)).size;
      // One known word in the midst of rows as wide as its own is a value.
      const standsOut = width === 1 ? rowsAbove < LONE_NAME_SEARCH_ROWS : known > 1 || widthAbove < width;
      if (standsOut)
        candidates.push({ line, names, width, known, isFirst: rowsAbove === 0, followsGap: widthAbove === 0 });
    }
    if (width > 0) rowsAbove++;
    widthAbove = width;
  }
  return candidates;
}

/** The first candidate, unless it is a note such as `Title,Spring export` above a better one. */
export function chooseHeader<T extends Header>(candidates: T[]): T | undefined {
  const [first, ...others] = candidates.toSorted(
    (a, b) => a.line - b.line || b.known - a.known || b.names.length - a.names.length,
  );
  if (!first || first.width > 2 || first.known > 1) return first;
  const isBetter = (other: Header) =>
    other.known > 1 ? other.width > first.width || other.followsGap : other.width > first.width && other.followsGap;
  return others.find((other) => other.line - first.line <= NOTE_LINES && isBetter(other)) ?? first;
}

/** The header's names, less the unnamed columns at the right that hold nothing in the rows given. */
export function columnsOf(header: Header, rowsBelow: Row[], source: string): string[] {
  const width = rowsBelow
    .filter((row) => row.cells.length <= header.names.length)
    .reduce((widest, row) => Math.max(widest, filledWidth(row.cells)), header.width);
  checkColumnCount(width, { source, line: header.line });
  return header.names.slice(0, width);
}

export function checkColumnCount(count: number, place: Place): void {
  if (count <= MAX_COLUMNS) return;
  throw new InputError(`there are over ${grouped(MAX_COLUMNS)} columns. Remove those you do not need.`, place);
}

/** The row that a user would take for the header: the first that is as wide as most are. */
export function likelyHeader(rows: Row[]): Row | undefined {
  const widths = rows.map((row) => filledWidth(row.cells)).filter((width) => width > 0);
  const median = widths.sort((a, b) => a - b)[widths.length >> 1] ?? 1;
  return rows.find((row) => filledWidth(row.cells) >= median);
}

export function missingHeaderError(seen: Row | undefined, source: string, options: ReadTableOptions): InputError {
  const { problem, advice } = options.missingHeader ?? {
    problem: "no header names the columns needed",
    advice: "Add or correct the header row.",
  };
  const columns = seen?.cells.length ? ` The columns seen are ${listNames(seen.cells.map(cellText))}.` : "";
  return new InputError(`${problem}.${columns} ${advice}`, { source, line: seen?.line });
}

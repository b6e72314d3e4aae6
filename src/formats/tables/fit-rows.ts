import { InputError } from "../../errors/input-error.ts";
import { columnKey } from "./column-names.ts";
import { BATCH_CELLS } from "./limits.ts";
import { type Cell, cellText, filledWidth, isBlank, type ReadTableOptions, type Row } from "./table.ts";

/** The end of a table that was pasted as code, and the mark that Windows' `copy` puts after files that it joins. */
const END_MARKS: Cell[] = ["```", "\x1a"];

export interface RowShape extends Pick<ReadTableOptions, "onBadRow"> {
  source: string;
  columns: string[];
  /** Rows up to this line are the header and what stands above it. */
  headerLine: number;
  /** What a missing cell holds. */
  empty: Cell;
}

/** Gives every row one cell a column, and drops those with no data. Blank ones stay within a one-column table. */
export async function* fitRows(
  batches: AsyncIterable<Row[]> | Iterable<Row[]>,
  shape: RowShape,
): AsyncGenerator<Row[]> {
  const { columns, headerLine, empty } = shape;
  const width = columns.length;
  const batchRows = Math.ceil(BATCH_CELLS / width);
  let seenValue = false;
  let blanks = 0;
  for await (const batch of batches) {
    let rows: Row[] = [];
    for (const row of batch) {
      if (row.line <= headerLine) continue;
      if (row.cells.every(isBlank)) {
        if (width === 1 && seenValue) blanks++;
        continue;
      }
      if (width > 1 && isSeam(row.cells, columns)) continue;
      for (; blanks > 0; blanks--) {
        if (rows.push({ line: row.line - blanks, cells: [empty] }) >= batchRows) yield rows.splice(0);
      }
      seenValue = true;
      if (row.cells.length !== width && !resize(row, shape)) continue;
      if (rows.push(row) >= batchRows) {
        yield rows;
        rows = [];
      }
    }
    if (rows.length > 0) yield rows;
  }
}

/** Files that were joined end to end repeat their header, and its first name may keep a byte-order mark. */
function isSeam(cells: Cell[], columns: string[]): boolean {
  if (cells.length === 1) return END_MARKS.includes(cells[0]);
  return (
    cells[1] === columns[1] && columns.every((name, column) => columnKey(cellText(cells[column])) === columnKey(name))
  );
}

/** False if the row has too many cells, and has been reported. */
function resize({ line, cells }: Row, { source, columns, empty, onBadRow }: RowShape): boolean {
  const width = columns.length;
  const filled = filledWidth(cells);
  if (filled > width) {
    const problem =
      `the row has ${filled} cells but the header has ${width}. ` +
      "Put quotation marks around text that contains the separator, or name the extra column.";
    if (!onBadRow) throw new InputError(problem, { source, line });
    onBadRow(line, problem);
    return false;
  }
  while (cells.length < width) cells.push(empty);
  cells.length = width;
  return true;
}

import { InputError } from "../../errors/input-error.ts";
import { BATCH_CELLS } from "./limits.ts";
import { type Cell, filledWidth, isBlank, type ReadTableOptions, type Row } from "./table.ts";

export interface RowShape extends Pick<ReadTableOptions, "onBadRow"> {
  source: string;
  width: number;
  /** Rows up to this line are the header and what stands above it. */
  headerLine: number;
  /** What a missing cell holds. */
  empty: Cell;
}

/** Gives every row one cell a column, and drops blank rows except between the values of a one-column table. */
export async function* fitRows(
  batches: AsyncIterable<Row[]> | Iterable<Row[]>,
  shape: RowShape,
): AsyncGenerator<Row[]> {
  const { width, headerLine, empty } = shape;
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

/** False if the row has too many cells, and has been reported. */
function resize({ line, cells }: Row, { source, width, empty, onBadRow }: RowShape): boolean {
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

import { uniqueNames } from "./column-names.ts";
import { type Cell, JsonText } from "./table.ts";

/** Builds the text directly: an object would reorder numeric keys and mishandle `__proto__`. */
function recordFormatter(columns: string[]): (cells: Cell[]) => string {
  const keys = uniqueNames(columns).map((name) => `${JSON.stringify(name)}:`);
  const formatCell = (cell: Cell = null) => (cell instanceof JsonText ? cell.text : JSON.stringify(cell));
  return (cells) => `{${keys.map((key, column) => key + formatCell(cells[column])).join(",")}}`;
}

export async function* jsonLinesChunks(columns: string[], batches: AsyncIterable<Cell[][]>): AsyncGenerator<string> {
  const formatRecord = recordFormatter(columns);
  for await (const rows of batches) if (rows.length > 0) yield `${rows.map(formatRecord).join("\n")}\n`;
}

/** An array with one record a line. */
export async function* jsonArrayChunks(columns: string[], batches: AsyncIterable<Cell[][]>): AsyncGenerator<string> {
  const formatRecord = recordFormatter(columns);
  let isEmpty = true;
  for await (const rows of batches) {
    if (rows.length === 0) continue;
    yield `${isEmpty ? "[" : ","}\n${rows.map(formatRecord).join(",\n")}`;
    isEmpty = false;
  }
  yield isEmpty ? "[]\n" : "\n]\n";
}

import { escapeFormula } from "./formula-escape.ts";
import type { Cell } from "./table.ts";

const NEEDS_QUOTES = { ",": /[",\r\n]/, "\t": /["\t\r\n]/ };

/** CSV or TSV, one chunk a batch. */
export async function* delimitedChunks(
  columns: string[],
  batches: AsyncIterable<Cell[][]>,
  separator: keyof typeof NEEDS_QUOTES,
): AsyncGenerator<string> {
  // Held for the first batch, so that input which fails at once prints nothing.
  let header = formatRows([columns], separator);
  for await (const rows of batches) {
    yield header + formatRows(rows, separator);
    header = "";
  }
  if (header) yield header;
}

function formatRows(rows: Cell[][], separator: keyof typeof NEEDS_QUOTES): string {
  const needsQuotes = NEEDS_QUOTES[separator];
  let text = "";
  for (const cells of rows) {
    let line = formatCell(cells[0] ?? null, needsQuotes);
    for (let column = 1; column < cells.length; column++)
      line += separator + formatCell(cells[column] ?? null, needsQuotes);
    // Most programs skip an empty line.
    text += line === "" ? '""\n' : `${line}\n`;
  }
  return text;
}

function formatCell(cell: Cell, needsQuotes: RegExp): string {
  if (cell === null || cell === "") return "";
  if (typeof cell === "number") return Number.isFinite(cell) ? `${cell}` : "";
  const text = escapeFormula(typeof cell === "string" ? cell : String(cell));
  if (!needsQuotes.test(text)) return text;
  return `"${text.includes('"') ? text.replaceAll('"', '""') : text}"`;
}

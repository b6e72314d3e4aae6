import { billHeaderOptions } from "../../../src/formats/bills/bill-columns.ts";
import type { FileSource } from "../../../src/formats/files/file-source.ts";
import { readTable } from "../../../src/formats/tables/read-table.ts";
import type { Row } from "../../../src/formats/tables/table.ts";
import { scratchFile } from "../files/scratch.ts";

/** A whole table, recognised as a table of bills unless other options are given. */
export async function readAll(from: FileSource, options = billHeaderOptions({})) {
  const table = await readTable(from, options);
  const rows: Row[] = [];
  for await (const batch of table.batches) for (const row of batch) rows.push(row);
  const { columns, warnings } = table;
  return { columns, warnings, cells: rows.map((row) => row.cells), lines: rows.map((row) => row.line) };
}

export function readContent(name: string, content: string | Uint8Array, options = billHeaderOptions({})) {
  return readAll(scratchFile(name, content), options);
}

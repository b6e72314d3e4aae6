import type { Cell } from "../tables/table.ts";
import { type TableTarget, writeTable } from "../tables/write-table.ts";

const BATCH_ROWS = 2000;

export function writeRecords<Column extends string>(
  target: TableTarget,
  columns: readonly Column[],
  records: readonly Readonly<Record<Column, Cell>>[],
): Promise<void> {
  async function* batches() {
    for (let at = 0; at < records.length; at += BATCH_ROWS) {
      yield records.slice(at, at + BATCH_ROWS).map((record) => columns.map((column) => record[column]));
    }
  }
  return writeTable(target, [...columns], batches());
}

import type { Cell } from "./table.ts";
import { type TableTarget, writeTable } from "./write-table.ts";

const BATCH = 2000;

/** Items as a table's columns and rows. The first item's keys are the columns. */
export function asTable<T>(items: readonly T[], rowOf: (item: T) => Readonly<Record<string, Cell>>) {
  const columns = items.length > 0 ? Object.keys(rowOf(items[0])) : [];
  async function* rows(): AsyncGenerator<Cell[][]> {
    for (let at = 0; at < items.length; at += BATCH) {
      yield items.slice(at, at + BATCH).map((item) => {
        const row = rowOf(item);
        return columns.map((column) => row[column]);
      });
    }
  }
  return { columns, rows: rows() };
}

export function writeRecords<T>(
  target: TableTarget,
  items: readonly T[],
  rowOf: (item: T) => Readonly<Record<string, Cell>>,
): Promise<void> {
  const { columns, rows } = asTable(items, rowOf);
  return writeTable(target, columns, rows);
}

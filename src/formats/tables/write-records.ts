import type { Cell } from "./table.ts";
import { type TableTarget, writeTable } from "./write-table.ts";

const BATCH_ROWS = 2000;

type TableRecord = Readonly<Record<string, Cell | undefined>>;

export async function* inBatches<T>(items: readonly T[], cellsOf: (item: T) => Cell[]): AsyncGenerator<Cell[][]> {
  for (let at = 0; at < items.length; at += BATCH_ROWS) yield items.slice(at, at + BATCH_ROWS).map(cellsOf);
}

function recordRows<Column extends string>(
  columns: readonly Column[],
  records: readonly Readonly<Record<Column, Cell>>[],
) {
  return inBatches(records, (record) => columns.map((column) => record[column]));
}

export function writeRecords<Column extends string>(
  target: TableTarget,
  columns: readonly Column[],
  records: readonly Readonly<Record<Column, Cell>>[],
): Promise<void> {
  return writeTable(target, [...columns], recordRows(columns, records));
}

/** For one item or more, whose records all have the same keys in the same order. Those are the columns. */
export function writeItems<T>(
  target: TableTarget,
  items: readonly T[],
  recordOf: (item: T) => TableRecord,
): Promise<void> {
  return writeTable(
    target,
    Object.keys(recordOf(items[0])),
    inBatches(items, (item) => Object.values(recordOf(item)) as Cell[]),
  );
}

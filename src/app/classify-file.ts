import { type BillColumnOptions, readBillTable } from "../formats/bills/bill-table.ts";
import { outputLayout } from "../formats/bills/prediction-columns.ts";
import type { Cell } from "../formats/tables/table.ts";
import { formatOf, type TableFormat, writeTable } from "../formats/tables/write-table.ts";
import type { Bill } from "../topics/bills.ts";
import type { ClassifyOptions, TopicModel } from "../topics/topic-model.ts";
import { type Reporting, warnerOf } from "./reporting.ts";

export interface OutputOptions extends ClassifyOptions, Reporting {
  /** Standard output when absent. */
  readonly out?: string;
  /** By default that of the extension of `out`, else CSV. */
  readonly format?: TableFormat;
}

export interface ClassifyFileOptions extends OutputOptions, BillColumnOptions {}

export interface ClassifySummary {
  bills: number;
  accepted: number;
}

interface Batch {
  readonly bills: readonly Bill[];
  readonly cells: readonly Cell[][];
}

/** Labels a table, or standard input for `-`, as it streams by: one row out for each row in. */
export async function classifyFile(model: TopicModel, path: string, options: ClassifyFileOptions = {}) {
  const table = await readBillTable(path, { ...options, coded: false });
  async function* batches(): AsyncGenerator<Batch> {
    for await (const rows of table.batches) {
      yield { bills: rows.map(table.inputs), cells: rows.map(({ cells }) => cells) };
      const done = table.progress();
      if (done !== undefined) options.onProgress?.(done);
    }
  }
  try {
    for (const warning of table.warnings) warnerOf(options)(warning);
    return await writeClassified(model, table.columns, batches(), options);
  } finally {
    table.close();
  }
}

export async function writeClassified(
  model: TopicModel,
  inputColumns: string[],
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  options: OutputOptions,
): Promise<ClassifySummary> {
  const { warning } = model.acceptance(options);
  if (warning) warnerOf(options)(warning);
  const target = { path: options.out, format: options.format };
  const nested = formatOf(target).startsWith("json");
  const layout = outputLayout(inputColumns, { explain: options.explain ?? false, nested });
  const summary = { bills: 0, accepted: 0 };
  async function* rows(): AsyncGenerator<Cell[][]> {
    for await (const { bills, cells } of batches) {
      const predictions = model.classify(bills, options);
      summary.bills += predictions.length;
      summary.accepted += predictions.filter(({ decision }) => decision === "accept").length;
      yield predictions.map((prediction, index) => layout.cells(cells[index], prediction));
    }
  }
  await writeTable(target, layout.columns, rows());
  return summary;
}

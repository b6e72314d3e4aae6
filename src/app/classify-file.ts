import { setTimeout } from "node:timers/promises";
import { type BillColumnOptions, readBillTable } from "../formats/bills/bill-table.ts";
import { outputLayout } from "../formats/bills/prediction-columns.ts";
import { prepend } from "../formats/files/peek.ts";
import type { Cell } from "../formats/tables/table.ts";
import { formatOf, type TableFormat, writeTable } from "../formats/tables/write-table.ts";
import type { Bill } from "../topics/bills.ts";
import type { ClassifyOptions, TopicModel } from "../topics/topic-model.ts";
import { type Reporting, warnerOf } from "./reporting.ts";
import { Relay } from "./threads/relay.ts";

const PAUSE_MS = 10;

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
  /** The share of the input that has been read with it, if that is known. */
  readonly done?: number;
}

/** Labels a table, or standard input for `-`, as it streams by: one row out for each row in. */
export async function classifyFile(model: TopicModel, path: string, options: ClassifyFileOptions = {}) {
  const table = await readBillTable(path, { ...options, coded: false });
  async function* batches(): AsyncGenerator<Batch> {
    for await (const rows of table.batches) {
      const done = table.progress();
      yield { bills: rows.map(table.inputs), cells: rows.map(({ cells }) => cells), done };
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
    for await (const {
      batch: { cells },
      predictions,
    } of classified(model, batches, options)) {
      summary.bills += predictions.length;
      summary.accepted += predictions.filter(({ decision }) => decision === "accept").length;
      yield predictions.map((prediction, index) => layout.cells(cells[index], prediction));
    }
  }
  await writeTable(target, layout.columns, rows());
  return summary;
}

async function* classified(
  model: TopicModel,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  options: ClassifyOptions,
) {
  const relay = new Relay<Batch>(model, options);
  let seen = 0;
  for await (const batch of withPauses(batches)) {
    seen += batch?.bills.length ?? 0;
    // Of a pipe, as much again is likely to come.
    yield* batch ? relay.add(batch, batch.done ? seen / batch.done - seen : seen) : relay.finish();
  }
  yield* relay.finish();
}

/** Gives null when the input pauses, since a program at the other end may wait for its answers before it sends more. */
async function* withPauses(batches: AsyncIterable<Batch> | Iterable<Batch>): AsyncGenerator<Batch | null> {
  const source = prepend<Batch>([], batches);
  try {
    for (;;) {
      const next = source.next();
      if ((await Promise.race([next, setTimeout(PAUSE_MS, null, { ref: false })])) === null) yield null;
      const { done, value } = await next;
      if (done) return;
      yield value;
    }
  } finally {
    void source.return(undefined);
  }
}

import type { BillColumnOptions } from "../formats/bills/bill-table.ts";
import type { CodedBill } from "../topics/bills.ts";
import { type Evaluation, type EvaluationOptions, evaluate } from "../topics/evaluation/evaluate.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import { type BillSource, billsFrom } from "./bill-source.ts";
import { type Reporting, warnerOf } from "./reporting.ts";

export interface EvaluateOptions extends Omit<EvaluationOptions, "warn">, BillColumnOptions, Reporting {}

/** Scores a model against coded bills, or the tables at some paths. */
export async function evaluateTopicModel(
  model: TopicModel,
  source: BillSource<CodedBill>,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const settings = { ...options, warn: warnerOf(options) };
  const { warning } = model.acceptance(options);
  if (warning) settings.warn(warning);
  return evaluate(model, await billsFrom(source, { ...settings, coded: true }), settings);
}

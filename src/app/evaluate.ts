import type { BillColumnOptions } from "../formats/bills/bill-table.ts";
import { markRow } from "../formats/bills/mark-columns.ts";
import { writeItems } from "../formats/tables/write-records.ts";
import type { CodedBill } from "../topics/bills.ts";
import { confusionCells } from "../topics/evaluation/cells.ts";
import { type Evaluation, evaluate } from "../topics/evaluation/evaluate.ts";
import { type EvaluationOptions, markBills } from "../topics/evaluation/mark-bills.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import { type BillSource, billsFrom, describeSource, withoutFolders } from "./bill-source.ts";
import { type Reporting, recordingWarner } from "./reporting.ts";

export interface EvaluateOptions extends Omit<EvaluationOptions, "warn">, BillColumnOptions, Reporting {
  /** Where to write an HTML report. */
  readonly report?: string;
  /** What the report calls the model. */
  readonly modelName?: string;
  /** Where to write a table of every bill, with its code, its prediction and the votes. */
  readonly bills?: string;
}

/** Scores a model against coded bills, or the tables at some paths. */
export async function evaluateTopicModel(
  model: TopicModel,
  source: BillSource<CodedBill>,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const { warn, warnings } = recordingWarner(options);
  const settings = { ...options, warn };
  const { warning } = model.acceptance(options);
  if (warning) warn(warning);
  const marking = markBills(model, await billsFrom(source, { ...settings, coded: true }), settings);
  const evaluation = evaluate(marking);
  if (options.bills !== undefined) await writeItems({ path: options.bills }, marking.bills, markRow);
  if (options.report !== undefined) {
    // The charting library takes a third of a second to load.
    const { evaluationReport } = await import("../reports/evaluation/report.ts");
    const { writeReport } = await import("./write-report.ts");
    const subject = `${options.modelName ?? "A model"}, tested on ${describeSource(source)}.`;
    await writeReport(
      options.report,
      evaluationReport(
        { evaluation, cells: confusionCells(marking.bills), warnings: withoutFolders(warnings, source) },
        subject,
      ),
    );
  }
  return evaluation;
}

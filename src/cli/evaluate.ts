import { basename } from "node:path";
import { type EvaluateOptions, evaluateTopicModel } from "../app/evaluate.ts";
import { loadTopicModel, modelPath } from "../app/models.ts";
import { counted } from "../errors/wording.ts";
import type { Evaluation } from "../topics/evaluation/evaluate.ts";
import type { Subset } from "../topics/evaluation/scores.ts";
import { checkOutputs } from "./overwrite.ts";
import { alignedRows, percent, print } from "./terminal.ts";

/** A wider matrix does not fit a screen. */
const MAX_MATRIX_CODES = 40;

export async function runEvaluate(files: string[], options: EvaluateOptions & { model?: string; json?: boolean }) {
  const { model = "shipped", report, bills } = options;
  checkOutputs({ "--report": report, "--bills": bills }, [...files, modelPath(model)]);
  const modelName = model === "shipped" ? "The shipped model" : `The model ${basename(model)}`;
  const evaluation = await evaluateTopicModel(await loadTopicModel(model), files, { ...options, modelName });
  for (const path of [report, bills]) if (path !== undefined) console.error(`Wrote ${path}.`);
  const sections = [overview, agreementTable, topicTable, matrixTable];
  await print(options.json ? JSON.stringify(evaluation) : sections.map((section) => section(evaluation)).join("\n\n"));
}

function overview(evaluation: Evaluation): string {
  const { bills, codebook, bills_with_context, minor } = evaluation;
  const part = ({ accuracy, coverage }: Subset) => [percent(accuracy), `on ${percent(coverage)} of them`];
  const rows = [
    ["Accuracy", percent(evaluation.accuracy), `on ${counted(bills, "bill")}`],
    ["  unseen titles", ...part(evaluation.unseen)],
    ["  accepted bills", ...part(evaluation.accepted)],
    ...Object.entries(evaluation.classifiers).map(([name, accuracy]) => [`  ${name} alone`, percent(accuracy)]),
    ["Macro F1", percent(evaluation.macro_f1)],
    ["Coverage at 90% accuracy", percent(evaluation.coverage_at_90), "with hindsight"],
    ["Calibration error", percent(evaluation.calibration_error)],
    ...(minor
      ? [
          ["Subtopic accuracy", percent(minor.accuracy), `on ${counted(minor.bills, "bill")}`],
          ["  in the top five", percent(minor.top_five)],
          ["  accepted bills", ...part(minor.accepted)],
        ]
      : []),
  ];
  const context =
    bills_with_context > 0 ? ` Committees or a policy area helped code ${counted(bills_with_context, "bill")}.` : "";
  return `Scored in ${codebook ?? "the labels as given"}.${context}\n\n${alignedRows(rows, 3)}`;
}

function agreementTable({ agreement }: Evaluation): string {
  const cells = ({ coverage, accuracy }: Subset) => [percent(coverage), percent(accuracy)];
  return alignedRows([
    ["Votes", "Bills", "Coverage", "Accuracy", "Coverage, or more", "Accuracy, or more"],
    ...agreement.map(({ votes, exactly, at_least }) => [votes, exactly.bills, ...cells(exactly), ...cells(at_least)]),
  ]);
}

function topicTable({ topics }: Evaluation): string {
  const rows = topics.map(({ code, name, support, predicted, precision, recall, f1 }) => [
    code,
    name === code ? "" : name,
    support,
    predicted,
    ...[precision, recall, f1].map(percent),
  ]);
  return alignedRows([["Code", "Topic", "Bills", "Predicted", "Precision", "Recall", "F1"], ...rows], 2);
}

function matrixTable({ confusion: { codes, matrix, unlabelled } }: Evaluation): string {
  if (codes.length > MAX_MATRIX_CODES) return "The confusion matrix is too wide to show here; --json has it.";
  const rows = codes.map((code, row) => [code, ...[...matrix[row], unlabelled[row]].map((count) => count || ".")]);
  return `Confusion: true codes down, predicted codes across\n${alignedRows([["", ...codes, "none"], ...rows])}`;
}

import { linkModelPath, saveLinkModel } from "../app/link-models.ts";
import { writeLinkReport } from "../app/link-report.ts";
import { evaluateLinks, type LinkEvaluationOptions, trainLinkModel, triadClosure, walkWeights } from "../app/links.ts";
import { counted } from "../errors/wording.ts";
import { type LinkEvaluation, pairScoresIn } from "../network/links/evaluation.ts";
import { learnedFrom, pairTask, scopeOf, score, signerTask, span, topicGain } from "../reports/links/wording.ts";
import type { ModelFlags } from "./options.ts";
import { checkOutputs } from "./overwrite.ts";
import { alignedRows, percent, print, withProgress } from "./terminal.ts";

type Flags = LinkEvaluationOptions & ModelFlags & { json?: boolean };

export async function runTrain(folders: string[], flags: Flags & { out: string }): Promise<void> {
  const { out } = flags;
  checkOutputs({ "--out": out }, [...folders, flags.topicModel]);
  const model = await withProgress("Training", true, (reporting) =>
    trainLinkModel(folders, { ...flags, ...reporting }),
  );
  await saveLinkModel(model, out);
  await print(
    `Trained on ${learnedFrom(model.training)}, as known on ${counted(model.training.cuts.length, "day")}.\nWrote ${out}.`,
  );
}

export async function runEvaluate(folders: string[], flags: Flags & { report?: string }): Promise<void> {
  checkOutputs({ "--report": flags.report }, [...folders, linkModelPath(flags.model), flags.topicModel]);
  const evaluation = await withProgress("Training", true, (reporting) =>
    evaluateLinks(folders, { ...flags, ...reporting }),
  );
  if (flags.report !== undefined) await writeLinkReport(flags.report, evaluation);
  await print(flags.json ? JSON.stringify(evaluation) : describe(evaluation));
}

function describe(evaluation: LinkEvaluation): string {
  const { recall_at_20, recall_at_20_interval, past_cosponsors: past, calibration } = evaluation;
  const methods = pairScoresIn(evaluation).map(([name, of]) => [
    name,
    score(of.auc),
    span(of.auc_interval),
    score(of.precision_at_20),
    span(of.precision_at_20_interval),
  ]);
  const calibrations = Object.entries(calibration).flatMap(([name, of]) =>
    of ? [[name, percent(of.stated), percent(of.observed)]] : [],
  );
  return [
    scopeOf(evaluation),
    pairTask(evaluation),
    alignedRows([["Method", "AUC", "", "Precision at 20", ""], ...methods]),
    topicGain(evaluation),
    past && signerTask(evaluation),
    past &&
      recall_at_20_interval &&
      alignedRows([
        ["Method", "Recall at 20", ""],
        ["combined", score(recall_at_20), span(recall_at_20_interval)],
        ["past cosponsors", score(past.recall_at_20), span(past.recall_at_20_interval)],
      ]),
    calibrations.length > 0 && alignedRows([["Probabilities", "Mean", "Came true"], ...calibrations]),
    evaluation.cautions.join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export async function runWeights(flags: Flags): Promise<void> {
  const weights = await walkWeights(flags);
  const rows = weights.map((of) => [of.feature, of.meaning, score(of.weight), score(of.weight_without_topics)]);
  await print(
    flags.json
      ? JSON.stringify(weights)
      : alignedRows([["Feature", "Meaning", "Weight", "Without topics"], ...rows], 2),
  );
}

export async function runTriads(folders: string[], flags: Flags): Promise<void> {
  const closure = await triadClosure(folders, flags);
  const rows = Object.entries(closure.methods).map(([name, { accuracy, expected_accuracy, p_value }]) => [
    name,
    score(accuracy),
    score(expected_accuracy),
    p_value?.toExponential(2) ?? "",
  ]);
  const text = [
    `Means over Congress ${closure.congresses.map(({ congress }) => congress).join(", ")}.`,
    alignedRows([["Method", "Accuracy", "Expected", "p against random"], ...rows]),
    closure.caution,
  ];
  await print(flags.json ? JSON.stringify(closure) : text.join("\n\n"));
}

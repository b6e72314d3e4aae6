import { saveTopicModel } from "../app/models.ts";
import { type TrainOptions, trainTopicModel } from "../app/train.ts";
import { counted } from "../errors/wording.ts";
import { MIN_AGREEMENT } from "../topics/acceptance.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import type { TrainingReport } from "../topics/training/train.ts";
import { checkOutputs } from "./overwrite.ts";
import { print, withProgress } from "./terminal.ts";

interface Options extends TrainOptions {
  readonly out: string;
  readonly codebook?: string;
  readonly descriptions?: string;
  readonly uncoded?: string[];
  readonly json?: boolean;
}

export async function runTrain(files: string[], options: Options): Promise<void> {
  const { out } = options;
  checkOutputs({ "--out": out }, [...files, ...(options.uncoded ?? []), options.codebook, options.descriptions]);
  const { model, report } = await withProgress("Training", true, (reporting) =>
    trainTopicModel(files, { ...options, ...reporting }),
  );
  await saveTopicModel(model, out);
  const { codebook, training } = model;
  const { calibration_congresses } = training;
  const summary = { model: out, codebook: codebook.name, ...report, calibration_congresses, ...model.acceptance() };
  await print(options.json ? JSON.stringify(summary, null, 2) : describe(model, report, out));
}

function describe(model: TopicModel, report: TrainingReport, out: string): string {
  const { codebook, training, parameters } = model;
  const { threshold, warning } = model.acceptance();
  const { targetAccuracy, acceptWhenAgree } = parameters.acceptance;
  const minors = parameters.subtopics.flatMap((subtopic) => subtopic?.minors ?? []).length;
  const congresses = training.calibration_congresses.join(", ");
  const method = congresses ? `Congress ${congresses}, each predicted from earlier ones` : "folds grouped by title";
  return [
    `Trained on ${counted(report.bills, "bill")} (${counted(report.titles, "distinct title")})` +
      (training.base_bills > 0 ? `, on top of the base model's ${counted(training.base_bills, "bill")}.` : "."),
    `Codebook: ${codebook.name ?? "the labels as given"}, with ${counted(parameters.ensemble.labels.length, "major")} ` +
      `and ${counted(minors, "subtopic")}.`,
    report.crosswalked > 0 &&
      `Crosswalk: ${counted(report.crosswalked, "bill")} converted. A model settled ${counted(report.settled_by_model, "split code")}, ` +
        `and moved ${counted(report.moved_by_model, "bill")} to another major.`,
    report.superseded > 0 &&
      `Left out ${counted(report.superseded, "row")} whose bill is also coded in ${codebook.name}.`,
    training.base_bills > 0
      ? "Calibration: the base model's, tightened where these bills call for it."
      : `Calibration: ${method}.`,
    acceptWhenAgree !== null && `Accepts a bill when ${acceptWhenAgree} votes agree.`,
    threshold !== null &&
      !warning &&
      `Accepts a bill with ${MIN_AGREEMENT} votes and confidence ${threshold} or more, for an accuracy of ${targetAccuracy}.`,
    `Wrote ${out}.`,
  ]
    .filter(Boolean)
    .join("\n");
}

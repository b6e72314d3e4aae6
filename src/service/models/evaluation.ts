import { json } from "node:stream/consumers";
import { Refusal } from "../../errors/refusal.ts";
import { counted } from "../../errors/wording.ts";
import type { Progress } from "../../jobs/attempt.ts";
import type { EvaluationFindings } from "../../reports/evaluation/report.ts";
import { percent } from "../../reports/format.ts";
import type { Job, JobResult } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { confusionCells } from "../../topics/evaluation/cells.ts";
import { evaluate } from "../../topics/evaluation/evaluate.ts";
import { markBills } from "../../topics/evaluation/mark-bills.ts";
import { ONE_IN, setAside } from "../../topics/retraining/set-aside.ts";
import { TopicModel } from "../../topics/topic-model.ts";
import { type Context, now } from "../context.ts";
import { codebookOf } from "../project.ts";
import { FOLDERS, storedSize } from "../stored-files.ts";
import { gatherCodes } from "./gather-codes.ts";
import { findVersion, parametersOf } from "./versions.ts";

const MIN_TITLES = 20;

export interface ModelEvaluation extends EvaluationFindings {
  readonly evaluated_at: string;
}

/** Scores a version on the titles that retraining holds out, and keeps the findings until it is scored again. */
export async function runEvaluation({ store, live }: Context, job: Job, progress: Progress): Promise<JobResult> {
  const { version } = await findVersion(store, job.parameters.version as string);
  const codebook = await codebookOf(store);
  const { codes } = await gatherCodes(store, codebook, (done) => progress(0.8 * done));
  const parameters = await parametersOf(store, version);
  const { test, blindOnly } = setAside(codes, { codebook, models: [parameters], warn: () => {} });
  if (test.length < MIN_TITLES) {
    const message = `One coded title in ${ONE_IN} is held out, and only ${test.length} of those are new to this model. It takes ${MIN_TITLES}.`;
    return { outcome: "insufficient_evidence", message, details: { version } };
  }
  const picked = test.filter(({ bill }) => bill.picked).length;
  const warnings = [
    picked > 0 &&
      `${picked} of these ${counted(test.length, "title")} came to people through review, the audit or by hand, so they are ` +
        "no random sample of the project's bills. The audit gives the accuracy of its accepted codes.",
    !blindOnly && test.some(({ bill }) => !bill.blind) && "Some coders saw a model's suggestion, which can flatter it.",
  ].filter((warning) => warning !== false);
  const inUse = await live.refresh();
  const bills = test.map(({ bill, codes: read }) => ({ ...bill, ...read }));
  // The codebook may have gained topics since the model was trained.
  const marking = markBills(new TopicModel({ ...parameters, codebook }), bills, {
    ...(inUse.version === version && inUse.options),
    warn: (message) => warnings.push(message),
  });
  const evaluation = evaluate(marking);
  const findings: ModelEvaluation = { evaluation, cells: confusionCells(marking.bills), warnings, evaluated_at: now() };
  await store.blobs.write(FOLDERS.evaluation + version, [Buffer.from(JSON.stringify(findings))]);
  const message = `It was right on ${percent(evaluation.accuracy)} of ${counted(test.length, "held-out title")}.`;
  return { outcome: "evaluated", message, details: { version } };
}

/** Null until an `evaluate` job has scored the version. */
export async function storedEvaluation(store: Store, version: string): Promise<ModelEvaluation | null> {
  const blob = FOLDERS.evaluation + (await findVersion(store, version)).version;
  return (await storedSize(store, blob)) === null ? null : ((await json(store.blobs.read(blob))) as ModelEvaluation);
}

export async function evaluationPage({ store, version: hopperVersion }: Context, version: string): Promise<string> {
  const findings = await storedEvaluation(store, version);
  if (!findings) throw new Refusal("not_found", "This version has not been scored. Start an evaluate job for it.");
  const { evaluationReport } = await import("../../reports/evaluation/report.ts");
  const { reportPage } = await import("../../reports/page.ts");
  const subject = `Model ${version}, tested on the project's held-out titles as of ${findings.evaluated_at.slice(0, 10)}.`;
  return reportPage(evaluationReport(findings, subject), hopperVersion);
}

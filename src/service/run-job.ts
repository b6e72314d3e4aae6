import type { Progress } from "../jobs/attempt.ts";
import type { Job, JobResult, JobType } from "../store/records.ts";
import { runSync } from "./congress/sync.ts";
import type { Context } from "./context.ts";
import { runImport } from "./imports/import-job.ts";
import { runEvaluation } from "./models/evaluation.ts";
import { recodeAccepted } from "./models/recoding.ts";
import { rescoreWaiting } from "./models/rescoring.ts";
import { runRetraining } from "./models/retraining.ts";
import { findMiscoded } from "./quality/miscoded.ts";
import { recalibrate } from "./quality/recalibration.ts";
import { runRelease } from "./releases/make-release.ts";
import { applyRule } from "./review/rules.ts";

/** Each may be cut short anywhere and run again. */
const HANDLERS: Record<JobType, (context: Context, job: Job, progress: Progress) => Promise<JobResult>> = {
  import: runImport,
  retrain: runRetraining,
  rescore: (context, _job, progress) => rescoreWaiting(context, progress),
  preview_recode: recodeAccepted,
  recode: recodeAccepted,
  recalibrate: (context, _job, progress) => recalibrate(context, progress),
  apply_rule: applyRule,
  evaluate: runEvaluation,
  release: runRelease,
  sync: runSync,
  find_miscoded: (context, _job, progress) => findMiscoded(context, progress),
};

export function runJob(context: Context, job: Job, progress: Progress): Promise<JobResult> {
  return HANDLERS[job.type](context, job, progress);
}

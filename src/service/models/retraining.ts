import { encodeModel, readModelFile } from "../../formats/models/model-file.ts";
import { type Progress, Stopped } from "../../jobs/attempt.ts";
import { changeJob, enqueue } from "../../jobs/job-records.ts";
import type { Job, JobResult, ModelVersion, ProjectCodebook } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { retrain } from "../../topics/retraining/retrain.ts";
import { fitsCodebook } from "../../topics/training/choose-codebook.ts";
import type { Context } from "../context.ts";
import { changeProject, codebookOf, liveVersion, projectOf } from "../project.ts";
import { gatherCodes } from "./gather-codes.ts";
import { withLive } from "./promotion.ts";
import { rescoreWaiting } from "./rescoring.ts";
import { findVersion, keepModelFile, parametersOf, recordEvent } from "./versions.ts";

/** The shares of the job that gathering the codes and training end at. */
const GATHERED = 0.1;
const TRAINED = 0.8;

/** A trained candidate and the verdict on it. Once this is written down, a crash costs no second training. */
interface Judged {
  readonly model: Omit<ModelVersion, "history">;
  readonly outcome: "promoted" | "rejected";
  readonly reason: string;
  readonly digest: string;
  readonly bills: number;
  readonly warnings: string[];
}

export async function runRetraining(context: Context, job: Job, progress: Progress): Promise<JobResult> {
  const judged = (job.checkpoint as Judged | null) ?? (await trainCandidate(context, job, progress));
  if (!("model" in judged)) return judged;
  const { model, bills, warnings } = judged;
  const { outcome, reason } = await carryOut(context.store, job, judged);
  const details = { model_version: model.version, method: model.origin, bills, scores: model.scores, warnings };
  if (outcome === "rejected") return { outcome, message: reason, details };
  try {
    const rescoring = await rescoreWaiting(context, (done) => progress(TRAINED + (1 - TRAINED) * done));
    return { outcome, message: `${reason} ${rescoring.message}`, details: { ...rescoring.details, ...details } };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    // The model is live by now, so the job must not end as if it had done nothing.
    await enqueue(context, { id: `${job.id}-rescore`, type: "rescore", created_by: job.created_by });
    return { outcome, message: `${reason} Another job rescores the waiting bills.`, details };
  }
}

async function trainCandidate(context: Context, job: Job, progress: Progress): Promise<Judged | JobResult> {
  const { store } = context;
  const codebook = await codebookOf(store);
  const { codes, digest } = await gatherCodes(store, codebook, (done) => progress(GATHERED * done));
  const last = (await projectOf(store)).last_retraining;
  if (codes.length === 0) return { outcome: "nothing_new", message: "No person has coded a bill yet.", details: {} };
  if (last?.digest === digest && last.job !== job.id && !job.parameters.force) {
    const message = `No human code has changed since the last retraining, whose outcome was ${last.outcome}.`;
    return { outcome: "nothing_new", message, details: {} };
  }

  const live = await context.live.refresh();
  const { base, base_version } = await baseModelOf(context, live.version, codebook);
  const warnings: string[] = [];
  const result = await retrain(codes, {
    codebook,
    live: live.model,
    base,
    spareJudge: async () => (await readModelFile(context.shippedModel)).ensemble,
    warn: (message) => warnings.push(message),
    onProgress: (done) => progress(GATHERED + (TRAINED - GATHERED) * done),
  });
  progress(TRAINED);
  const { outcome, reason } = result;
  if (result.outcome === "insufficient_evidence") {
    await changeProject(store, () => ({ last_retraining: { job: job.id, digest, outcome } }));
    return { outcome, message: reason, details: {} };
  }
  const model = {
    version: await keepModelFile(store, encodeModel(result.candidate)),
    origin: result.method,
    base_version,
    training: result.candidate.training,
    scores: { ...result.scores, against: live.version },
  };
  const checkpoint: Judged = { model, outcome: result.outcome, reason, digest, bills: result.bills, warnings };
  progress(TRAINED);
  await changeJob(store, job.id, () => ({ checkpoint }));
  return checkpoint;
}

/** The model that retraining adapts: the shipped one, unless the live one is or came from the team's own upload. */
export async function baseModelOf({ store, shippedModel }: Context, live: string | null, codebook: ProjectCodebook) {
  const base_version = live && (await findVersion(store, live)).base_version;
  const base = await (base_version ? parametersOf(store, base_version) : readModelFile(shippedModel));
  return { base: fitsCodebook(base, codebook) ? base : null, base_version };
}

/** Safe to do again. The one write that makes a candidate live also marks the job as having done so. */
async function carryOut(store: Store, job: Job, judged: Judged): Promise<Pick<Judged, "outcome" | "reason">> {
  const { model, outcome, digest } = judged;
  await recordEvent(store, model, { event: outcome, reason: judged.reason, by: job.created_by });
  const { last_retraining } = await changeProject(store, (project) => {
    if (project.last_retraining?.job === job.id || liveVersion(project) !== model.scores?.against) return {};
    const promotion = outcome === "promoted" ? withLive(project, model.version) : {};
    return { ...promotion, last_retraining: { job: job.id, digest, outcome } };
  });
  if (last_retraining?.job === job.id) return judged;
  const reason = "Another model went live during the training, and this one was not tested against it.";
  await recordEvent(store, model, { event: "rejected", reason, by: job.created_by });
  return { outcome: "rejected", reason };
}

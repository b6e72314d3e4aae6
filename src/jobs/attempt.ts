import { setTimeout } from "node:timers/promises";
import { InputError } from "../errors/input-error.ts";
import { Unavailable } from "../errors/refusal.ts";
import type { Job, JobResult } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { changeJob, ended, findJob, hasEnded } from "./job-records.ts";

/** The waits before a second, third and fourth try. */
const BACK_OFF_SECONDS = [2, 20, 200];
/** A job that takes the process down with it must not do so for ever. */
const MAX_INTERRUPTIONS = 30;
const MAX_OUTAGE_WAIT_SECONDS = 200;
const WATCH_MS = 200;

/** Reports the share done, from 0 to 1, and throws `Stopped` once the job is to stop. */
export type Progress = (done: number) => void;

export class Stopped extends Error {}

export type Execute = (job: Job, stop: AbortSignal, onProgress: (done: number) => void) => Promise<JobResult>;

/** Runs a job once and records how that went. `error` is one that was Hopper's fault or the machine's. */
export async function attemptJob(
  store: Store,
  id: string,
  execute: Execute,
  shutdown: AbortSignal,
): Promise<{ job: Job; error?: unknown }> {
  if (shutdown.aborted) return { job: await findJob(store, id) };
  const job = await changeJob(store, id, begun);
  if (job.state !== "running") return { job };
  const record = (change: (now: Job) => Partial<Job>) =>
    changeJob(store, id, (now) => (isSameAttempt(now, job) ? change(now) : {}));
  const [stop, finished] = [new AbortController(), new AbortController()];
  let progress = 0;
  shutdown.addEventListener("abort", () => stop.abort(), { signal: finished.signal });

  async function watch(): Promise<void> {
    while (!finished.signal.aborted) {
      const current = await findJob(store, id);
      if (current.cancel_requested || shutdown.aborted || !isSameAttempt(current, job)) stop.abort();
      if (current.progress !== progress) await record(() => ({ progress }));
      await setTimeout(WATCH_MS, undefined, { signal: finished.signal }).catch(() => {});
    }
  }

  // A job that cannot be watched cannot be cancelled either, so it stops and is taken up again.
  const watching = watch().catch(() => stop.abort());
  const [outcome] = await Promise.allSettled([
    execute(job, stop.signal, (done) => {
      progress = Math.floor(100 * done) / 100;
    }),
  ]);
  finished.abort();
  await watching;
  if (outcome.status === "fulfilled") {
    const completed = { ...ended("completed"), progress: 1, result: outcome.value, error: null };
    return { job: await record(() => completed) };
  }
  const { reason } = outcome;
  const isExpected = reason instanceof Stopped || reason instanceof InputError;
  return { job: await record((now) => afterError(now, reason)), error: isExpected ? undefined : reason };
}

/** A worker that stalls may wake to find that another has taken its job over. */
function isSameAttempt(now: Job, begun: Job): boolean {
  return now.state === "running" && now.attempts === begun.attempts;
}

/** Throws `Stopped` unless the job is still this attempt's. */
export async function checkStillOurs(store: Store, job: Job): Promise<void> {
  if (!isSameAttempt(await findJob(store, job.id), job)) throw new Stopped();
}

const interruptionsOf = ({ attempts, failures }: Job) => attempts - failures;

function begun(job: Job): Partial<Job> {
  if (hasEnded(job)) return {};
  if (interruptionsOf(job) >= MAX_INTERRUPTIONS) {
    const cause = job.error === null ? "It may need more memory." : `The last error was: ${job.error}`;
    const error = `Hopper stopped ${MAX_INTERRUPTIONS} times while running this job. ${cause}`;
    return { ...ended("failed"), error };
  }
  const started_at = job.started_at ?? new Date().toISOString();
  return { state: "running", attempts: job.attempts + 1, progress: 0, retry_at: null, started_at };
}

function afterError(job: Job, error: unknown): Partial<Job> {
  // A sync's outage is most likely its source's, which must not be asked again at once.
  const isOutage = error instanceof Unavailable && job.type !== "sync";
  if (isOutage || error instanceof Stopped) {
    if (job.cancel_requested) return ended("cancelled");
    return isOutage ? afterOutage(job, error.message) : { state: "queued" };
  }
  const failed = { failures: job.failures + 1, error: error instanceof Error ? error.message : String(error) };
  const wait = BACK_OFF_SECONDS[job.failures];
  // Bad input would be as bad the next time.
  if (error instanceof InputError || wait === undefined) return { ...failed, ...ended("failed") };
  return { ...failed, ...queuedFor(wait) };
}

/** An outage is no fault of the job's. One that comes back may last, as a full disk does, so the waits grow. */
function afterOutage(job: Job, error: string): Partial<Job> {
  if (job.error === null) return { state: "queued", error };
  return { error, ...queuedFor(Math.min(MAX_OUTAGE_WAIT_SECONDS, 2 ** (interruptionsOf(job) - 1))) };
}

function queuedFor(seconds: number): Partial<Job> {
  return { state: "queued", retry_at: new Date(Date.now() + 1000 * seconds).toISOString() };
}

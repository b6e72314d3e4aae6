import { randomUUID } from "node:crypto";
import { termsOf } from "../coding/terms.ts";
import { Refusal } from "../errors/refusal.ts";
import { add, getOne, update } from "../store/documents.ts";
import type { Job } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { Queue } from "./queue.ts";

const MAX_QUEUED = 1000;

export type JobRequest = Pick<Job, "type" | "created_by"> & Partial<Pick<Job, "id" | "parameters">>;

export function hasEnded({ state }: Job): boolean {
  return state !== "queued" && state !== "running";
}

/** A request with the id of a job that is there already adds nothing. */
export async function enqueue({ store, queue }: { store: Store; queue: Queue }, request: JobRequest): Promise<Job> {
  if ((await store.jobs.count(termsOf({ state: "queued" }))) >= MAX_QUEUED) {
    const message = `${MAX_QUEUED} jobs are waiting already. Let some finish, or cancel them.`;
    throw new Refusal("too_many", message, { retryAfterSeconds: 60 });
  }
  const job: Job = {
    id: randomUUID(),
    parameters: {},
    ...request,
    state: "queued",
    progress: 0,
    attempts: 0,
    failures: 0,
    retry_at: null,
    cancel_requested: false,
    checkpoint: null,
    result: null,
    error: null,
    created_at: new Date().toISOString(),
    started_at: null,
    finished_at: null,
  };
  if (await add(store.jobs, job)) await queue.announce(job);
  return job;
}

function existing(job: Job | undefined): Job {
  if (!job) throw new Refusal("not_found", "There is no such job.");
  return job;
}

export async function findJob(store: Store, id: string): Promise<Job> {
  return existing(await getOne(store.jobs, id));
}

export function changeJob(store: Store, id: string, change: (job: Job) => Partial<Job>): Promise<Job> {
  return update(store.jobs, id, (job) => ({ ...existing(job), ...change(existing(job)) }));
}

export function ended(state: "completed" | "failed" | "cancelled"): Partial<Job> {
  return { state, retry_at: null, checkpoint: null, finished_at: new Date().toISOString() };
}

/** A waiting job ends at once, and a running one at its next step. */
export function cancelJob(store: Store, id: string): Promise<Job> {
  return changeJob(store, id, (job) => {
    if (job.state === "cancelled") return {};
    if (hasEnded(job)) throw new Refusal("conflict", `This job has already ${job.state}.`);
    if (job.type === "apply_rule") {
      throw new Refusal(
        "conflict",
        "This job keeps the bills in line with the rules. Withdraw or make a rule instead.",
      );
    }
    return { cancel_requested: true, ...(job.state === "queued" && job.checkpoint === null && ended("cancelled")) };
  });
}

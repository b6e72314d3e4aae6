import { termsOf } from "../coding/terms.ts";
import { allOf } from "../store/documents.ts";
import type { Job } from "../store/records.ts";
import type { Store } from "../store/store.ts";

/** Whoever holds this lock runs jobs, one at a time and in order, so that a retraining sees the import before it. */
export const RUNNER_LOCK = "jobs";

/** In their turn. To the lock's holder, one that says it is running was cut short. */
export async function unfinishedJobs({ jobs }: Store): Promise<Job[]> {
  return [...(await allOf(jobs, termsOf({ state: "running" }))), ...(await allOf(jobs, termsOf({ state: "queued" })))];
}

export function isDue({ retry_at }: Job): boolean {
  return retry_at === null || retry_at <= new Date().toISOString();
}

export async function nextJob(store: Store): Promise<Job | undefined> {
  return (await unfinishedJobs(store)).find(isDue);
}

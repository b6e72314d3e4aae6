import { termsOf } from "../coding/terms.ts";
import { hasEnded } from "../jobs/job-records.ts";
import { allOf, getOne, removeWhere } from "../store/documents.ts";
import type { Store } from "../store/store.ts";
import { inMinutes, now } from "./context.ts";
import { copyToBills } from "./review/codings.ts";
import { FOLDERS } from "./stored-files.ts";

const DAY_MINUTES = 24 * 60;
const REPORT_DAYS = 90;

/** Finishes what a crash left half done, and removes what has served its time. */
export async function tidy(store: Store): Promise<void> {
  for (const task of await allOf(store.tasks, termsOf({ copied: false }))) await copyToBills(store, task);
  const hasExpired = ({ expires_at }: { expires_at: string | null }) => expires_at !== null && expires_at < now();
  await removeWhere(store.credentials, [], hasExpired);
  await removeWhere(store.attempts, [], hasExpired);
  await removeFiles(store, FOLDERS.report, async (_id, isOlder) => isOlder(REPORT_DAYS));
  await removeFiles(store, FOLDERS.model, async (id, isOlder) => isOlder(1) && !(await isModelInUse(store, id)));
  const released = new Set((await allOf(store.releases)).map(({ id }) => id));
  await removeFiles(store, FOLDERS.release, async (path, isOlder) => isOlder(1) && !released.has(path.split("/")[0]));
  const revisions = new Set((await allOf(store.congresses)).map(({ revision }) => revision));
  await removeFiles(store, FOLDERS.congress, async (revision, isOlder) => isOlder(1) && !revisions.has(revision));
  await removeSpentUploads(store);
}

export function removeSpentUploads(store: Store): Promise<void> {
  return removeFiles(store, FOLDERS.upload, async (id, isOlder) => {
    const job = await getOne(store.jobs, id);
    return job ? hasEnded(job) : isOlder(1);
  });
}

/** A retraining that was cut short may still name a file that has no version yet. */
async function isModelInUse(store: Store, version: string): Promise<boolean> {
  const unfinished = ["queued", "running"].map((state) => store.jobs.count(termsOf({ type: "retrain", state })));
  return (await Promise.all(unfinished)).some(Boolean) || (await getOne(store.models, version)) !== undefined;
}

async function removeFiles(
  { blobs }: Store,
  folder: string,
  isSpent: (id: string, isOlder: (days: number) => boolean) => Promise<boolean>,
): Promise<void> {
  for (const { name, created_at } of await blobs.list(folder)) {
    const isOlder = (days: number) => created_at < inMinutes(-days * DAY_MINUTES);
    if (await isSpent(name.slice(folder.length), isOlder)) await blobs.remove(name);
  }
}

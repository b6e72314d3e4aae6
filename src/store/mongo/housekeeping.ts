import { type Heads, STUCK_MS, UNWRITTEN } from "./change-log.ts";
import { serverTime } from "./connection.ts";
import { findRoot, type Root, TABLE_NAMES } from "./schema.ts";
import { READING_SNAPSHOT, type Tables } from "./tables.ts";

const FOLLOW_MS = 250;
const SWEEP_MS = 60_000;
/** A term cache that falls further behind than this is loaded again. */
const LOG_KEPT_MS = 600_000;

/** What an open store does by the clock, until the function returned is called. */
export function keepHouse(tables: Tables, root: Root, { cachesTerms }: { cachesTerms: boolean }): () => void {
  let earlier: Heads = {};
  const stops = [
    every(STUCK_MS, async () => {
      // A process that was cut off may have missed a restore or an upgrade.
      const now = await findRoot(tables.db).catch((error) =>
        error.name === "InputError" ? null : Promise.reject(error),
      );
      if (now?.prefix !== root.prefix) await tables.retire("The database was replaced or upgraded. Restart Hopper.");
    }),
    every(STUCK_MS, async () => {
      earlier = await finishStuckTurns(tables, earlier);
    }),
    every(SWEEP_MS, () => sweep(tables, LOG_KEPT_MS)),
    ...(cachesTerms ? [every(FOLLOW_MS, () => tables.billTerms.refresh())] : []),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Without this, what a dead writer had logged would show only at the next write. */
async function finishStuckTurns(tables: Tables, earlier: Heads): Promise<Heads> {
  const heads = await tables.heads();
  for (const name of TABLE_NAMES) {
    const head = heads[name] ?? UNWRITTEN;
    if (head.taken > head.done && head.taken === earlier[name]?.taken) await tables.parts[name].log.finish(head);
  }
  return heads;
}

/** What is to go is chosen before asking after snapshots, so one that begins meanwhile needs none of it. */
export async function sweep(tables: Tables, keptMs: number): Promise<void> {
  const { db, leases, parts, store } = tables;
  const files = await store.blobs.unnamedFiles();
  const heads = await tables.heads();
  if (await leases.isHeld(READING_SNAPSHOT)) return;
  const writtenBefore = new Date((await serverTime(db)) - keptMs);
  for (const name of TABLE_NAMES) await parts[name].log.empty(heads[name] ?? UNWRITTEN, writtenBefore);
  // A turn changes its rows before it is done. A snapshot that begins in between still sees the names that it took away.
  const { taken, done } = heads.blobs ?? UNWRITTEN;
  if (taken === done) await store.blobs.erase(files);
  await leases.removeLapsed();
}

/** Requests report an outage. A chore that fails is simply done the next time. */
function every(ms: number, chore: () => Promise<void>): () => void {
  const timer = setTimeout(async () => {
    await chore().catch(() => {});
    if (!isStopped) timer.refresh();
  }, ms).unref();
  let isStopped = false;
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

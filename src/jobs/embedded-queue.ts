import { setTimeout } from "node:timers/promises";
import { termsOf } from "../coding/terms.ts";
import { allOf } from "../store/documents.ts";
import type { Job } from "../store/records.ts";
import type { Lock, Store } from "../store/store.ts";
import type { JobWorker, Queue } from "./queue.ts";

const POLL_MS = 500;

/** One process holds a lock and runs the jobs one at a time, in order, so a retraining sees the import before it. */
export class EmbeddedQueue implements Queue {
  readonly #store: Store;
  #wake = new AbortController();

  constructor(store: Store) {
    this.#store = store;
  }

  async announce(): Promise<void> {
    this.#wake.abort();
  }

  async work(worker: JobWorker, shutdown: AbortSignal): Promise<void> {
    let lock: Lock | null = null;
    shutdown.addEventListener("abort", () => this.#wake.abort());
    while (!shutdown.aborted) {
      this.#wake = new AbortController();
      try {
        lock ??= await this.#store.tryLock("jobs");
        if (lock) await worker.tick();
        const job = lock && (await this.#next());
        if (job && !shutdown.aborted) {
          await worker.attempt(job.id, shutdown);
          continue;
        }
      } catch (error) {
        worker.onError(error);
      }
      await setTimeout(POLL_MS, undefined, { signal: this.#wake.signal }).catch(() => {});
    }
    await lock?.release();
  }

  /** Only the lock's holder runs jobs, so one that says it is running was cut short. */
  async #next(): Promise<Job | undefined> {
    const [interrupted] = await allOf(this.#store.jobs, termsOf({ state: "running" }));
    const now = new Date().toISOString();
    const queued = await allOf(this.#store.jobs, termsOf({ state: "queued" }));
    return interrupted ?? queued.find(({ retry_at }) => retry_at === null || retry_at <= now);
  }
}

import { setTimeout } from "node:timers/promises";
import type { Lock, Store } from "../store/store.ts";
import type { JobWorker, Queue } from "./queue.ts";
import { nextJob, RUNNER_LOCK } from "./runner.ts";

const POLL_MS = 500;

/** Needs nothing but the store. The first process to take the lock keeps it, and the others stand by. */
export class EmbeddedQueue implements Queue {
  readonly #store: Store;
  #wake = new AbortController();

  constructor(store: Store) {
    this.#store = store;
  }

  async check(): Promise<void> {}

  async announce(): Promise<void> {
    this.#wake.abort();
  }

  async work(worker: JobWorker, shutdown: AbortSignal): Promise<void> {
    let lock: Lock | null = null;
    shutdown.addEventListener("abort", () => this.#wake.abort());
    while (!shutdown.aborted) {
      this.#wake = new AbortController();
      try {
        if (lock?.lost.aborted) {
          await lock.release();
          lock = null;
        }
        lock ??= await this.#store.tryLock(RUNNER_LOCK);
        if (lock) await worker.tick();
        const job = lock && (await nextJob(this.#store));
        if (lock && job && !shutdown.aborted) {
          await worker.attempt(job.id, AbortSignal.any([shutdown, lock.lost]));
          continue;
        }
      } catch (error) {
        worker.onError(error);
      }
      await setTimeout(POLL_MS, undefined, { signal: this.#wake.signal }).catch(() => {});
    }
    await lock?.release();
  }
}

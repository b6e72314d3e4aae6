import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Refusal } from "../../errors/refusal.ts";
import type { Store } from "../../store/store.ts";
import type { Question, Reply } from "./answers/answerer.ts";

const ENTRY = new URL("../../../dist/app/threads/forecasts-entry.js", import.meta.url);
/** With no limit, garbage is left to grow to several times what the caches hold. */
const HEAP_MB = 1000;
/** The process's own flags are not passed on, as with `--input-type` it could not load a file. */
const OPTIONS = { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB }, execArgv: [] };
const IDLE_MS = 30 * 60_000;
const MAX_WAITING = 200;

type Send = (question: Question | "sample") => Promise<Reply>;

/** Preparing a Congress takes seconds, which other requests must not wait for. Its memory goes when it falls idle. */
class ForecastThread {
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #idle: NodeJS.Timeout | undefined;

  /** Gives the work the thread to itself. */
  inTurn<T>(work: (send: Send) => Promise<T>): Promise<T> {
    if (this.#waiting >= MAX_WAITING) {
      throw new Refusal("too_many", `${MAX_WAITING} forecasts are waiting already.`, { retryAfterSeconds: 5 });
    }
    this.#waiting++;
    clearTimeout(this.#idle);
    const done = this.#last.then(() => work((question) => this.#send(question)));
    this.#last = Promise.allSettled([done]).then(() => {
      if (--this.#waiting === 0) this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    });
    return done;
  }

  async #send(question: Question | "sample"): Promise<Reply> {
    // A thread that fails, even between questions, is replaced at the next one.
    this.#worker ??= new Worker(ENTRY, OPTIONS).on("error", () => this.#stop());
    const worker = this.#worker;
    try {
      worker.postMessage(question);
      return (await once(worker, "message"))[0];
    } finally {
      worker.unref();
    }
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}

const threads = new WeakMap<Store, ForecastThread>();

export function forecastThreadOf(store: Store): ForecastThread {
  return threads.getOrInsertComputed(store, () => new ForecastThread());
}

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Refusal } from "../../errors/refusal.ts";
import { grouped } from "../../errors/wording.ts";
import { errorCode } from "../../formats/files/file-error.ts";
import type { Store } from "../../store/store.ts";
import type { Question, Reply } from "./answers/answerer.ts";

const ENTRY = new URL("../../../dist/app/threads/forecasts-entry.js", import.meta.url);
/** Enough for ten times a usual Congress. With no limit, garbage grows to several times what the caches hold. */
const HEAP_MB = 2000;
const IDLE_MS = 30 * 60_000;
const MAX_WAITING = 200;

type Send = (question: Question | "sample") => Promise<Reply>;

/** Preparing a Congress takes seconds, which other requests must not wait for. Its memory goes when it falls idle. */
export class ForecastThread {
  readonly #heapMb: number;
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #idle: NodeJS.Timeout | undefined;

  constructor(heapMb = HEAP_MB) {
    this.#heapMb = heapMb;
  }

  /** Gives the work the thread to itself. It may be run twice. */
  inTurn<T>(work: (send: Send) => Promise<T>): Promise<T> {
    if (this.#waiting >= MAX_WAITING) {
      throw new Refusal("too_many", `${MAX_WAITING} forecasts are waiting already.`, { retryAfterSeconds: 5 });
    }
    this.#waiting++;
    clearTimeout(this.#idle);
    const done = this.#last.then(() => this.#withinMemory(work));
    this.#last = Promise.allSettled([done]).then(() => {
      if (--this.#waiting === 0) this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    });
    return done;
  }

  async #withinMemory<T>(work: (send: Send) => Promise<T>): Promise<T> {
    const isFresh = this.#worker === undefined;
    try {
      return await work((question) => this.#send(question));
    } catch (error) {
      if (errorCode(error) !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      // What it kept for earlier questions has gone with it, which may leave room.
      if (!isFresh) return this.#withinMemory(work);
      const problem = `This needs more than the ${grouped(this.#heapMb)} MB that the server gives to forecasts.`;
      throw new Refusal("conflict", `${problem} Use hopper network, passage or links, which have no such limit.`);
    }
  }

  async #send(question: Question | "sample"): Promise<Reply> {
    // The process's own flags are not passed on, as with `--input-type` it could not load a file.
    const options = { resourceLimits: { maxOldGenerationSizeMb: this.#heapMb }, execArgv: [] };
    // A thread that fails, even between questions, is replaced at the next one.
    this.#worker ??= new Worker(ENTRY, options).on("error", () => this.#stop());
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

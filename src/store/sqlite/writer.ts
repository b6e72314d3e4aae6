import { Piscina } from "piscina";
import { Unavailable } from "../../errors/refusal.ts";
import type { WriteOutcome, WriteRequest, Writes } from "./writer-thread.ts";

const ENTRY = new URL("../../../dist/store/sqlite/writer-thread.js", import.meta.url);

/** Makes writes in order, in a thread of their own, so that neither they nor the wait for the disk hold up requests. */
export class Writer {
  readonly #path: string;
  #thread: Piscina<WriteRequest, WriteOutcome> | undefined;
  #isClosed = false;

  constructor(path: string) {
    this.#path = path;
  }

  async write<Kind extends keyof Writes>(
    kind: Kind,
    ...input: Parameters<Writes[Kind]>
  ): Promise<ReturnType<Writes[Kind]>> {
    if (this.#isClosed) throw new Unavailable("Hopper is shutting down.");
    this.#thread ??= new Piscina({ filename: ENTRY.href, minThreads: 1, maxThreads: 1, workerData: this.#path });
    const outcome = await this.#thread.run({ kind, input });
    if ("result" in outcome) return outcome.result as ReturnType<Writes[Kind]>;
    throw outcome.isUnavailable ? new Unavailable(outcome.message) : Object.assign(new Error(outcome.message), outcome);
  }

  /** Lets the writes that were asked for finish. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#thread?.close();
  }
}

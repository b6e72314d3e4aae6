import { InputError } from "../../errors/input-error.ts";
import { Unavailable } from "../../errors/refusal.ts";
import { type Execute, Stopped } from "../../jobs/attempt.ts";
import type { Job, JobResult } from "../../store/records.ts";
import type { StoreSettings } from "../context.ts";
import { startThread } from "./entries.ts";

/** Only a solver goes this long without looking up, and it can be cut off anywhere. */
const STOP_GRACE_MS = 3000;

/** Enough for the largest import. With no limit, garbage is left to grow to four times what is in use. */
const IMPORT_HEAP_MB = 1200;

export interface ThreadData {
  readonly job: Job;
  readonly settings: StoreSettings;
  /** Turns to 1 when the job is to stop. It is shared memory, since a thread that is training hears no messages. */
  readonly stop: Int32Array;
}

export type ThreadEnding = { result: JobResult } | { stopped: true } | { refused: string } | { outage: string };

function errorOf(ending: ThreadEnding): Error {
  if ("refused" in ending) return new InputError(ending.refused);
  return "outage" in ending ? new Unavailable(ending.outage) : new Stopped();
}

/** Runs each job in a thread of its own, whose memory goes when it ends. */
export function inThread(settings: StoreSettings): Execute {
  return (job, stopSignal, onProgress) =>
    new Promise((resolve, reject) => {
      const stop = new Int32Array(new SharedArrayBuffer(4));
      const resourceLimits = job.type === "import" ? { maxOldGenerationSizeMb: IMPORT_HEAP_MB } : {};
      const thread = startThread("job", {
        workerData: { job, settings, stop } satisfies ThreadData,
        resourceLimits,
      });
      let patience: NodeJS.Timeout | undefined;
      let ending: ThreadEnding = { stopped: true };
      let failure: unknown;
      stopSignal.addEventListener("abort", () => {
        Atomics.store(stop, 0, 1);
        patience = setTimeout(() => thread.terminate(), STOP_GRACE_MS);
      });
      thread.on("message", (message: number | ThreadEnding) => {
        if (typeof message === "number") onProgress(message);
        else ending = message;
      });
      thread.on("error", (error) => {
        failure = error;
      });
      thread.on("exit", () => {
        clearTimeout(patience);
        if ("result" in ending) resolve(ending.result);
        else reject(failure ?? errorOf(ending));
      });
    });
}

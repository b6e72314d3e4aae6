import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../../errors/input-error.ts";
import { Unavailable } from "../../errors/refusal.ts";
import { checkStillOurs, Stopped } from "../../jobs/attempt.ts";
import { runJob } from "../../service/run-job.ts";
import { withContext } from "../context.ts";
import type { ThreadData, ThreadEnding } from "./job-thread.ts";

const { job, settings, stop } = workerData as ThreadData;

function progress(done: number): void {
  if (Atomics.load(stop, 0) !== 0) throw new Stopped();
  parentPort?.postMessage(done);
}

function endingOf(error: unknown): ThreadEnding {
  if (error instanceof Stopped) return { stopped: true };
  if (error instanceof Unavailable) return { outage: error.message };
  if (error instanceof InputError) return { refused: error.message };
  throw error;
}

const running = withContext(settings, (context) => runJob(context, job, progress), {
  fence: (store) => checkStillOurs(store, job),
});
parentPort?.postMessage(await running.then((result): ThreadEnding => ({ result }), endingOf));

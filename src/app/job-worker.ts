import type { Logger } from "pino";
import { attemptJob, type Execute } from "../jobs/attempt.ts";
import type { JobWorker } from "../jobs/queue.ts";
import type { Context } from "../service/context.ts";
import { fireSchedule } from "../service/fire-schedule.ts";
import { removeSpentUploads, tidy } from "../service/upkeep.ts";
import type { Job } from "../store/records.ts";
import { failureLogger } from "./log.ts";

const TIDY_EVERY_MS = 3_600_000;

export function jobWorker(context: Context, log: Logger, execute: Execute, onAttempt?: (job: Job) => void): JobWorker {
  const { store } = context;
  let nextTidy = 0;
  return {
    async attempt(id, shutdown) {
      const { job, error: err } = await attemptJob(store, id, execute, shutdown);
      const { type, state, attempts, result } = job;
      log[err ? "error" : "info"]({ job: id, type, state, attempts, outcome: result?.outcome, err }, "job");
      onAttempt?.(job);
      await removeSpentUploads(store);
    },
    async tick() {
      if (performance.now() >= nextTidy) {
        nextTidy = performance.now() + TIDY_EVERY_MS;
        await tidy(store);
      }
      await fireSchedule(context);
    },
    onError: failureLogger(log, "the job runner failed, and will go on"),
  };
}

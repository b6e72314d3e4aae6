import type { Services } from "../http/route.ts";
import { attemptJob, type Execute } from "../jobs/attempt.ts";
import type { JobWorker } from "../jobs/queue.ts";
import { fireSchedule, removeSpentUploads, tidy } from "../service/upkeep.ts";

const TIDY_EVERY_MS = 3_600_000;

export function jobWorker(services: Services, execute: Execute): JobWorker {
  const { store, live, log, metrics } = services;
  let nextTidy = 0;
  // So that whoever sees a retraining completed is already answered by its model.
  const executeAndFollow: Execute = (...call) => execute(...call).then((result) => live.refresh().then(() => result));
  return {
    async attempt(id, shutdown) {
      const { job, error: err } = await attemptJob(store, id, executeAndFollow, shutdown);
      const { type, state, attempts, result } = job;
      log[err ? "error" : "info"]({ job: id, type, state, attempts, outcome: result?.outcome, err }, "job");
      metrics.countAttempt(job);
      await removeSpentUploads(store);
    },
    async tick() {
      if (performance.now() >= nextTidy) {
        nextTidy = performance.now() + TIDY_EVERY_MS;
        await tidy(store);
      }
      await fireSchedule(services);
    },
    onError: (err) => log.error({ err }, "the job runner failed, and will go on"),
  };
}

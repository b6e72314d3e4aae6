import { InputError } from "../errors/input-error.ts";
import { noProject } from "./context.ts";
import { openDeployment } from "./deployment.ts";
import { jobWorker } from "./job-worker.ts";
import { openLog } from "./log.ts";
import type { Settings } from "./settings.ts";
import { holdsProject } from "./stores.ts";
import { inThread } from "./threads/job-thread.ts";

export interface RunningWorker {
  /** Lets the job under way finish its step, and leaves the rest of it to another worker. */
  close(): Promise<void>;
}

/** Runs jobs and schedules, and serves nothing. */
export async function startWorker(settings: Settings): Promise<RunningWorker> {
  // A worker that was given no MONGODB_URI by mistake would otherwise wait on an empty project of its own.
  if (!settings.mongoUri && !(await holdsProject(settings))) {
    throw new InputError(`${noProject(settings)} A worker on another machine needs MONGODB_URI.`);
  }
  const { context, close } = await openDeployment(settings);
  const [log, shutdown] = [openLog(settings), new AbortController()];
  const stopped = context.queue
    .work(jobWorker(context, log, inThread(settings)), shutdown.signal)
    .then(close)
    .then(() => log.info("stopped"));
  log.info("started");
  return {
    close() {
      shutdown.abort();
      return stopped;
    },
  };
}

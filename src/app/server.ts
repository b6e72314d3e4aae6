import { once } from "node:events";
import { createApi } from "../http/api.ts";
import { Metrics } from "../http/metrics.ts";
import type { Execute } from "../jobs/attempt.ts";
import { signInLink } from "../service/accounts/users.ts";
import { openDeployment } from "./deployment.ts";
import { jobWorker } from "./job-worker.ts";
import { listen } from "./listen.ts";
import { failureLogger, openLog } from "./log.ts";
import type { Settings } from "./settings.ts";
import { placeOf } from "./stores.ts";
import { inThread } from "./threads/job-thread.ts";
import { openWaysIn } from "./ways-in.ts";

const SHUTDOWN_GRACE_MS = 5000;
/** How soon a model that another process made live is taken up. */
const FOLLOW_MS = 1000;

export interface RunningServer {
  readonly url: string;
  /** Classifies until the server stops. There is none when the admin token is set. */
  readonly trialToken: string | undefined;
  /** Makes the first admin, while there is none. */
  readonly signInLink: string | undefined;
  /** Why the live model accepts nothing, if so. */
  readonly warning: string | undefined;
  /** Lets requests and the job under way finish their step, for a few seconds at most. */
  close(): Promise<void>;
}

/** Serves the API and, unless Redis hands them to workers, runs the jobs. `model` is a file to make live. */
export async function startServer(settings: Settings, model?: string): Promise<RunningServer> {
  // The port comes first, so that a second start by mistake changes nothing in the running project.
  const { server, url, answerWith } = await listen(settings);
  const { deployment, inUse, waysIn, queueBoard } = await prepare(settings, model).catch((error) => {
    server.close().closeAllConnections();
    throw error;
  });
  const { context, redisQueue } = deployment;
  const { store, live, queue } = context;
  const { adminToken, proxies, publicUrl = url } = settings;
  const { trialToken, linkSecret } = waysIn;
  const [log, metrics, shutdown] = [openLog(settings), new Metrics(store), new AbortController()];
  answerWith(createApi({ ...context, log, metrics, adminToken, trialToken, proxies, publicUrl }, queueBoard));

  // So that whoever sees a retraining completed is already answered by its model.
  const execute: Execute = (...call) => inThread(settings)(...call).then((result) => live.refresh().then(() => result));
  const worker = jobWorker(context, log, execute, (job) => metrics.countAttempt(job));
  const working = redisQueue ? undefined : queue.work(worker, shutdown.signal);
  const onNoModel = failureLogger(log, "no new model");
  const following = setInterval(() => live.refresh().catch(onNoModel), FOLLOW_MS);
  log.info({ url, data: placeOf(settings).place, model: inUse.version }, "started");

  async function close(): Promise<void> {
    clearInterval(following);
    shutdown.abort();
    const patience = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    // A kept-alive connection falls idle only once its last request is answered.
    const sweeping = setInterval(() => server.closeIdleConnections(), 50);
    await Promise.all([once(server.close(), "close"), working]);
    clearTimeout(patience);
    clearInterval(sweeping);
    await waysIn.close().catch(failureLogger(log, "the printed token and link are left to expire"));
    await deployment.close();
    log.info("stopped");
  }

  let closing: Promise<void> | undefined;
  return {
    url,
    trialToken,
    signInLink: linkSecret === null ? undefined : signInLink(publicUrl, linkSecret),
    warning: inUse.model?.acceptance(inUse.options).warning ?? undefined,
    close: () => {
      closing ??= close();
      return closing;
    },
  };
}

async function prepare(settings: Settings, model: string | undefined) {
  const deployment = await openDeployment(settings, model, { isServing: true });
  const { context, redisQueue } = deployment;
  try {
    const queueBoard = redisQueue && (await import("../http/queue-board.ts")).queueBoard(redisQueue);
    const inUse = await context.live.refresh();
    return { deployment, inUse, queueBoard, waysIn: await openWaysIn(context.store, settings) };
  } catch (error) {
    await deployment.close();
    throw error;
  }
}

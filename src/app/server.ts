import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { destination, pino, stdTimeFunctions } from "pino";
import { InputError } from "../errors/input-error.ts";
import { createApi } from "../http/api.ts";
import { Metrics } from "../http/metrics.ts";
import type { Services } from "../http/route.ts";
import { inviteFirstAdmin, signInLink } from "../service/accounts/users.ts";
import { openContext } from "./context.ts";
import { inThread } from "./job-thread.ts";
import { jobWorker } from "./job-worker.ts";
import { localUrl, type Settings } from "./settings.ts";

const SHUTDOWN_GRACE_MS = 5000;
/** How soon a model that another process made live is taken up. */
const FOLLOW_MS = 1000;
/** Past this, lines are dropped: a reader of the log that has stalled must not stop the service. */
const MAX_UNWRITTEN_LOG_BYTES = 16_000_000;

const LISTEN_PROBLEMS = new Map([
  ["EADDRINUSE", "the port is taken. Stop what is using it, or set PORT"],
  ["EACCES", "this user may not use the port. Set PORT to 1024 or above"],
  ["EADDRNOTAVAIL", "that is no address of this machine. Check HOST"],
  ["ENOTFOUND", "the name is unknown. Check HOST"],
  ["EAI_AGAIN", "the name could not be looked up. Check HOST"],
]);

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

/** Serves the API and runs the jobs. `model` is a file to make live. */
export async function startServer(settings: Settings, model?: string): Promise<RunningServer> {
  // The port comes first, so that a second start by mistake changes nothing in the running project.
  const { server, url, answerWith } = await listen(settings);
  const opening = openContext(settings, model).then(async (context) => ({
    context,
    inUse: await context.live.refresh(),
  }));
  const { context, inUse } = await opening.catch((error) => {
    server.close().closeAllConnections();
    throw error;
  });
  const { store, live, queue } = context;
  const { adminToken, proxies, publicUrl = url } = settings;
  const log = pino(
    { level: settings.logLevel, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    destination({ fd: 2, sync: false, maxLength: MAX_UNWRITTEN_LOG_BYTES }),
  );
  const trialToken = adminToken ? undefined : randomBytes(24).toString("hex");
  const services: Services = {
    ...context,
    log,
    metrics: new Metrics(store),
    adminToken,
    trialToken,
    proxies,
    publicUrl,
  };
  // An operator with a token has a way in, and needs no live link in the output of every start.
  const secret = await inviteFirstAdmin(store, { again: !adminToken });

  const shutdown = new AbortController();
  answerWith(createApi(services));
  const working = queue.work(jobWorker(services, inThread(settings)), shutdown.signal);
  const following = setInterval(() => live.refresh().catch((err) => log.error({ err }, "no new model")), FOLLOW_MS);
  log.info({ url, data: settings.dataFolder, model: inUse.version }, "started");

  async function close(): Promise<void> {
    clearInterval(following);
    shutdown.abort();
    const patience = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    // A kept-alive connection falls idle only once its last request is answered.
    const sweeping = setInterval(() => server.closeIdleConnections(), 50);
    await Promise.all([once(server.close(), "close"), working]);
    clearTimeout(patience);
    clearInterval(sweeping);
    await store.close();
    log.info("stopped");
  }

  let closing: Promise<void> | undefined;
  return {
    url,
    trialToken,
    signInLink: secret === null ? undefined : signInLink(publicUrl, secret),
    warning: inUse.model?.acceptance(inUse.options).warning ?? undefined,
    close: () => {
      closing ??= close();
      return closing;
    },
  };
}

/** Requests that come before there is anything to answer them wait for it. */
async function listen({ host, port }: Settings) {
  const early: Parameters<RequestListener>[] = [];
  const server: Server = createServer((...exchange) => early.push(exchange));
  await once(server.listen(port, host), "listening").catch((error) => {
    const problem = LISTEN_PROBLEMS.get(error.code);
    throw problem ? new InputError(`Cannot listen on ${host}:${port}: ${problem}.`) : error;
  });
  const bound = server.address() as AddressInfo;
  return {
    server,
    url: localUrl(bound.address, bound.port),
    answerWith(listener: RequestListener) {
      server.removeAllListeners("request").on("request", listener);
      for (const exchange of early.splice(0)) listener(...exchange);
    },
  };
}

import { once } from "node:events";
import { createServer, request } from "node:http";
import { onTestFinished } from "vitest";
import { SKIPPING_CLOCK } from "./clock.ts";
import { MAIN } from "./hopper.ts";
import { spawnServer, spawnWorker } from "./server-process.ts";

/** These use the model that a process last looked up, which it does each second and whenever it is asked if it is ready. */
const USES_LAST_MODEL = /^\/v1\/(classify|review\/next|batches)/;

/** Sends requests to each server in turn, so that no test can lean on what one of them remembers. */
async function startBalancer(servers) {
  let turn = 0;
  const balancer = createServer(async (incoming, outgoing) => {
    const { url } = servers[turn++ % servers.length];
    if (USES_LAST_MODEL.test(incoming.url)) await fetch(`${url}/readyz`).catch(() => {});
    const { method, headers } = incoming;
    const passing = request(url, { path: incoming.url, method, headers }, (reply) => {
      reply.on("error", () => outgoing.destroy()).pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    passing.on("error", () => outgoing.headersSent || outgoing.destroy());
    outgoing.on("close", () => outgoing.writableFinished || passing.destroy());
    incoming.pipe(passing);
  });
  await once(balancer.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => balancer.close().closeAllConnections());
  return `http://127.0.0.1:${balancer.address().port}`;
}

/** Two API processes and two workers, until the test ends. `url` leads to both of the former. */
export async function startCluster(environment, model?) {
  const [servers, workers] = [[], []];
  const url = await startBalancer(servers);
  const env = { HOPPER_PUBLIC_URL: url, ...environment, ...SKIPPING_CLOCK };
  const stopAll = (signal) => Promise.all([...servers, ...workers].map((each) => each.stop(signal)));
  onTestFinished(({ task }) => {
    if (task.result.state === "fail")
      for (const each of [...servers, ...workers]) console.error(each.log().slice(-3000));
    return stopAll("SIGKILL");
  });
  const parameters = [MAIN, "serve", ...(model ? ["--model", model] : [])];
  const addServer = async () => servers.push(await spawnServer(env, { parameters }));
  const addWorker = async () => workers.push(await spawnWorker(env));
  await Promise.all([addServer(), addServer()]);
  await Promise.all([addWorker(), addWorker()]);
  return {
    url,
    servers,
    workers,
    addWorker,
    signInLink: servers.find((server) => server.signInLink)?.signInLink,
    trialToken: /Bearer (\w+)/.exec(servers[0].command)?.[1],
    close: () => stopAll("SIGTERM"),
  };
}

import { once } from "node:events";
import { createServer, request } from "node:http";
import { onTestFinished } from "vitest";
import { SKIPPING_CLOCK } from "./clock.ts";
import { MAIN } from "./hopper.ts";
import { hosted } from "./hosts.ts";
import { spawnServer, spawnWorker } from "./server-process.ts";

/** These use the model that a process last looked up, which it does each second and whenever it is asked if it is ready. */
const USES_LAST_MODEL = /^\/v1\/(classify|review\/next|batches)/;

/** Each process counts its own requests, so Prometheus would ask them all. */
async function scrapeAll(servers, { authorization = "", cookie = "" }, outgoing) {
  const replies = await Promise.all(
    servers.map(({ url }) => fetch(`${url}/metrics`, { headers: { authorization, cookie } })),
  );
  const [{ ok, status, headers }, texts] = [replies[0], await Promise.all(replies.map((reply) => reply.text()))];
  for (const [name, value] of headers) if (name !== "content-length") outgoing.setHeader(name, value);
  outgoing.writeHead(status).end(ok ? texts.join("") : texts[0]);
}

/** Sends requests to each server in turn, so that no test can lean on what one of them remembers. */
async function startBalancer(servers) {
  let turn = 0;
  const balancer = createServer(async (incoming, outgoing) => {
    const { url } = servers[turn++ % servers.length];
    if (USES_LAST_MODEL.test(incoming.url)) await fetch(`${url}/readyz`).catch(() => {});
    const { method, headers } = incoming;
    if (method === "GET" && incoming.url === "/metrics") return scrapeAll(servers, headers, outgoing);
    const passing = request(url, { path: incoming.url, method, headers }, (reply) => {
      reply.on("error", () => outgoing.destroy()).pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    passing.on("error", () => outgoing.headersSent || outgoing.destroy());
    outgoing.on("close", () => outgoing.writableFinished || passing.destroy());
    // A server may refuse a body by its length, before any of it comes.
    if (headers["content-length"]) passing.flushHeaders();
    incoming.pipe(passing);
  });
  await once(balancer.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => balancer.close().closeAllConnections());
  return `http://127.0.0.1:${balancer.address().port}`;
}

/** The commands themselves, which a test may kill or stall. */
async function spawned(role, environment, model?) {
  const env = { ...environment, ...SKIPPING_CLOCK };
  const parameters = [MAIN, "serve", ...(model ? ["--model", model] : [])];
  const running = await (role === "server" ? spawnServer(env, { parameters }) : spawnWorker(env));
  onTestFinished(({ task }) => void (task.result.state === "fail" && console.error(running.log().slice(-3000))));
  return running;
}

/** Two API processes and two workers, until the test ends. `url` leads to both of the former. */
export async function startCluster(environment, model, { killable }) {
  const [servers, workers] = [[], []];
  const url = await startBalancer(servers);
  const start = (role) => (killable ? spawned : hosted)(role, { HOPPER_PUBLIC_URL: url, ...environment }, model);
  const stopAll = (signal) => Promise.all([...servers, ...workers].map((each) => each.stop(signal)));
  onTestFinished(() => stopAll("SIGKILL"));
  const addWorker = async () => workers.push(await start("worker"));
  servers.push(...(await Promise.all([start("server"), start("server")])));
  await Promise.all([addWorker(), addWorker()]);
  const { signInLink, trialToken } = servers.find((server) => server.signInLink) ?? servers[0];
  return { url, servers, workers, addWorker, signInLink, trialToken, close: () => stopAll("SIGTERM") };
}

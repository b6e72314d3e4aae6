import { readFileSync } from "node:fs";
import { Agent, type IncomingMessage, request } from "node:http";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import autocannon from "autocannon";

const agent = new Agent({ keepAlive: true });
const headersFor = (token: string) => ({ authorization: `Bearer ${token}`, "content-type": "application/json" });

/** Requests a second, over ten connections. The client is cheap enough that the server is what limits it. */
export async function classifyRate(
  url: string,
  token: string,
  batches: readonly (readonly string[])[],
): Promise<number> {
  const requests = batches.map((titles) => ({
    method: "POST",
    path: "/v1/classify",
    body: JSON.stringify({ titles }),
  }));
  const result = await autocannon({ url, headers: headersFor(token), requests, connections: 10, duration: 5 });
  if (result.non2xx + result.errors > 0) throw new Error("Some requests failed.");
  return result.requests.average;
}

export function caller(url: string, token: string) {
  function open(path: string, body?: object | Readable): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const options = { method: body ? "POST" : "GET", headers: headersFor(token), agent };
      const sending = request(url + path, options, resolve).on("error", reject);
      if (body && "pipe" in body) body.pipe(sending);
      else sending.end(body && JSON.stringify(body));
    });
  }
  async function call(path: string, body?: object | Readable) {
    const response = await open(path, body);
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`${path}: ${answer}`);
    return path === "/metrics" ? answer : JSON.parse(answer);
  }
  async function finished({ id }: { id: string }) {
    for (; ; await setTimeout(100)) {
      const job = await call(`/v1/jobs/${id}`);
      if (job.state === "completed") return job;
      if (job.finished_at) throw new Error(job.error);
    }
  }
  return { open, call, finished };
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Probes every 10 ms while some work runs, without waiting for answers, so that a stall counts for all it delays. */
export async function latenciesDuring(work: () => Promise<unknown>, probe: () => Promise<unknown>) {
  const probes: Promise<number>[] = [];
  const probing = setInterval(() => probes.push(milliseconds(probe)), 10);
  const seconds = (await milliseconds(work).finally(() => clearInterval(probing))) / 1000;
  return { seconds, latencies: await Promise.all(probes) };
}

/** The memory that a process has now, or had at its peak. */
export function megabytesOf(pid: number, measure: "VmRSS" | "VmHWM"): number {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").split(`${measure}:`)[1].trim().split(" ")[0]) / 1024;
}

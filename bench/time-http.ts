import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

const CONNECTIONS = 4;
const TOKEN = "benchmark";

/** Titles a second through a fresh server on loopback, for each size of request in turn. */
export async function timeHttp(
  titles: readonly string[],
  runs: { batch: number; requests: number }[],
): Promise<number[]> {
  const env = { ...process.env, HOST: "127.0.0.1", PORT: "0", HOPPER_ADMIN_TOKEN: TOKEN };
  const server = spawn(process.execPath, ["dist/cli/main.js", "serve"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(server.stdout, "data");
  const url = /http:\S+\/v1\/classify/.exec(greeting)?.[0] as string;
  const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
  const agent = new Agent({ keepAlive: true });
  const rates: number[] = [];
  try {
    for (const { batch, requests } of runs) {
      const bodies = Array.from({ length: requests }, (_, at) =>
        JSON.stringify({ titles: titles.slice(at * batch, (at + 1) * batch) }),
      );
      const send = async () => {
        for (let body = bodies.pop(); body; body = bodies.pop()) {
          const [response] = await once(request(url, { method: "POST", headers, agent }).end(body), "response");
          const answer = await text(response);
          if (response.statusCode !== 200) throw new Error(answer);
        }
      };
      const start = performance.now();
      await Promise.all(Array.from({ length: CONNECTIONS }, send));
      rates.push((1000 * batch * requests) / (performance.now() - start));
    }
  } finally {
    agent.destroy();
    server.kill();
  }
  return rates;
}

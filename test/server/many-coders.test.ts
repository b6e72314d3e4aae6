import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../formats/files/scratch.ts";
import { withToken } from "../support/api-client.ts";
import { MAIN } from "../support/hopper.ts";
import { ADMIN_TOKEN, environmentFor, spawnServer, spawnWorker } from "../support/server-process.ts";
import { hardBills, SMALL_MODEL, workThrough } from "../support/service.ts";

test("twenty coders on two servers get each of 2,000 bills once, or twice where it was drawn for that", async () => {
  const env = environmentFor(scratchFolder());
  const start = () => spawnServer(env, { parameters: [MAIN, "serve", "--model", SMALL_MODEL] });
  const servers = [await start(), await start()];
  onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
  const workers = [await spawnWorker(env), await spawnWorker(env)];
  onTestFinished(() => Promise.all(workers.map((worker) => worker.stop())));
  const admin = withToken(servers[0].url, ADMIN_TOKEN);
  const titles = hardBills(1600);
  const twins = titles.slice(0, 400).map(({ bill_id, title }) => ({ bill_id: `${bill_id}-twin`, title }));
  await admin.post("/v1/bills", { bills: [...titles, ...twins] });
  const coders = [];
  for (let coder = 0; coder < 20; coder++) {
    const { token } = await admin.post("/v1/users", { name: `coder ${coder}`, role: "coder" });
    coders.push(withToken(servers[coder % 2].url, token));
  }

  const working = () => Promise.all(coders.map((coder) => workThrough(coder, () => ({ major: "3" }))));
  // A second round takes any title whose first coder was the last to finish.
  const handed = [...(await working()), ...(await working())].flat();
  const times = new Map();
  for (const { title } of handed) times.set(title, (times.get(title) ?? 0) + 1);

  const first = await admin.get("/v1/bills?limit=1000");
  const bills = [...first.bills, ...(await admin.get(`/v1/bills?limit=1000&cursor=${first.next_cursor}`)).bills];
  expect(bills.filter(({ status, awaits }) => status === "coded" && awaits === null)).toHaveLength(2000);
  for (const { title, codings } of bills) {
    expect(codings.map(({ purpose }) => purpose)).toEqual(times.get(title) === 1 ? ["review"] : ["review", "second"]);
    expect(new Set(codings.map(({ coder }) => coder)).size).toBe(times.get(title));
  }
  expect(handed.length - titles.length).toBeGreaterThan(100);
  expect(handed.length - titles.length).toBeLessThan(220);
}, 600_000);

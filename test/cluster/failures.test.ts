import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { apiClient, withToken } from "../support/api-client.ts";
import { asCsv } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";
import { ADMIN_TOKEN, cluster } from "../support/server-process.ts";
import { hardBills, skipMinutes, startService } from "../support/service.ts";

const IMPORTED = 8000;
/** Far more than it takes, and far less than a hang. */
const PROMPT_MS = 10_000;
const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });
const wipeRedis = () => execFileSync("redis-cli", ["-p", cluster.redis.port, "flushall"]);

const codedFile = (seed) =>
  asCsv(inventedBills(IMPORTED, { seed }).map((bill, at) => ({ ...bill, bill_id: `file-${seed}-${at}` })));
const underWay = (admin, job, share = 0.15) =>
  admin.watch(job, ({ state, progress }) => state === "running" && progress >= share);
const readiness = (servers) =>
  Promise.all(servers.map(async ({ url }) => (await apiClient(url).send("get", "/readyz")).status));

/** Posts and codes bills until `check`, which then looks for every write that was acknowledged. */
async function keepWriting({ admin, user }) {
  const [coder, titles] = [await user("Ann"), hardBills(500)];
  const [bills, codings, replies] = [[], [], []];
  let isOver = false;
  async function sent(client, path, body) {
    const start = performance.now();
    const reply = await client.send("post", path, body);
    replies.push({ path, status: reply.status, ms: performance.now() - start });
    return reply.status === 200 ? reply.body : {};
  }
  async function write() {
    for (let turn = 0; !isOver; turn++, await setTimeout(50)) {
      const bill = { bill_id: `posted-${turn}`, title: titles[turn % titles.length].title };
      if ((await sent(admin, "/v1/bills", { bills: [bill] })).added) bills.push(bill);
      const { bill: leased } = await sent(coder, "/v1/review/next", {});
      if (leased) codings.push(await sent(coder, `/v1/bills/${leased.bill_id}/codings`, { major: "3" }));
    }
  }
  const writing = write();
  onTestFinished(() => {
    isOver = true;
  });
  await eventually(() => codings.length).toBeGreaterThan(2);
  return async function check({ imports }) {
    isOver = true;
    await writing;
    // A rescoring may accept a bill while it is leased.
    expect(replies.filter(({ status, ms }) => ![200, 409, 503].includes(status) || ms > PROMPT_MS)).toEqual([]);
    const rows = await admin.exported();
    const stored = new Map(rows.map((row) => [row.bill_id, row]));
    expect(bills.filter(({ bill_id, title }) => stored.get(bill_id)?.title !== title)).toEqual([]);
    for (const { bill_id, coding_id } of codings.filter((coding) => coding.coding_id)) {
      expect((await admin.bill(bill_id)).codings.filter(({ id }) => id === coding_id)).toHaveLength(1);
    }
    expect([stored.size, (await admin.get("/v1/summary")).bills]).toEqual([rows.length, rows.length]);
    let imported = 0;
    for (let cursor = "0"; cursor !== null;) {
      const page = await admin.get(`/v1/bills?source=imported&limit=1000&cursor=${cursor}`);
      expect(page.bills.filter((bill) => bill.codings.length !== 1)).toEqual([]);
      [imported, cursor] = [imported + page.bills.length, page.next_cursor];
    }
    expect(imported).toBe(imports * IMPORTED);
  };
}

async function expectOneNewModel(admin, { result }) {
  const { models } = await admin.get("/v1/models");
  expect(models.map(({ version, history }) => [version, history.length])).toEqual([
    [result.model_version, 1],
    [result.scores.against, expect.any(Number)],
  ]);
}

/** Stops the other worker first, so that the test knows which one has the job. */
async function startOnFirstWorker({ admin, workers }, start, share?) {
  await workers.pop().stop("SIGTERM");
  const job = await underWay(admin, await start(), share);
  expect(job.state).toBe("running");
  return job;
}

test("an import and a retraining whose workers are killed each take effect once", async () => {
  const service = await startService({ killable: true });
  const { admin, workers, addWorker } = service;
  const check = await keepWriting(service);
  let job = null;
  for (const start of [
    () => admin.post("/v1/imports", codedFile(1)),
    () => admin.post("/v1/jobs", { type: "retrain" }),
  ]) {
    job = await startOnFirstWorker(service, start);
    await workers.pop().stop("SIGKILL");
    await Promise.all([addWorker(), addWorker()]);
    job = await admin.watch(job);
    expect(job).toMatchObject({ state: "completed", attempts: 2 });
  }
  await expectOneNewModel(admin, job);
  await check({ imports: 1 });
}, 300_000);

test("a worker that stalls in a retraining, and wakes after another has done it, changes nothing", async () => {
  const service = await startService({ killable: true });
  const { admin, workers, addWorker } = service;
  await admin.import(codedFile(1));
  const job = await startOnFirstWorker(service, () => admin.post("/v1/jobs", { type: "retrain" }));
  const [stalled] = workers;
  stalled.signal("SIGSTOP");
  await addWorker();
  const done = await admin.watch(job);
  expect(done).toMatchObject({ state: "completed", attempts: 2 });
  stalled.signal("SIGCONT");
  await workers.pop().stop("SIGTERM");
  // It is the only worker now, so it has finished with the old job when it has run a new one.
  expect((await admin.run("rescore")).state).toBe("completed");
  expect(await admin.watch(job)).toEqual(done);
  await expectOneNewModel(admin, done);
}, 300_000);

const OUTAGES = {
  "is killed and restarted": { begin: (server) => server.kill(), end: (server) => server.start() },
  freezes: { begin: (server) => server.signal("SIGSTOP"), end: (server) => server.signal("SIGCONT") },
};

test.each(["mongo", "redis"].flatMap((server) => Object.keys(OUTAGES).map((outage) => [server, outage])))(
  "when %s %s during an import, requests get a prompt 503, and all goes on afterwards",
  async (name, outage) => {
    const service = await startService({ killable: true });
    const { admin, servers, workers } = service;
    const check = await keepWriting(service);
    const jobs = [await admin.post("/v1/imports", codedFile(1)), await admin.post("/v1/jobs", { type: "rescore" })];
    expect((await underWay(admin, jobs[0])).state).toBe("running");
    await OUTAGES[outage].begin(cluster[name]);
    try {
      // The second round finds the outage known, and the third outlasts every lock.
      for (const pause of [0, 0, 8000]) {
        await setTimeout(pause);
        const start = performance.now();
        const asking = servers.flatMap(({ url }) => {
          const client = withToken(url, ADMIN_TOKEN);
          return [
            client.send("get", "/readyz"),
            client.send("post", "/v1/jobs", { type: "find_miscoded" }),
            client.send("post", "/v1/imports", "bill_id,title\nx,To fund vaccines.\n"),
            client.send("get", "/v1/bills?limit=1"),
            client.send("get", "/healthz"),
          ];
        });
        const expected = [503, 503, 503, name === "mongo" ? 503 : 200, 200];
        expect((await Promise.all(asking)).map(({ status }) => status)).toEqual([...expected, ...expected]);
        expect(performance.now() - start).toBeLessThan(PROMPT_MS);
      }
    } finally {
      await OUTAGES[outage].end(cluster[name]);
    }
    await eventually(() => readiness(servers)).toEqual([200, 200]);
    for (const job of jobs) expect(await admin.watch(job)).toMatchObject({ state: "completed", error: null });
    expect((await admin.run("rescore")).state).toBe("completed");
    await check({ imports: 1 });
    expect([...servers, ...workers].map((each) => each.isRunning())).toEqual([true, true, true, true]);
  },
  300_000,
);

test("when Redis is wiped, the unfinished jobs come back in order, and the schedule fires once", async () => {
  const { admin, workers, addWorker } = await startService({ killable: true });
  const jobs = [await admin.post("/v1/imports", codedFile(1)), await admin.post("/v1/jobs", { type: "retrain" })];
  expect((await underWay(admin, jobs[0])).state).toBe("running");
  wipeRedis();
  const [imported, retrained] = [await admin.watch(jobs[0]), await admin.watch(jobs[1])];
  expect([imported.attempts, retrained.attempts, retrained.started_at >= imported.finished_at]).toEqual([1, 1, true]);
  await expectOneNewModel(admin, retrained);

  await Promise.all(workers.splice(0).map((worker) => worker.stop("SIGTERM")));
  const waiting = await admin.post("/v1/jobs", { type: "rescore" });
  wipeRedis();
  await Promise.all([addWorker(), addWorker()]);
  expect((await admin.watch(waiting)).state).toBe("completed");

  wipeRedis();
  skipMinutes(7 * 24 * 60);
  const scheduled = async () => (await admin.get("/v1/jobs")).jobs.filter((job) => job.created_by === "schedule");
  await eventually(async () => (await scheduled()).map(({ type, state, attempts }) => [type, state, attempts])).toEqual(
    [
      ["recalibrate", "completed", 1],
      ["retrain", "completed", 1],
    ],
  );
}, 300_000);

test("every process stops when asked to, although neither server answers", async () => {
  const { close } = await startService({ killable: true });
  await Promise.all([cluster.mongo.kill(), cluster.redis.kill()]);
  const exits = await close().finally(() => Promise.all([cluster.mongo.start(), cluster.redis.start()]));
  expect(exits).toEqual(Array(4).fill([0, null]));
});

import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../../src/learn/random.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { withToken } from "../support/api-client.ts";
import { asCsv, MAIN } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";
import { ADMIN_TOKEN, environmentFor, spawnServer } from "../support/server-process.ts";
import { hardBills, SMALL_MODEL } from "../support/service.ts";

const KILLS = 20;
const IMPORTED = 12_000;

test("over twenty kills amid writes, imports and retraining, no acknowledged write is lost and every job finishes", async () => {
  const env = environmentFor(scratchFolder());
  const start = () => spawnServer(env, { parameters: [MAIN, "serve", "--model", SMALL_MODEL] });
  let server = await start();
  onTestFinished(() => server.stop());
  let admin = withToken(server.url, ADMIN_TOKEN);
  const { token } = await admin.post("/v1/users", { name: "Ann", role: "coder" });
  const random = seededRandom(1);
  const titles = hardBills(3000);
  const acknowledged = { bills: [], codings: [], jobs: [], imported: 0 };

  async function keepPosting(client) {
    for (;;) {
      const { title } = titles[acknowledged.bills.length % titles.length];
      const bills = [0, 1].map((twin) => ({ bill_id: `posted-${random()}-${twin}`, title }));
      await client.post("/v1/bills", { bills });
      acknowledged.bills.push(...bills);
    }
  }
  async function keepCoding(client) {
    for (;;) {
      const { bill } = await client.next();
      if (bill) acknowledged.codings.push(await client.code(bill.bill_id, { major: "3" }));
    }
  }
  async function startJob(type, round) {
    if (type === "retrain") return admin.post("/v1/jobs", { type, force: true });
    acknowledged.imported += IMPORTED;
    const bills = inventedBills(IMPORTED, { seed: 100 + round });
    return admin.post("/v1/imports", asCsv(bills.map((bill, at) => ({ ...bill, bill_id: `file-${round}-${at}` }))));
  }

  // A kill that comes just after its job has ended does not count.
  for (let kill = 0, round = 0; kill < KILLS; round++) {
    const writers = [keepPosting(admin), keepCoding(withToken(server.url, token))].map((writer) =>
      writer.catch((error) => error),
    );
    // Each job is killed twice: once afresh, and once after it was taken up again.
    let job = acknowledged.jobs.at(-1);
    if (kill % 2 === 0 || (await admin.get(`/v1/jobs/${job.id}`)).finished_at) {
      job = await startJob(kill % 4 < 2 ? "import" : "retrain", round);
      acknowledged.jobs.push(job);
    }
    const share = 0.05 + 0.6 * random();
    const { attempts } = await admin.watch(job, ({ state, progress }) => state === "running" && progress >= share);
    await setTimeout(50 * random());
    await server.stop("SIGKILL");
    // Nothing but the broken connection may have stopped them.
    for (const error of await Promise.all(writers)) expect(error).toBeInstanceOf(TypeError);
    server = await start();
    admin = withToken(server.url, ADMIN_TOKEN);
    if ((await admin.watch(job, (now) => now.attempts > attempts)).attempts > attempts) kill++;
  }

  const jobs = [];
  for (const job of acknowledged.jobs) jobs.push(await admin.watch(job));
  expect(jobs.filter(({ state }) => state !== "completed")).toEqual([]);
  for (const type of ["import", "retrain"]) {
    const interruptions = jobs.filter((job) => job.type === type).reduce((sum, { attempts }) => sum + attempts - 1, 0);
    expect(interruptions, type).toBe(KILLS / 2);
  }
  const rows = await admin.exported();
  const stored = new Map(rows.map((row) => [row.bill_id, row]));
  expect(acknowledged.bills.filter(({ bill_id, title }) => stored.get(bill_id)?.title !== title)).toEqual([]);
  expect(rows.filter(({ source }) => source === "imported")).toHaveLength(acknowledged.imported);
  expect((await admin.get("/v1/summary")).bills).toBe(rows.length);
  expect(acknowledged.codings.length).toBeGreaterThan(KILLS);
  for (const { bill_id, coding_id } of acknowledged.codings) {
    expect((await admin.bill(bill_id)).codings.filter(({ id }) => id === coding_id)).toHaveLength(1);
  }
  const { bills } = await admin.get("/v1/bills?source=imported&order=newest&limit=1000");
  expect(bills.filter(({ codings }) => codings.length !== 1)).toEqual([]);
  const versions = (await admin.get("/v1/models")).models.map(({ version }) => version);
  for (const { type, result } of jobs) if (type === "retrain") expect(versions).toContain(result.model_version);
}, 600_000);

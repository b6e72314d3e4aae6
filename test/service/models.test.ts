import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { encodeModel } from "../../src/formats/models/model-file.ts";
import { seededRandom, shuffle } from "../../src/learn/random.ts";
import { asCsv, parseCsv } from "../support/hopper.ts";
import { inventedBills, SUBJECTS, trained } from "../support/invented-bills.ts";
import { easyBills, hardBills, SMALL_MODEL, skipMinutes, startService } from "../support/service.ts";

/** The small model has never seen these words, and puts solar power under Energy. */
const { 806: solar, ...rest } = SUBJECTS;
const TEAM_SUBJECTS = { ...rest, 705: solar, 1203: "narcotics cartels smuggling fentanyl trafficking heroin" };
const teamBills = (count, seed, more = {}) =>
  inventedBills(count, { seed, subjects: TEAM_SUBJECTS, blur: 0.1, ...more }).map((bill, at) => ({
    ...bill,
    bill_id: `t${seed}-${at}`,
  }));
const uncoded = (bills) => bills.map(({ bill_id, title }) => ({ bill_id, title }));
const liveOf = async (admin) => (await admin.post("/v1/classify", { titles: [] })).model_version;

test("retraining promotes a better model, rescores what waits, and leaves accepted and human codes alone", async () => {
  const { admin } = await startService();
  const first = await liveOf(admin);
  await admin.post("/v1/bills", { bills: uncoded(teamBills(300, 3)) });
  expect((await admin.run("retrain")).outcome).toBe("nothing_new");
  await admin.import(asCsv(teamBills(1500, 2)));
  const before = await admin.exported();

  const job = await admin.run("retrain");
  expect(job).toMatchObject({ state: "completed", outcome: "promoted", result: { method: "adapted" } });
  const [model, retired] = (await admin.get("/v1/models")).models;
  expect([await liveOf(admin), model.fate, retired.fate]).toEqual([job.result.model_version, "live", "retired"]);
  expect(model.scores).toMatchObject({ against: first, blind_only: true });
  expect(model.scores.lower_bound).toBeGreaterThan(0.1);
  // Of the 1,800 bills it saw only those that people coded, less the share set aside.
  expect(job.result.bills + model.scores.titles).toBeLessThanOrEqual(1500);

  const after = await admin.exported();
  const wasWaiting = (_, at) => before[at].status === "review";
  expect(after.filter((row, at) => !wasWaiting(row, at))).toEqual(before.filter((row, at) => !wasWaiting(row, at)));
  expect(new Set(after.filter(wasWaiting).map(({ model_version }) => model_version))).toEqual(new Set([model.version]));
  expect(after.filter(wasWaiting).filter(({ major }) => major === "12").length).toBeGreaterThan(10);
  expect((await admin.run("retrain")).outcome).toBe("nothing_new");
});

test("too few codes change nothing, and noise is rejected and kept with the reason", async () => {
  const { admin } = await startService();
  const first = await liveOf(admin);
  await admin.import(asCsv(teamBills(150, 2)));
  expect(await admin.run("retrain")).toMatchObject({
    outcome: "insufficient_evidence",
    message: expect.stringContaining("200"),
  });
  expect((await admin.get("/v1/models")).models).toHaveLength(1);

  const bills = teamBills(1500, 4);
  const majors = bills.map(({ major }) => major);
  shuffle(majors, seededRandom(1));
  await admin.import(asCsv(bills.map((bill, at) => ({ ...bill, major: majors[at], minor: null }))));
  const { outcome, message } = await admin.run("retrain");
  expect([outcome, await liveOf(admin)]).toEqual(["rejected", first]);
  expect((await admin.get("/v1/models")).models[0]).toMatchObject({ fate: "rejected", reason: message });
});

async function withSecondModel() {
  const service = await startService();
  const first = await liveOf(service.admin);
  const file = encodeModel((await trained(teamBills(900, 5))).model.parameters);
  const { version: second, fate } = await service.admin.post("/v1/models", file);
  expect([fate, await liveOf(service.admin)]).toEqual(["added", first]);
  return { ...service, first, second, file };
}

test("no request fails while models are promoted and rolled back, and each is answered by one model", async () => {
  const { admin, first, second, file } = await withSecondModel();
  const titles = Array(50).fill("To fund solar turbines for rural geothermal plans.");
  const answers = new Set();
  let isSwapping = true;
  const askers = [1, 2, 3].map(async () => {
    while (isSwapping) {
      const { model_version, results } = await admin.post("/v1/classify", { titles });
      for (const { predicted_major } of results) answers.add(`${model_version} ${predicted_major}`);
    }
  });
  for (let round = 0; round < 3; round++) {
    await admin.post(`/v1/models/${second}/promote`);
    expect(await liveOf(admin)).toBe(second);
    await admin.post("/v1/models/rollback", { reason: "Not yet." });
    expect(await liveOf(admin)).toBe(first);
  }
  isSwapping = false;
  await Promise.all(askers);
  expect(answers).toEqual(new Set([`${first} 8`, `${second} 7`]));
  expect((await admin.get("/v1/models")).models[0]).toMatchObject({ fate: "rolled_back", reason: "Not yet." });
  expect(await admin.refused("post", "/v1/models/rollback")).toMatch(/^409 /);
  expect((await admin.send("get", `/v1/models/${second}/file`)).bytes.equals(file)).toBe(true);
  expect(await admin.refused("post", "/v1/models", file.subarray(0, -1))).toMatch(/^400 .*damaged/);
});

test("accepted codes change only by a recode, after a preview of just that change", async () => {
  const { admin, second } = await withSecondModel();
  await admin.post("/v1/bills", { bills: easyBills(200) });
  await admin.code((await admin.get("/v1/bills?minor=806")).bills[0].bill_id, { major: "8" });
  const before = await admin.exported();
  const early = await admin.run("preview_recode");
  await admin.watch((await admin.post(`/v1/models/${second}/promote`)).rescore_job);
  expect(await admin.refused("post", "/v1/jobs", { type: "recode" })).toMatch(/^400 preview:/);
  expect(await admin.refused("post", "/v1/jobs", { type: "recode", preview: early.id })).toMatch(/^409 /);
  const preview = await admin.run("preview_recode");
  expect(await admin.exported()).toEqual(before);

  await admin.run("recode", { preview: preview.id });
  const after = await admin.exported();
  const changed = after.filter((row, at) =>
    ["status", "major", "minor"].some((name) => row[name] !== before[at][name]),
  );
  const listed = parseCsv(await admin.get(`/v1/jobs/${preview.id}/report`));
  expect(listed.map((row) => [row.bill_id, row.new_major])).toEqual(
    changed.map((row) => [row.bill_id, row.major ?? ""]),
  );
  expect(preview.result.major_changed).toBeGreaterThan(10);
  expect(after.filter(({ source }) => source === "coder")).toMatchObject([{ major: "8" }]);
});

test("with a codebook of its own a project has no model until it has trained one afresh", async () => {
  const { admin } = await startService();
  const names = { 3: "Care", 6: "Schools", 8: "Power & fuel", 10: "Roads" };
  await admin.put("/v1/codebook?name=ours", ["code", ...Object.values(names)].join("\n"));
  await admin.post("/v1/bills", { bills: easyBills(20) });
  expect((await admin.next()).bill).toMatchObject({ prediction: { reason: "no_model" }, model_version: null });
  expect(await admin.refused("post", "/v1/models", readFileSync(SMALL_MODEL))).toMatch(/^409 .*ours/);
  expect(await admin.refused("put", "/v1/codebook?name=pap-2014")).toMatch(/^409 .*lacks its code "Care"/);

  await admin.import(
    asCsv(inventedBills(1500, { seed: 3 }).map(({ title, major }) => ({ title, label: names[major] }))),
  );
  expect(await admin.run("retrain")).toMatchObject({ outcome: "promoted", result: { method: "afresh", accepted: 20 } });
  expect((await admin.get("/v1/bills?major=power %26 FUEL&source=machine")).bills.length).toBeGreaterThan(0);
  const wider = await admin.put("/v1/codebook?name=ours", ["code", ...Object.values(names), "Other"].join("\n"));
  expect(wider.majors).toHaveLength(5);
});

test("the schedule is weekly, makes up once for times missed, and can be changed or turned off", async () => {
  const off = await startService();
  const { retrain_schedule, next_retrain_at } = await off.admin.get("/v1/settings");
  expect([retrain_schedule.cron, new Date(next_retrain_at).getDay()]).toEqual(["0 3 * * 0", 0]);
  await off.close();
  skipMinutes(3 * 7 * 24 * 60);
  const { admin } = await startService({ folder: off.folder });
  const outcomes = async () => (await admin.get("/v1/jobs")).jobs.map(({ type, outcome }) => `${type} ${outcome}`);
  await expect
    .poll(outcomes, { timeout: 60_000 })
    .toEqual(["recalibrate insufficient_evidence", "retrain nothing_new"]);

  const schedule = (cron, timezone = "UTC") => ({ retrain_schedule: { cron, timezone } });
  expect((await admin.patch("/v1/settings", schedule("30 6 1 1 *", "Asia/Tokyo"))).next_retrain_at).toMatch(
    /-12-31T21:30:00/,
  );
  expect(await admin.refused("patch", "/v1/settings", schedule("weekly"))).toMatch(/^400 retrain_schedule.cron:/);
  expect(await admin.refused("patch", "/v1/settings", schedule("0 0 30 2 *"))).toMatch(/^400 retrain_schedule.cron:/);
  expect(await admin.refused("patch", "/v1/settings", schedule("0 3 * * 0", "Mars"))).toMatch(
    /^400 retrain_schedule.timezone:/,
  );
  expect((await admin.patch("/v1/settings", { retrain_schedule: null })).next_retrain_at).toBeNull();
});

test("two servers on one folder never retrain at once, and both take up the new model", async () => {
  const one = await startService();
  const two = await startService({ folder: one.folder });
  await two.admin.import(asCsv(teamBills(1500, 2)));
  const jobs = await Promise.all([one, two, one].map(({ admin }) => admin.run("retrain", { force: true })));
  const inTurn = jobs.toSorted((a, b) => a.started_at.localeCompare(b.started_at));
  expect(inTurn.slice(1).every((job, at) => job.started_at >= inTurn[at].finished_at)).toBe(true);
  await expect.poll(() => liveOf(two.admin), { timeout: 20_000 }).toBe(inTurn[0].result.model_version);
});

test("a running job shows progress and can be cancelled, and one that a shutdown stops goes on after it", async () => {
  const { admin, close, folder } = await startService();
  const file = asCsv(uncoded(teamBills(40_000, 6)));
  const [cancelled, waiting] = [
    await admin.post("/v1/imports", file),
    await admin.post("/v1/jobs", { type: "retrain" }),
  ];
  expect((await admin.post(`/v1/jobs/${waiting.id}/cancel`)).state).toBe("cancelled");
  expect((await admin.watch(cancelled, ({ progress }) => progress > 0.1)).state).toBe("running");
  await admin.post(`/v1/jobs/${cancelled.id}/cancel`);
  expect((await admin.watch(cancelled)).state).toBe("cancelled");
  expect((await admin.get("/v1/summary")).bills).toBeLessThan(40_000);

  const stopped = await admin.watch(await admin.post("/v1/imports", file), ({ state }) => state === "running");
  await close();
  const again = (await startService({ folder })).admin;
  expect(await again.watch(stopped)).toMatchObject({ state: "completed", attempts: 2 });
  expect((await again.get("/v1/summary")).bills).toBe(40_000);
  expect(await again.refused("post", `/v1/jobs/${stopped.id}/cancel`)).toMatch(/^409 /);
  await again.post("/v1/bills", { bills: hardBills(1) });
});

test("a recode that is cancelled reports just the codes that it changed", async () => {
  const { admin, second } = await withSecondModel();
  await admin.import(asCsv(uncoded(inventedBills(30_000, { blur: 0 }).map((bill, at) => ({ ...bill, bill_id: at })))));
  await admin.watch((await admin.post(`/v1/models/${second}/promote`)).rescore_job);
  const job = await admin.post("/v1/jobs", { type: "recode", preview: (await admin.run("preview_recode")).id });
  await admin.watch(job, ({ progress }) => progress > 0);
  await admin.post(`/v1/jobs/${job.id}/cancel`);
  const { state, result } = await admin.watch(job);
  const listed = parseCsv(await admin.get(`/v1/jobs/${job.id}/report`));
  expect([state, listed.length > 0]).toEqual(["cancelled", true]);
  expect(listed).toHaveLength(result.major_changed + result.minor_changed + result.to_review);
  expect((await admin.bill(listed.at(-1).bill_id)).model_version).toBe(second);
});

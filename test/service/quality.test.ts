import { expect, test } from "vitest";
import { asCsv } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";
import { easyBills, hardBills, otherThan, predictedFor, startService, workThrough } from "../support/service.ts";

const machine = ({ title }) => predictedFor(title).predicted_major;
const mixed = (count, seed) =>
  inventedBills(count, { seed, blur: 0.5 }).map(({ title }, at) => ({ title, bill_id: `b${seed}-${at}` }));

test.each([
  ["lowered", 0.95, (bill) => machine(bill)],
  ["raised", 0.9, (bill) => (predictedFor(bill.title).confidence < 0.93 ? otherThan(machine(bill)) : machine(bill))],
])(
  "the threshold is %s by what people find, for waiting and later bills but not accepted ones",
  async (outcome, target_accuracy, truth) => {
    const { admin } = await startService({ settings: { audit_share: 0.5, target_accuracy } });
    expect((await admin.run("recalibrate")).outcome).toBe("insufficient_evidence");
    await admin.post("/v1/bills", { bills: mixed(500, 1) });
    await workThrough(admin, (bill) => ({ major: truth(bill) }));
    await admin.post("/v1/bills", { bills: mixed(200, 2) });
    const [before, { recommended }] = [await admin.exported(), await admin.get("/v1/quality/thresholds")];

    const { result, ...job } = await admin.run("recalibrate");
    expect([job.outcome, result.threshold]).toEqual([outcome, recommended]);
    expect(result.accepted > 0).toBe(outcome === "lowered");
    const after = await admin.exported();
    expect(after.filter((row, at) => before[at].status === "accepted" && row.major !== before[at].major)).toEqual([]);
    const { results } = await admin.post("/v1/classify", { titles: mixed(300, 3).map(({ title }) => title) });
    const confidences = (test) => results.filter(test).map(({ confidence }) => confidence);
    expect(Math.min(...confidences(({ decision }) => decision === "accept"))).toBeGreaterThanOrEqual(recommended);
    expect(Math.max(...confidences(({ reason }) => reason === "low_confidence"))).toBeLessThan(recommended);
  },
);

test("the threshold control says how many bills will be left before it is applied", async () => {
  const { admin } = await startService({ settings: { target_accuracy: 0.95, bills_per_hour: 50 } });
  await admin.post("/v1/bills", { bills: mixed(400, 1) });
  const { points, set_by, recommended } = await admin.get("/v1/quality/thresholds");
  const point = points.find(({ threshold }) => threshold === 0.6);
  expect([set_by, recommended, point.coder_hours]).toEqual(["model", null, point.to_review / 50]);
  expect(point.to_review).toBeLessThan((await admin.get("/v1/summary")).awaiting.review);
  expect(await admin.patch("/v1/settings", { threshold: 0.6 })).toMatchObject({ threshold: 0.6, recalibrate: false });
  await admin.watch((await admin.get("/v1/jobs?type=rescore")).jobs[0]);
  expect((await admin.get("/v1/summary")).awaiting.review).toBe(point.to_review);
});

test("practice gives feedback and holds to the bar, and its answers enter no data", async () => {
  const { admin, user } = await startService();
  const [ann, bo] = [await user("Ann"), await user("Bo")];
  expect(await ann.refused("post", "/v1/practice")).toMatch(/^409 /);
  await admin.post("/v1/bills", { bills: easyBills(5) });
  await admin.import(asCsv(hardBills(10).map((bill) => ({ ...bill, major: 3, minor: 302 }))));
  const before = await admin.exported();

  async function practise(answers) {
    let set = await ann.post("/v1/practice");
    expect(JSON.stringify(set.items)).not.toMatch(/302|hard-/);
    for (const item of set.items.keys()) {
      expect(set.passed).toBeNull();
      set = await ann.post(`/v1/practice/${set.id}/answers`, { item, ...(answers[item] ?? { major: 3, minor: 302 }) });
    }
    return set;
  }
  const passing = await practise([{ major: 6 }, { major: 3, minor: 331 }]);
  expect(passing).toMatchObject({ size: 10, passed: true, major: { share: 0.9 }, minor: { share: 0.8 } });
  expect(passing.items[1].feedback).toMatchObject({ major_right: true, minor_right: false, key: { minor: "302" } });
  expect((await practise([{ major: 6 }, { major: 6 }])).passed).toBe(false);
  expect(await ann.post(`/v1/practice/${passing.id}/answers`, { item: 0, major: 3, minor: 302 })).toEqual(passing);
  expect(await bo.refused("get", `/v1/practice/${passing.id}`)).toMatch(/^404 /);
  expect([(await bo.get("/v1/practice")).sets.length, (await admin.get("/v1/practice")).sets.length]).toEqual([0, 2]);
  expect(await admin.exported()).toEqual(before);
  expect((await ann.get("/v1/review/progress")).total).toBe(0);
});

test("miscoded titles are found even after the live model has learned them, and leave the list when recoded", async () => {
  const { admin } = await startService();
  const sound = easyBills(1500).map((bill) => ({ ...bill, major: machine(bill) }));
  const [slip] = sound.toSorted((a, b) => predictedFor(b.title).confidence - predictedFor(a.title).confidence);
  slip.major = slip.major === "3" ? "6" : "3";
  const twin = { ...sound.find((bill) => bill !== slip), bill_id: "twin", major: "12" };
  await admin.import(asCsv([...sound, twin]));
  expect((await admin.run("retrain")).outcome).toBe("promoted");
  expect((await admin.run("find_miscoded")).result).toMatchObject({ suspects: 2, unjudged: 0 });
  const { suspects } = await admin.get("/v1/quality/miscoded");
  expect(suspects).toMatchObject([
    { kind: "two_codes", bill_ids: [expect.any(String), "twin"] },
    { kind: "model_disagrees", bill_ids: [slip.bill_id], model: { major: machine(slip) } },
  ]);

  await admin.post("/v1/batches", { bill_ids: suspects[0].bill_ids, major: "12", replace: true });
  await admin.code(slip.bill_id, { major: slip.major, note: "It is right as it is." });
  expect((await admin.get("/v1/quality/miscoded")).suspects).toEqual([]);
  expect((await admin.run("find_miscoded")).result.suspects).toBe(0);
});

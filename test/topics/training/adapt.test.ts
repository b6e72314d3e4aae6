import { expect, test } from "vitest";
import { evaluateTopicModel } from "../../../src/app/index.ts";
import { inventedBills, majorsOnly, SUBJECTS, trained, withCommittees } from "../../support/invented-bills.ts";

const HARD = { blur: 0.4 };
const { model: base } = await trained(withCommittees(inventedBills(3000, HARD)));
const general = inventedBills(3000, { ...HARD, seed: 2 });
const own = inventedBills(1500, { ...HARD, seed: 3 });
const scoresOf = (model, bills = general) => evaluateTopicModel(model, bills, { onWarning() {} });
const adapted = async (bills, options) => (await trained(bills, { base, ...options })).model;

test("learns new words, topics and subtopics, and keeps what the base knew", async () => {
  const untouched = structuredClone(base.parameters);
  const subjects = { ...SUBJECTS, 333: "psychiatry counselors anxiety", 402: "wheat barley orchards" };
  const model = await adapted(inventedBills(400, { subjects, seed: 4 }));
  const titles = ["To fund psychiatry counselors for anxiety", "To fund wheat and barley orchards"];
  expect(model.classify(titles).map(({ predicted_minor }) => predicted_minor)).toEqual(["333", "402"]);
  expect((await scoresOf(model)).accuracy).toBeGreaterThan((await scoresOf(base)).accuracy - 0.02);
  expect((await scoresOf(model, withCommittees(general))).accuracy).toBeGreaterThan(0.9);
  expect(model.training).toMatchObject({ bills: 3400, base_bills: 3000 });
  expect(base.parameters).toEqual(untouched);
});

test.each([
  ["one bill", own.slice(0, 1)],
  ["twenty bills", own.slice(0, 20)],
  ["one topic", own.filter(({ major }) => major === "3")],
  ["only easy bills", inventedBills(500, { blur: 0, noise: 0, seed: 5 })],
  ["only hard bills", own.filter((bill) => base.classify([bill.title])[0].decision === "review")],
  ["careless codes", inventedBills(600, { noise: 0.7, seed: 6 })],
])("acceptance does not loosen on %s", async (_name, bills) => {
  const model = await adapted(bills);
  expect(model.acceptance().threshold ?? 1).toBeGreaterThanOrEqual(base.acceptance().threshold);
  const { accepted } = await scoresOf(model);
  expect(accepted.accuracy ?? 1).toBeGreaterThan((await scoresOf(base)).accepted.accuracy - 0.015);
});

test("a team whose codes the model keeps missing gets a stricter one", async () => {
  const theirs = (seed) => inventedBills(1500, { ...HARD, noise: 0.25, seed });
  const [before, after] = [await scoresOf(base, theirs(8)), await scoresOf(await adapted(theirs(7)), theirs(8))];
  expect(before.accepted.accuracy).toBeLessThan(0.8);
  expect(after.accepted.accuracy ?? 1).toBeGreaterThan(0.87);
  expect(after.calibration_error).toBeLessThan(before.calibration_error);
});

test("a base with no subtopics or context gains them from the team's bills", async () => {
  const model = await adapted(withCommittees(own), { base: (await trained(majorsOnly(general))).model });
  expect(model.acceptance({ require: "both" })).toMatchObject({
    minor_threshold: expect.any(Number),
    context_threshold: expect.any(Number),
  });
});

test("context and subtopics that a lopsided batch brings do not loosen acceptance", async () => {
  const { model: plain } = await trained(majorsOnly(inventedBills(3000, HARD)));
  const easyHealth = withCommittees(inventedBills(1600, { blur: 0, noise: 0, seed: 9 })).filter(
    ({ major }) => major === "3",
  );
  const model = await adapted(easyHealth, { base: plain });
  const { context_threshold, minor_threshold } = model.acceptance();
  expect(context_threshold).toBeGreaterThanOrEqual(plain.acceptance().threshold);
  expect(minor_threshold).toBeGreaterThanOrEqual(0.8);
  expect(
    (
      await scoresOf(
        model,
        general.map((bill) => ({ ...bill, committees: "HSIF" })),
      )
    ).accepted.accuracy,
  ).toBeGreaterThan(0.88);
  const [untaught] = model.classify(["To fund rural airports, airlines, runways and aviation for local pilots"], {
    require: "both",
  });
  expect(untaught).toMatchObject({ predicted_major: "10", reason: "low_minor_confidence" });
});

test("the base's own titles are no evidence for calibration", async () => {
  const { model: small } = await trained(own.slice(0, 190));
  expect((await adapted(own.slice(0, 220), { base: small })).acceptance().warning).toMatch(/tested on 30 distinct/);
});

test("what tightens a title alone tightens a title with context", async () => {
  const model = await adapted(inventedBills(1500, { ...HARD, noise: 0.25, seed: 7 }));
  expect(model.acceptance().context_threshold ?? 1).toBeGreaterThan(base.acceptance().context_threshold + 0.1);
});

test("a base with no codebook takes new labels", async () => {
  const plain = (bills) => bills.map(({ title, major }) => ({ title, major }));
  const farming = inventedBills(60, { subjects: { 402: "wheat barley orchards" }, noise: 0 }).map(({ title }) => ({
    title,
    major: "Farms",
  }));
  const model = await adapted([...farming, ...plain(own)], { base: (await trained(plain(general))).model });
  expect(
    model.classify(["wheat and barley", "vaccines for influenza"]).map(({ predicted_major }) => predicted_major),
  ).toEqual(["Farms", "3"]);
});

test("a codebook that is not the base's is refused", async () => {
  await expect(adapted(own, { codebook: "pap-legacy" })).rejects.toThrow(/base model codes in pap-2014/);
});

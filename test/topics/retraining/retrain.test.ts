import { describe, expect, test } from "vitest";
import { seededRandom, shuffle } from "../../../src/learn/random.ts";
import { hashTitle } from "../../../src/text/title-hash.ts";
import { Tokenizer } from "../../../src/text/tokenizer.ts";
import { retrain } from "../../../src/topics/retraining/retrain.ts";
import { isSetAside } from "../../../src/topics/retraining/set-aside.ts";
import { TopicModel } from "../../../src/topics/topic-model.ts";
import {
  inventedBills,
  isAccepted,
  majorsOnly,
  SUBJECTS,
  shareOf,
  trained,
  withCommittees,
} from "../../support/invented-bills.ts";

const baseBills = inventedBills(1500);
const { model: base } = await trained(baseBills);
const subjects = { ...SUBJECTS, 402: "wheat barley orchards ranchers" };
const team = inventedBills(1500, { subjects, seed: 2 });

const hashOf = ({ title }) => hashTitle(new Tokenizer().normalise(title));
const isAside = (bill) => isSetAside(hashOf(bill));
const titlesIn = (bills) => new Set(bills.map(hashOf)).size;
const aside = team.filter(isAside);
const others = team.filter((bill) => !isAside(bill));

function run(bills, options = {}) {
  return retrain(
    bills.map((bill) => ({ blind: false, picked: false, ...bill })),
    {
      codebook: base.codebook,
      live: base,
      base: base.parameters,
      spareJudge: async () => base.parameters.ensemble,
      warn() {},
      onProgress() {},
      ...options,
    },
  );
}

function shuffled(items) {
  const copy = [...items];
  shuffle(copy, seededRandom(9));
  return copy;
}

function corrupted(bills, share) {
  const dealt = shuffled(bills.slice(0, share * bills.length));
  return bills.map((bill, index) => ({ ...(dealt[index] ?? bill), title: bill.title }));
}

const result = await run(team);

test("promotes a candidate that learned a new topic, on scores that can be recounted", () => {
  const accuracyOf = (model) => shareOf(aside, (bill) => model.classify([bill])[0].predicted_major === bill.major);
  const [candidate, live] = [accuracyOf(new TopicModel(result.candidate)), accuracyOf(base)];
  expect(result).toMatchObject({ outcome: "promoted", method: "adapted", bills: others.length });
  expect(result.scores).toMatchObject({ titles: aside.length, candidate_accuracy: candidate, live_accuracy: live });
  expect(result.scores.difference).toBeCloseTo(candidate - live, 10);
  expect(result.scores.lower_bound).toBeGreaterThan(0.05);
  expect(result.reason).toContain(
    `On ${aside.length} held-out titles the candidate scored ${(100 * candidate).toFixed(1)}%`,
  );
});

test("gives the same result in any order, even with twins that disagree", async () => {
  const twins = team
    .slice(0, 600)
    .map((bill, index) => ({ ...bill, major: "6", minor: null, picked: index % 2 === 0 }));
  expect(await run(shuffled([...team, ...twins]))).toEqual(await run([...team, ...twins]));
});

describe("the test titles", () => {
  test("are never learned, and count once however they are spelled", async () => {
    const twins = team.map((bill) => ({ ...bill, title: `A bill ${bill.title.toUpperCase()}` }));
    const { candidate, scores } = await run([...team, ...twins]);
    expect(new TopicModel(candidate).hasSeen(aside.map(({ title }) => title))).not.toContain(true);
    expect(scores.titles).toBe(aside.length);
  });

  test("leave out those that the live model or the base was trained on", async () => {
    const { model: live } = await trained([...others, ...aside.slice(0, 50)]);
    expect((await run([...team, ...baseBills], { live })).scores.titles).toBe(aside.length - 50);
  });

  test.each([
    [199, { blind_only: false, titles: aside.length }],
    [200, { blind_only: true, titles: 200 }],
  ])("are the blind ones alone from 200 on: %i", async (count, scores) => {
    const blind = aside.slice(0, count).map((bill) => ({ ...bill, blind: true }));
    expect((await run([...team, ...blind])).scores).toMatchObject(scores);
  });

  test("are scored through the crosswalk when their codes are legacy", async () => {
    const immigration = inventedBills(1500, { subjects: { ...SUBJECTS, 900: "visas refugees asylum" }, seed: 3 });
    const legacy = immigration.map((bill) => ({
      ...bill,
      ...(bill.major === "9" && { major: "5", minor: "530" }),
      codebook: "pap-legacy",
    }));
    const { candidate, scores } = await run(legacy);
    expect(new TopicModel(candidate).classify(["To study visas for refugees"])[0].predicted_major).toBe("9");
    expect(scores.difference).toBeGreaterThan(0.07);
  });
});

describe("insufficient evidence", () => {
  test("is said before any training, with what is missing", async () => {
    const steps = [];
    const seen = titlesIn(baseBills.filter(isAside));
    expect(
      await run([...others, ...aside.slice(0, 150), ...baseBills], { onProgress: (done) => steps.push(done) }),
    ).toEqual({
      outcome: "insufficient_evidence",
      reason:
        `The test has 150 held-out titles and needs 200; ${seen} more were left out for being in a model's training. ` +
        "Code about 200 more bills with new titles.",
    });
    expect(steps).toEqual([0]);
  });

  test.each([
    ["no codes", [], /has 0 held-out titles.*about 800 more/],
    ["199 titles, many times over", [...others, ...Array(5).fill(aside.slice(0, 199)).flat()], /has 199 held-out/],
    ["one topic", team.map((bill) => ({ ...bill, major: "3", minor: null })), /at least two topics/],
    ["nothing left to train on", aside, /at least two topics/],
  ])("%s", async (_name, bills, reason) => {
    for (const models of [{}, { live: null, base: null }]) {
      expect(await run(bills, models)).toEqual({
        outcome: "insufficient_evidence",
        reason: expect.stringMatching(reason),
      });
    }
  });
});

describe("rejects", () => {
  test("a candidate that is worse than the live model", async () => {
    const { model: live } = await trained(inventedBills(3000, { subjects, seed: 4 }));
    const { outcome, reason } = await run([...others.filter(({ major }) => major !== "4"), ...aside], { live });
    expect([outcome, reason]).toEqual(["rejected", expect.stringMatching(/not above the limit of -1.00\.$/)]);
  });

  test.each([
    ["a live model", {}],
    ["none", { live: null, base: null }],
  ])("shuffled codes, with %s", async (_name, models) => {
    const { outcome, reason } = await run(corrupted(team, 1), models);
    expect([outcome, reason]).toEqual(["rejected", expect.stringContaining("does not clearly beat")]);
  });

  test.each([0.3, 0.6])("codes of which %f are shuffled, as they would stop all acceptance", async (share) => {
    const { outcome, reason } = await run(corrupted(inventedBills(4000, { seed: 5 }), share));
    expect([outcome, reason]).toEqual(["rejected", expect.stringContaining("nearly every bill to review")]);
  });
});

test("honest codes that are nearly all one topic can be promoted", async () => {
  const health = inventedBills(3000, { subjects: { 302: SUBJECTS[302], 331: SUBJECTS[331] }, seed: 6 });
  expect((await run([...health, ...team.slice(0, 200)])).outcome).toBe("promoted");
});

test("a team's own codebook gets a first model that accepts bills", async () => {
  const majors = ["3", "4", "6", "8", "10"].map((code) => ({ code: `T${code}`, name: `Theme ${code}`, minors: [] }));
  const own = team.map(({ title, major }) => ({ title, major: `T${major}`, codebook: "themes", picked: true }));
  const first = await run(own, { codebook: { name: "themes", scheme: null, majors }, live: null, base: null });
  expect(first).toMatchObject({
    outcome: "promoted",
    method: "afresh",
    scores: { live_accuracy: null, difference: null, lower_bound: null },
  });
  expect(shareOf(new TopicModel(first.candidate).classify(aside), isAccepted)).toBeGreaterThan(0.5);
});

describe("a corpus larger than the base's", () => {
  const large = inventedBills(2400, { seed: 7 });

  test("is trained afresh, and keeps the base's scope and acceptance settings", async () => {
    const scope = { ...base.parameters.scope, newPhrases: ["drone"], oddWords: ["my"] };
    const strict = { ...base.parameters, scope, acceptance: { ...base.parameters.acceptance, targetAccuracy: 0.95 } };
    const { method, candidate, bills } = await run(large, { base: strict, live: new TopicModel(strict) });
    expect(method).toBe("afresh");
    expect(candidate).toMatchObject({
      scope,
      acceptance: { targetAccuracy: 0.95 },
      training: { bills, base_bills: 0 },
    });
  });

  test.each([
    ["subtopics", majorsOnly(large)],
    ["one of its majors", inventedBills(3600, { seed: 7 }).filter(({ major }) => major !== "6")],
    ["a random sample", large.map((bill) => ({ ...bill, picked: true }))],
  ])("is adapted when it lacks %s", async (_name, bills) => {
    expect((await run(bills)).method).toBe("adapted");
  });

  test("is adapted when it lacks the context that the base uses", async () => {
    const { parameters } = (await trained(withCommittees(baseBills))).model;
    expect((await run(large, { base: parameters })).method).toBe("adapted");
    expect((await run(withCommittees(large), { base: parameters })).method).toBe("afresh");
  });
});

test("progress rises to 1, and a throw at any step cancels", async () => {
  const steps = [];
  await run(team, { onProgress: (done) => steps.push(done) });
  expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  expect(steps.at(-1)).toBe(1);
  for (const step of new Set(steps)) {
    const onProgress = (done) => {
      if (done === step) throw new Error("cancelled");
    };
    await expect(run(team, { onProgress })).rejects.toThrow("cancelled");
  }
});

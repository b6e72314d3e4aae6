import { expect, test } from "vitest";
import { evaluateTopicModel } from "../../src/app/index.ts";
import { calibrationError, coverageAt } from "../../src/topics/evaluation/scores.ts";
import { inventedBills, trained } from "../support/invented-bills.ts";

const subjects = {
  331: "vaccines influenza hygiene",
  505: "wages overtime payroll",
  900: "visas asylum aliens",
  1308: "daycare nannies toddlers",
};
const bills = inventedBills(600, { subjects, blur: 0, noise: 0 });
const { model } = await trained(bills);
const about = (minor) => `To study the ${subjects[minor]} of the nation at large`;

async function scoresOf(rows, judge = model) {
  const warnings = [];
  return { ...(await evaluateTopicModel(judge, rows, { onWarning: (message) => warnings.push(message) })), warnings };
}

test("gives the scores worked out by hand", async () => {
  const scores = await scoresOf([
    { ...bills.find(({ major }) => major === "3"), minor: null },
    { title: about(331), major: "Health", minor: 331 },
    { title: about(331), major: 5, minor: 505 },
    { title: about(505), major: 5, minor: 503 },
    { title: "", major: 5 },
    { title: about(505), major: null },
  ]);
  expect(scores).toMatchObject({
    bills: 5,
    accuracy: 3 / 5,
    unseen: { bills: 4, accuracy: 2 / 4 },
    accepted: { bills: 4, coverage: 4 / 5, accuracy: 3 / 4 },
    classifiers: { svm: 3 / 5, maxent: 3 / 5, naive_bayes: 3 / 5, char_ngram: 3 / 5 },
    confusion: {
      codes: ["3", "5"],
      matrix: [
        [2, 0],
        [1, 1],
      ],
      unlabelled: [0, 1],
    },
    topics: [
      { code: "3", name: "Health", support: 2, precision: 2 / 3, recall: 1, f1: 0.8 },
      { code: "5", name: "Labor", support: 3, precision: 1, recall: 1 / 3, f1: 0.5 },
    ],
    macro_f1: 0.65,
    minor: { bills: 3, accuracy: 1 / 3 },
  });
  expect(scores.agreement[0]).toMatchObject({ votes: 4, exactly: { bills: 4, accuracy: 3 / 4 } });
  expect(scores.agreement[4]).toMatchObject({
    votes: 0,
    exactly: { bills: 1, accuracy: 0 },
    at_least: { coverage: 1, accuracy: 3 / 5 },
  });
});

test("scores legacy codes through the crosswalk, with no credit for a merely possible major", async () => {
  const legacy = [
    { title: about(900), major: 5, minor: 530 },
    { title: about(1308), major: 5, minor: 508 },
    { title: about(900), major: 5, minor: 505 },
    { title: about(1308), major: 13 },
  ].map((bill) => ({ ...bill, codebook: "pap-legacy" }));
  expect(await scoresOf(legacy)).toMatchObject({
    codebook: "pap-legacy",
    accuracy: 3 / 4,
    minor: { bills: 3, accuracy: 2 / 3 },
  });
});

test("one legacy row does not merge the majors of the current rows", async () => {
  const rows = [
    { title: about(900), major: 5, codebook: "pap-2014" },
    { title: about(900), major: 5, codebook: "pap-legacy" },
  ];
  expect(await scoresOf(rows)).toMatchObject({
    accuracy: 1 / 2,
    warnings: [expect.stringMatching(/mix two codebooks/)],
  });
});

test("scores a legacy model on current codes", async () => {
  const { model: legacy } = await trained(bills, { codebook: "pap-legacy" });
  const current = [
    { title: about(900), major: 9 },
    { title: about(331), major: 9 },
  ].map((bill) => ({ ...bill, codebook: "pap-2014" }));
  expect((await scoresOf(current, legacy)).accuracy).toBe(1 / 2);
});

test("warns when the model was trained on the bills", async () => {
  expect(await scoresOf(bills)).toMatchObject({
    unseen: { bills: 0, accuracy: null },
    warnings: [expect.stringMatching(/trained on the titles of 600/)],
  });
});

test("a label that a model with no codebook never saw counts against it", async () => {
  const { model: plain } = await trained(bills.map(({ title, major }) => ({ title, major })));
  const scores = await scoresOf(
    [
      { title: about(331), major: "03" },
      { title: about(331), major: "Sport" },
    ],
    plain,
  );
  expect(scores).toMatchObject({ accuracy: 1 / 2, warnings: [expect.stringMatching(/never saw 1 label.*Sport/)] });
});

test("coverage and calibration error", () => {
  const ranked = [0.95, 0.95, 0.95, 0.55, 0.55].map((confidence, rank) => ({
    confidence,
    right: rank !== 1 && rank !== 4,
  }));
  expect([1, 0.75, 0.6].map((accuracy) => coverageAt(accuracy, ranked))).toEqual([1 / 5, 4 / 5, 1]);
  expect(calibrationError(ranked)).toBeCloseTo((0.85 + 0.1) / 5, 10);
});

test("twins are one trial in the reliability diagram too", async () => {
  const { reliability } = await scoresOf(Array(50).fill({ title: about(331), major: 3 }));
  expect(reliability).toMatchObject([{ cases: 50, observed: 1, low: expect.closeTo(0.2065, 3), high: 1 }]);
});

test("warns that an unseen title of a Congress that it trained on may be a known bill cut short", async () => {
  const dated = bills.map((bill, at) => ({ ...bill, bill_id: `118-HR-${at + 1}` }));
  const { model } = await trained(dated);
  const warningsWith = async (bill_id) =>
    (
      await scoresOf([...dated.slice(1, 9), { bill_id, title: dated[0].title.slice(0, -3), major: 3 }], model)
    ).warnings.join();
  expect(await warningsWith("118-HR-1")).toMatch(/flattered too: it has 1 bill from/);
  expect(await warningsWith("119-HR-1")).not.toMatch(/flattered/);
});

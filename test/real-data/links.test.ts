import { expect, test } from "vitest";
import { congressFolder, quiet } from "../../bench/data.ts";
import { dayOf, evaluateLinks, loadCongress, prepareLinks } from "../../src/app/index.ts";
import { refusal } from "../formats/files/scratch.ts";
import { copiedOn } from "../support/cut-records.ts";

const [history, subject] = await Promise.all([111, 112].map((number) => loadCongress(congressFolder(number), quiet)));

test("deleting everything after the day changes no score in a real Congress", async () => {
  const asOf = "2011-06-30";
  const answers = [];
  for (const congress of [subject, copiedOn(subject, dayOf(asOf))]) {
    const outlook = await prepareLinks([history, congress], { ...quiet, asOf });
    answers.push(JSON.stringify([outlook.pairs(), outlook.pairs({ successfulOnly: true }), outlook.signers("HR1000")]));
  }
  expect(answers[0].length).toBeGreaterThan(1e7);
  expect(answers[1] === answers[0]).toBe(true);
});

test("the baselines agree with pandas and scikit-learn, and the shipped model beats them on a Congress it never saw", async () => {
  const scores = await evaluateLinks([114, 115].map(congressFolder), { ...quiet, model: "shipped" });
  expect(scores.popularity).toMatchObject({
    auc: expect.closeTo(0.61439, 5),
    precision_at_20: expect.closeTo(0.21121, 5),
  });
  expect(scores.pagerank).toMatchObject({
    auc: expect.closeTo(0.64396, 5),
    precision_at_20: expect.closeTo(0.21934, 5),
  });
  expect(scores.adamic_adar).toMatchObject({
    auc: expect.closeTo(0.70475, 5),
    precision_at_20: expect.closeTo(0.3024, 4),
  });
  expect(scores.past_cosponsors.recall_at_20).toBeCloseTo(0.18056, 5);

  const unseen = await evaluateLinks([history, subject], { ...quiet, model: "shipped" });
  expect(unseen.training.congresses).not.toContain(112);
  expect(unseen.auc).toBeGreaterThan(0.79);
  expect(unseen.supervised_walk.auc).toBeGreaterThan(0.73);
  expect(unseen.recall_at_20).toBeGreaterThan(0.32);
});

test("the 118th, which has no signature dates, is refused", async () => {
  expect(await refusal(evaluateLinks(congressFolder(118), quiet))).toMatch(/118 lacks signature dates/);
});

import * as fc from "fast-check";
import { expect, it } from "vitest";
import { termOf } from "../../../src/network/days.ts";
import { withoutUndated } from "../../../src/network/passage/evaluation/ablations.ts";
import { evaluateForecast } from "../../../src/network/passage/evaluation/evaluate.ts";
import { repeatedScores, scoresOf } from "../../../src/network/passage/evaluation/scores.ts";
import { PassageForecaster } from "../../../src/network/passage/forecaster.ts";
import { cutAfter, inventedCongress, trainedOn, withBills } from "../../support/passage.ts";

const naming = (_, at) => (at % 10 === 0 ? { title: `To name building ${at} as the Example Building.` } : {});
const [previous, congress] = [198, 199].map((number) => withBills(inventedCongress(number, { bills: 1500 }), naming));
const evaluate = (congresses, options) => evaluateForecast(congresses, { day: 30, quick: true, seed: 1, ...options });
const model = trainedOn([previous]);
const evaluation = evaluate([previous, congress], { quick: false });

it("scores the forecasts of the bills still pending, by a model of the history alone", () => {
  const pending = new PassageForecaster(model, [previous, congress])
    .afterDays(30)
    .filter(({ status }) => status !== "passed");
  const winners = new Set(congress.bills.filter((bill) => bill.passed_house).map((bill) => bill.bill_id));
  const scores = scoresOf(
    pending.map(({ probability }) => probability),
    pending.map(({ bill_id }) => Number(winners.has(bill_id))),
  );
  expect(pending.length).toBeLessThan(1500);
  expect(evaluation).toMatchObject({ ...scores, bills: pending.length, trained_on_subject: false });
  expect(evaluation.without_commemorative.bills).toBe(pending.filter(({ bill_id }) => !bill_id.endsWith("1")).length);
  expect(evaluation.brier).toBeLessThan(evaluation.base_rate.brier);
  expect(evaluation.always_fails.brier).toBeCloseTo(evaluation.passed / evaluation.bills);
});

it("credits committee roles, which matter in the invented records, and not topics, which do not", () => {
  expect(evaluation.without_referrals_and_rosters.gain_intervals.auc.low).toBeGreaterThan(0);
  expect(evaluation.without_topics.gain_intervals.auc.low).toBeLessThan(0);
});

it("scores without referrals and rosters as if the records never had them", () => {
  const { auc, brier } = evaluate([previous, congress].map(withoutUndated));
  expect(evaluation.without_referrals_and_rosters).toMatchObject({ auc, brier });
});

it("says first that a model has seen the Congress that it is scored on", () => {
  const { trained_on_subject, notes, ablation_method } = evaluate([previous], { model });
  expect([trained_on_subject, ablation_method]).toEqual([true, "withheld"]);
  expect(notes[0]).toMatch(/^NOT A FAIR TEST/);
  expect(notes.join()).toContain("baselines were fitted on these very bills");
});

it("scores laws only where they are all recorded", () => {
  expect(evaluation.law.laws).toBeGreaterThan(0);
  const { law, notes } = evaluate([withBills(congress, (bill) => ({ passed_senate: bill.passed_house }))], { model });
  expect(law).toBeNull();
  expect(notes.join()).toContain("law is not scored");
});

it.each([
  [cutAfter(congress, termOf(199).first + 500), 0, /unfinished/],
  [withBills(congress, () => ({ passed_house_date: null })), 0, /no date/],
  [congress, 800, /earlier day/],
  [congress, 1.5, /whole number/],
])("refuses what it cannot score fairly (%#)", (records, day, message) => {
  expect(() => evaluate([records], { model, day })).toThrow(message);
});

it("scores a resample as it would the repeated cases themselves", async () => {
  const one = fc.record({ probability: fc.constantFrom(0.1, 0.3, 0.8), outcome: fc.nat(1), cluster: fc.nat(3) });
  const check = (cases, times) => {
    const repeated = cases.flatMap((item) => new Array(times[item.cluster]).fill(item));
    const expected = scoresOf(
      repeated.map(({ probability }) => probability),
      repeated.map(({ outcome }) => outcome),
    );
    fc.pre(!Number.isNaN(expected.auc));
    const scores = repeatedScores(
      cases.toSorted((a, b) => b.probability - a.probability),
      times,
    );
    for (const name in expected) expect(scores[name]).toBeCloseTo(expected[name], 10);
  };
  await fc.assert(fc.property(fc.array(one, { minLength: 5 }), fc.array(fc.nat(3), { minLength: 4 }), check), {
    seed: 1,
  });
});

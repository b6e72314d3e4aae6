import { expect, it } from "vitest";
import { termOf } from "../../../src/network/days.ts";
import { cautionsOn } from "../../../src/network/passage/cautions.ts";
import { docketReader } from "../../../src/network/passage/docket.ts";
import { evaluateForecast } from "../../../src/network/passage/evaluation/evaluate.ts";
import { PassageForecaster } from "../../../src/network/passage/forecaster.ts";
import { observerOf } from "../../../src/network/passage/situation.ts";
import { cutAfter, inventedCongress, trainedOn, withBills } from "../../support/passage.ts";

const [previous, congress] = [198, 199].map((number) => inventedCongress(number));
const model = trainedOn([previous]);
const { first, last } = termOf(199);
const ZEROED = { passed_house: false, passed_house_date: null, became_law: false, became_law_date: null };
const blanked = (records, isBlank) =>
  withBills(records, (bill, at) => (isBlank(bill, at) ? { ...ZEROED, outcome_unknown: true } : {}));
const halfBlank = (records) => blanked(records, (_, at) => at % 2 === 1);
const forecastsOn = (day, ...congresses) => new PassageForecaster(model, congresses).asOf(day);

it("learns no failure from a bill with no outcome", () => {
  const warnings = [];
  const isMarked = (_, at) => at % 6 === 1;
  const marked = (records) =>
    withBills(records, (bill, at) => (isMarked(bill, at) ? { title: `${bill.title} Unheard` } : {}));
  const learned = trainedOn([blanked(marked(previous), isMarked)], (warning) => warnings.push(warning));
  expect(learned.training.bills).toBe(583);
  expect(warnings).toContain("Left out: 117 H.R. bills of Congress 198 with no passed_house.");
  expect(learned.terms.slopes.title[learned.terms.lists.words.names.indexOf("unheard")]).toBe(0);
});

it("expects as many passages after learning from half of the outcomes", () => {
  const expected = (learned) =>
    new PassageForecaster(learned, [congress], ["passages"])
      .afterDays(0)
      .reduce((sum, one) => sum + one.probability, 0);
  const zeroed = withBills(previous, (_, at) => (at % 2 === 1 ? ZEROED : {}));
  expect(expected(trainedOn([halfBlank(previous)])) / expected(trainedOn([zeroed]))).toBeGreaterThan(1.5);
});

it("scores only the bills that have an outcome", () => {
  const evaluate = (records) => evaluateForecast([records], { model, day: 0, quick: true, seed: 1 });
  const pending = congress.bills.filter(
    (bill, at) => at < 700 && at % 2 === 0 && bill.passed_house_date !== bill.introduced,
  );
  expect(evaluate(halfBlank(congress))).toMatchObject({
    bills: pending.length,
    notes: expect.arrayContaining(["Left out: 350 H.R. bills of Congress 199 with no passed_house."]),
  });
  expect(() => evaluate(blanked(congress, () => true))).toThrow(/passed_house is missing for all/);
});

it("does not read the House's pace where many outcomes are missing", () => {
  const half = halfBlank(congress);
  expect(forecastsOn(first + 400, half)).toEqual(new PassageForecaster(model, [half], ["passages"]).asOf(first + 400));
});

it("foretells nothing from later passages that were blanked", () => {
  const day = first + 300;
  const cut = blanked(congress, (bill) => bill.passed_house_date > day);
  expect(forecastsOn(day, cut)).toEqual(forecastsOn(day, congress));
});

it("takes no history from a Congress whose outcomes were erased", () => {
  for (const past of [blanked(previous, () => true), withBills(previous, () => ZEROED)]) {
    expect(forecastsOn(first + 50, past, congress)).toEqual(forecastsOn(first + 50, congress));
  }
});

it("counts no bill of the last Congress that has no outcome", () => {
  const half = halfBlank(previous);
  const retitled = withBills(half, (bill) => (bill.outcome_unknown ? { title: "", topic: null, committees: [] } : {}));
  const chances = (past) => forecastsOn(first + 50, past, congress).map(({ probability }) => probability);
  expect(chances(retitled)).toEqual(chances(half));
});

it("says where a failure is only the end of the term", () => {
  const blank = blanked(congress, () => true);
  expect(cautionsOn(model, [blank], forecastsOn(last, blank)).join()).toContain("For 700 bills with no passed_house");
  const { notes } = evaluateForecast([congress], { model, day: 100, quick: true, seed: 1 });
  const late = congress.bills.filter((bill, at) => at < 700 && !bill.passed_house && bill.introduced + 100 >= last);
  expect(notes.join()).toContain(`For ${late.length} scored bills the term had ended`);
});

it("does not take a mistyped year for the end of a Congress", () => {
  const cut = cutAfter(congress, first + 500);
  const signatures = [...cut.signatures, { ...cut.signatures[0], date: last + 3000 }];
  expect(() => trainedOn([{ ...cut, signatures }])).toThrow(/unfinished/);
});

it("does not take the bills with no sponsor for one person's", () => {
  const docket = docketReader(model.lexicon)(withBills(congress, () => ({ sponsor_id: null })));
  const counts = [];
  observerOf(docket, null)([{ bill: 50, day: last - 1 }], ({ cohorts }) => counts.push(cohorts.sponsor.bills));
  expect(counts).toEqual([1]);
});

it("cites no record for a sponsor who is not named", () => {
  const unnamed = withBills(congress, () => ({ sponsor_id: null }));
  const groups = forecastsOn(first + 300, unnamed).flatMap(({ reasons }) => reasons.map(({ group }) => group));
  expect(groups).toContain("time");
  expect(groups).not.toContain("sponsor_record");
});

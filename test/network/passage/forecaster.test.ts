import { describe, expect, it } from "vitest";
import { sumOf } from "../../../src/learn/arrays.ts";
import { areaUnderCurve } from "../../../src/learn/ranking.ts";
import { isoDateOf, termOf } from "../../../src/network/days.ts";
import { cautionsOn } from "../../../src/network/passage/cautions.ts";
import { PassageForecaster } from "../../../src/network/passage/forecaster.ts";
import { cutAfter, inventedCongress, trainedOn, withBills } from "../../support/passage.ts";

const [older, previous, congress] = [197, 198, 199].map((number) => inventedCongress(number, { bills: 1500 }));
const model = trainedOn([older, previous]);
const forecaster = new PassageForecaster(model, [previous, congress]);
const { first, last } = termOf(199);
const records = new Map(congress.bills.map((bill) => [bill.bill_id, bill]));
const houseBills = congress.bills.filter(({ bill_id }) => bill_id.includes("-HR-"));
const law = houseBills.find((bill) => bill.became_law && bill.introduced > first + 200);
const failure = houseBills.find((bill) => !bill.passed_house && bill.introduced > first + 200);

describe("a day's forecasts", () => {
  const day = first + 300;
  const forecasts = forecaster.asOf(day);

  it("cover the H.R. bills introduced by then, and are certain of those that have passed", () => {
    const known = houseBills.filter(({ introduced }) => introduced <= day);
    expect(forecasts.map(({ bill_id }) => bill_id)).toEqual(known.map(({ bill_id }) => bill_id));
    for (const [at, { probability, law_probability, status }] of forecasts.entries()) {
      const hasPassed = known[at].passed_house && known[at].passed_house_date <= day;
      expect([status, probability === 1]).toEqual([hasPassed ? "passed" : "pending", hasPassed]);
      expect(law_probability).toBeGreaterThan(0);
      expect(law_probability).toBeLessThanOrEqual(probability);
    }
  });

  it("rank the pending ones", () => {
    const chances = forecasts.filter(({ status }) => status === "pending").map(({ probability }) => probability);
    expect(forecaster.pending(day).map(({ probability }) => probability)).toEqual(chances.sort((a, b) => b - a));
  });

  it("give reasons that are true of the bill and point the way that the records were made", () => {
    const chairs = new Set(
      congress.seats.filter((seat) => seat.title === "Chair").map((seat) => seat.committee_id + seat.legislator_id),
    );
    const reasons = forecasts.flatMap(({ bill_id, reasons }) =>
      reasons.map((reason) => ({ ...reason, bill: records.get(bill_id) })),
    );
    const saying = (text) => reasons.filter((reason) => reason.text === text);
    const ofChairs = saying("the sponsor chairs a committee that has the bill");
    const ofMinority = saying("the sponsor is in the minority");
    expect(Math.min(ofChairs.length, ofMinority.length)).toBeGreaterThan(5);
    expect(ofChairs.every(({ bill, effect }) => effect > 0 && chairs.has(bill.committees[0] + bill.sponsor_id))).toBe(
      true,
    );
    expect(ofMinority.every(({ effect }) => effect < 0)).toBe(true);
  });
});

describe("one bill over time", () => {
  it("runs from its introduction through its passage to its enactment", () => {
    const series = forecaster.overTime(law.bill_id, law.became_law_date, 3);
    expect(series[0]).toMatchObject({ day: 0, status: "pending" });
    expect(series[1].day).toBe(3);
    expect(series.at(-2)).toMatchObject({ as_of: isoDateOf(law.passed_house_date), probability: 1, status: "passed" });
    expect(series.at(-2).law_probability).toBeLessThan(1);
    expect(series.at(-1).law_probability).toBe(1);
  });

  it("falls to nothing as time runs out", () => {
    const series = forecaster.overTime(failure.bill_id, last, 1);
    expect(series.at(-2).probability).toBeGreaterThan(0);
    expect(series.at(-2).probability).toBeLessThan(series[0].probability / 10);
    expect(series.at(-1)).toMatchObject({ probability: 0, law_probability: 0, status: "failed" });
  });

  it("loses its chance of becoming law while it waits, but only where laws have dates", () => {
    const { bill_id } = houseBills.find(
      (bill) => bill.passed_house && !bill.became_law && bill.introduced > first + 200,
    );
    const chances = (of) =>
      [last - 100, last, last + 30].map((day) => of.overTime(bill_id, day).at(-1).law_probability);
    const [early, late, after] = chances(forecaster);
    expect([early > late, late > 0, after]).toEqual([true, true, 0]);
    const undated = chances(new PassageForecaster(model, [withBills(congress, () => ({ became_law_date: null }))]));
    expect(undated).toEqual([undated[0], undated[0], 0]);
  });

  it("is empty before its introduction, and is refused for a bill that is not there", () => {
    expect(forecaster.overTime(failure.bill_id, first)).toEqual([]);
    expect(() => forecaster.overTime("199-S-1", last)).toThrow(/no dated H.R. bill "199-S-1"/);
  });
});

describe("thin records", () => {
  const noReferrals = withBills(congress, () => ({ committees: [], committee_names: [] }));
  const undated = congress.signatures.map((signature) => ({ ...signature, date: null }));

  it.each([
    ["the previous Congress", congress, 0.68],
    ["committee rosters", { ...congress, seats: [] }, 0.62],
    ["committee referrals", noReferrals, 0.62],
    ["dated signatures", { ...congress, signatures: undated }, 0.62],
    ["titles", withBills(congress, () => ({ title: "" })), 0.62],
    ["the sponsors' parties", { ...noReferrals, legislators: [], seats: [], signatures: [] }, 0.5],
  ])("without %s still give a calibrated forecast, which says so", (lack, thin, leastAuc) => {
    const forecasts = new PassageForecaster(model, [thin]).afterDays(0);
    const chances = forecasts.map(({ probability }) => probability);
    const outcomes = forecasts.map(({ bill_id }) => Number(records.get(bill_id).passed_house));
    expect(areaUnderCurve(chances, outcomes)).toBeGreaterThan(leastAuc);
    expect(Math.abs(Math.log(sumOf(chances) / sumOf(outcomes)))).toBeLessThan(0.3);
    expect(cautionsOn(model, [thin], forecasts).join()).toContain(lack);
    expect(JSON.stringify(forecasts)).not.toMatch(/NaN|undefined/);
  });

  it("that only name their committees give the same forecast", () => {
    const named = withBills(congress, (bill) => ({
      committees: [],
      committee_names: bill.committee_names.map((name) => name.toUpperCase()),
    }));
    expect(new PassageForecaster(model, [previous, named]).asOf(first + 50)).toEqual(forecaster.asOf(first + 50));
  });

  it("with an undated passage do not call it past until the term is", () => {
    const thin = withBills(congress, ({ bill_id }) => (bill_id === law.bill_id ? { passed_house_date: null } : {}));
    const series = new PassageForecaster(model, [previous, thin]).overTime(law.bill_id, last);
    expect(series[0]).toEqual({ ...forecaster.overTime(law.bill_id, last)[0], status: "passed_undated" });
    expect(series.at(-1)).toMatchObject({ status: "passed", probability: 1 });
  });

  it("take no history from an unfinished or an older Congress", () => {
    for (const past of [older, cutAfter(previous, first - 200)]) {
      const forecasts = new PassageForecaster(model, [past, congress]).asOf(first + 20);
      expect(cautionsOn(model, [past, congress], forecasts)).toContain(
        "Only Congress 198, finished and with its outcomes, can serve as history.",
      );
    }
  });

  it("that end before the day asked are pointed out", () => {
    const cut = cutAfter(congress, first + 100);
    const forecasts = new PassageForecaster(model, [cut]).asOf(first + 200);
    expect(cautionsOn(model, [cut], forecasts).join()).toContain(`The records end on ${isoDateOf(first + 100)}`);
  });
});

it("refuses more people than a House could hold", () => {
  const signatures = Array.from({ length: 2001 }, (_, at) => ({ ...congress.signatures[0], legislator_id: `X${at}` }));
  expect(() => new PassageForecaster(model, [{ ...congress, signatures }])).toThrow(/2,000 at most/);
});

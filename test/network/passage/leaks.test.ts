import * as fc from "fast-check";
import { expect, it } from "vitest";
import { termOf } from "../../../src/network/days.ts";
import { PassageForecaster } from "../../../src/network/passage/forecaster.ts";
import { cutAfter, inventedCongress, trainedOn, withBills } from "../../support/passage.ts";

const model = trainedOn([196, 197].map((number) => inventedCongress(number)));
const { first, last } = termOf(199);
const forecastsOn = (day, ...congresses) => new PassageForecaster(model, congresses).asOf(day);

it("changes no forecast when all that is dated after its day is deleted", async () => {
  const worlds = fc.record({
    seed: fc.integer({ min: 1, max: 1000 }),
    day: fc.oneof(fc.integer({ min: first, max: first + 20 }), fc.integer({ min: first, max: last })),
    members: fc.boolean(),
    seats: fc.boolean(),
    history: fc.boolean(),
  });
  const check = ({ seed, day, members, seats, history }) => {
    const whole = inventedCongress(199, { seed, bills: 200 });
    const congress = { ...whole, legislators: members ? whole.legislators : [], seats: seats ? whole.seats : [] };
    const past = history ? [inventedCongress(198, { seed, bills: 200 })] : [];
    const forecasts = forecastsOn(day, ...past, congress);
    expect(forecasts.length).toBeGreaterThan(0);
    expect(forecastsOn(day, ...past, cutAfter(congress, day))).toEqual(forecasts);
  };
  await fc.assert(fc.property(worlds, check), { seed: 1, numRuns: 30 });
});

const congress = inventedCongress(199, { bills: 300 });

it("knows what happened on the day itself", () => {
  const { bill_id, date } = congress.signatures.find((signature) => {
    const bill = congress.bills.find((one) => one.bill_id === signature.bill_id);
    return !bill.passed_house && signature.date > bill.introduced;
  });
  const chance = (records) => forecastsOn(date, records).find((forecast) => forecast.bill_id === bill_id).probability;
  expect(chance(cutAfter(congress, date - 1))).not.toBe(chance(congress));
});

it("never reads a policy area, a withdrawal or a Senate referral", () => {
  const telling = withBills(congress, (bill) => ({
    policy_area: bill.passed_house ? "Winners" : null,
    committees: bill.passed_house ? [...bill.committees, "SSFI"] : bill.committees,
  }));
  const signatures = congress.signatures.map((signature) => ({ ...signature, withdrawn: signature.date + 1 }));
  expect(forecastsOn(first + 300, { ...telling, signatures })).toEqual(forecastsOn(first + 300, congress));
});

it("gives one answer for a bill and a day, however it is asked", () => {
  const forecaster = new PassageForecaster(model, [congress]);
  for (const forecast of forecaster.afterDays(30).filter((_, at) => at % 25 === 0)) {
    const day = congress.bills.find(({ bill_id }) => bill_id === forecast.bill_id).introduced + 30;
    expect(forecastsOn(day, congress)).toContainEqual(forecast);
    expect(forecaster.overTime(forecast.bill_id, day).at(-1)).toEqual(forecast);
  }
});

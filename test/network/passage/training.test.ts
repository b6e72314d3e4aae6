import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { loadPassageModel } from "../../../src/app/index.ts";
import { termOf } from "../../../src/network/days.ts";
import { isCommemorative, kindsOf } from "../../../src/network/passage/bill-kinds.ts";
import { placesInDay } from "../../../src/network/passage/filing-order.ts";
import { PassageForecaster } from "../../../src/network/passage/forecaster.ts";
import { normalTitle } from "../../../src/text/title-index.ts";
import { projectPath } from "../../support/hopper.ts";
import { cutAfter, inventedCongress, trainedOn, withBills } from "../../support/passage.ts";

const [previous, congress] = [198, 199].map((number) => inventedCongress(number));
const unfinished = cutAfter(congress, termOf(199).first + 500);
const model = trainedOn([previous]);

it("learns nothing from an unfinished Congress, and says so", () => {
  const warnings = [];
  expect(trainedOn([previous, unfinished], (warning) => warnings.push(warning))).toEqual(model);
  expect(warnings).toEqual([expect.stringMatching(/Congress 199 .* unfinished/)]);
});

it.each([
  [unfinished, /pending bills have not failed/],
  [withBills(congress, () => ({ passed_house_date: null })), /passages with no date/],
  [withBills(congress, () => ({ passed_house: false, passed_house_date: null })), /none of its H.R. bills passed/],
  [
    withBills(congress, (_, at) => (at > 60 ? { passed_house: false, passed_house_date: null } : {})),
    /training needs 20/,
  ],
])("refuses records that cannot teach it (%#)", (records, message) => {
  expect(() => trainedOn([records])).toThrow(message);
});

it("gives no chance of becoming law rather than learn it from laws that are missing", () => {
  const warnings = [];
  const short = withBills(previous, (bill) => ({ passed_senate: bill.passed_house }));
  const lawless = trainedOn([short], (warning) => warnings.push(warning));
  expect(warnings).toEqual([expect.stringMatching(/passed both chambers are recorded as laws/)]);
  expect(new PassageForecaster(lawless, [congress]).afterDays(0)[0].law_probability).toBeNull();
});

it("learns from the words of titles", () => {
  const marked = (records) =>
    withBills(records, (bill) => ({ title: `${bill.title} ${bill.passed_house ? "Swiftly" : "Someday"}` }));
  const forecasts = new PassageForecaster(trainedOn([marked(previous)]), [marked(congress)]).afterDays(0);
  const winner = forecasts[congress.bills.findIndex((bill) => bill.passed_house)];
  expect(winner.reasons[0]).toMatchObject({ group: "title", text: expect.stringContaining('"swiftly"') });
});

it("forecasts with a file of the first format as it always has", async () => {
  const pinned = await loadPassageModel(projectPath("test/fixtures/passage-1.hopper.gz"));
  const { congresses, day, expected } = JSON.parse(
    gunzipSync(readFileSync(projectPath("test/fixtures/passage-1.json.gz"))),
  );
  const forecasts = new PassageForecaster(pinned, congresses).asOf(day);
  const close = expected.map((chances) => chances.map((chance) => expect.closeTo(chance, 6)));
  expect(forecasts.map(({ probability, law_probability }) => [probability, law_probability])).toEqual(close);
});

it("refuses a model with a feature that it does not know", () => {
  const newer = { ...model, house: { ...model.house, features: ["moon_phase"] } };
  expect(() => new PassageForecaster(newer, [congress])).toThrow(/"moon_phase".*Upgrade/);
});

it.each([
  ['To designate the post office at 1 Elm Row as the "Example Post Office".', true],
  ["To name the clinic in Sampleton as the Example Clinic.", true],
  ["To award a Congressional Gold Medal to the crew of a ship.", true],
  ["To designate some land as the Example Wilderness.", false],
  ["To require each agency to designate an officer as the contact for farms.", false],
])("knows whether %j is commemorative", (title, expected) => {
  expect(isCommemorative(kindsOf(normalTitle(title)))).toBe(expected);
});

it("finds the bills that were numbered ahead of the alphabet", () => {
  const places = placesInDay([..."WMABBKZ"]);
  expect(places.map(({ isAhead }) => isAhead)).toEqual([true, true, false, false, false, false, false]);
  expect(places.map(({ overtaken }) => overtaken)).toEqual([5 / 7, 4 / 6, 0, 0, 0, 0, 0]);
});

import { expect, it } from "vitest";
import { congresses, congressFolder, quiet } from "../../bench/data.ts";
import { codedCongressesFrom } from "../../src/app/congress-source.ts";
import { evaluatePassage, loadPassageModel, predictPassage } from "../../src/app/index.ts";
import { dayOf } from "../../src/network/days.ts";
import { casesOf } from "../../src/network/passage/evaluation/cases.ts";
import { scoresOf } from "../../src/network/passage/evaluation/scores.ts";
import { PassageForecaster } from "../../src/network/passage/forecaster.ts";
import { cutAfter, trainedOn } from "../support/passage.ts";

const all = await codedCongressesFrom(congresses(112, 116).map(congressFolder), quiet);
const [previous, subject] = all.slice(-2);
const model = trainedOn(all.slice(0, -1));
const forecaster = new PassageForecaster(model, [previous, subject]);

function scoresOn(day) {
  const chances = new Map(forecaster.afterDays(day).map(({ bill_id, probability }) => [bill_id, probability]));
  const cases = casesOf(subject, day);
  return scoresOf(
    cases.map(({ bill_id }) => chances.get(bill_id)),
    cases.map(({ passed }) => passed),
  );
}

it("meets its targets on the 116th, trained on the four before", () => {
  const { auc, average_precision, brier } = scoresOn(0);
  expect(auc).toBeGreaterThan(0.875);
  expect(average_precision).toBeGreaterThan(0.46);
  expect(brier).toBeLessThan(0.061);
  expect(scoresOn(30).auc).toBeGreaterThan(0.89);
  expect(model.training.law_congresses).toEqual([112, 113, 114, 115]);
});

it.each(["2019-01-03", "2019-06-28", "2020-07-21"])(
  "changes no forecast of %s when all that is later is deleted",
  (date) => {
    const forecasts = forecaster.asOf(dayOf(date));
    expect(forecasts.length).toBeGreaterThan(100);
    expect(new PassageForecaster(model, [previous, cutAfter(subject, date)]).asOf(dayOf(date))).toEqual(forecasts);
  },
);

it("leaks nothing through the list of members when there is no roster", () => {
  const bare = { ...subject, legislators: [] };
  const forecastsOf = (congress) => new PassageForecaster(model, [congress]).asOf(dayOf("2019-02-14"));
  expect(forecastsOf(cutAfter(bare, "2019-02-14"))).toEqual(forecastsOf(bare));
});

it("ships a model of federal records, with no law learned from the 116th", async () => {
  const { training } = await loadPassageModel();
  expect(training).toMatchObject({ congresses: congresses(107, 116), law_congresses: congresses(107, 115) });
});

it.each([
  [103, /no date/],
  [119, /unfinished/],
])("refuses to score Congress %i", async (number, message) => {
  await expect(evaluatePassage(congressFolder(number), quiet)).rejects.toThrow(message);
});

it("forecasts the 118th from its committees' names, without its undated signatures", async () => {
  const forecasts = await predictPassage(congressFolder(118), { ...quiet, asOf: "2023-03-01" });
  const shareLacking = (source) => forecasts.filter(({ lacks }) => lacks.includes(source)).length / forecasts.length;
  expect(shareLacking("signatures")).toBe(1);
  expect(shareLacking("referrals")).toBeLessThan(0.15);
});

import { describe, expect, test } from "vitest";
import { billsOf, congressFile, quiet, sharedPath, shuffled } from "../../bench/data.ts";
import { adaptationTest, forwardTest, quarterTest, scopeCost } from "../../bench/studies.ts";
import { evaluateTopicModel, loadCodebook, loadTopicModel, trainTopicModel } from "../../src/app/index.ts";
import { hopper } from "../support/hopper.ts";
import { isAccepted, shareOf } from "../support/invented-bills.ts";

// Floors against regression, a little under the figures in docs/benchmarks.md.
const sample = (name) => sharedPath("data/samples", name);
const titlesOf = (bills) => bills.map(({ title }) => title);

test("forward tests beat the peers and keep the promised accuracy, and adapting gains", async () => {
  const tests = [await forwardTest(107), await forwardTest(108), await forwardTest(109)];
  const { model, titleAlone, withContext } = tests[2];
  expect(titleAlone.accuracy).toBeGreaterThan(0.838);
  expect(titleAlone.coverage_at_90).toBeGreaterThan(0.857);
  expect(titleAlone.accepted.accuracy).toBeGreaterThan(0.9);
  expect(titleAlone.accepted.coverage).toBeGreaterThan(0.72);
  expect(withContext.accuracy).toBeGreaterThan(titleAlone.accuracy);
  expect(tests.reduce((sum, each) => sum + each.titleAlone.accepted.accuracy, 0) / 3).toBeGreaterThan(0.89);

  const { before, after } = await adaptationTest(model, 109, 1);
  expect(after.accuracy).toBeGreaterThan(before.accuracy + 0.003);
  expect(after.accepted.accuracy).toBeGreaterThan(0.9);
}, 600_000);

test("the current codebook and subtopics, on held-out titles", async () => {
  const { of112, of113 } = await quarterTest(0);
  expect(of113.titleAlone.accuracy).toBeGreaterThan(0.805);
  expect(of113.titleAlone.accepted.accuracy).toBeGreaterThan(0.9);
  expect(of113.titleAlone.topics.find(({ code }) => code === "9").recall).toBeGreaterThan(0.8);
  expect(of112.titleAlone.minor.accuracy).toBeGreaterThan(0.71);
  expect(of112.titleAlone.minor.top_five).toBeGreaterThan(0.9);
}, 600_000);

describe("the shipped model", async () => {
  const model = await loadTopicModel();

  test("loses at most 3 points of acceptance on ordinary bills to its scope checks", async () => {
    expect((await scopeCost(model, 119)).cost).toBeLessThanOrEqual(0.03);
  });

  test("accepts next to no headline, state bill or resolution", async () => {
    const resolutions = (await billsOf(congressFile(119))).filter(({ bill_id }) => bill_id.includes("RES"));
    const others = await billsOf(sample("nyt-headlines.csv"), sample("legiscan-michigan-bills.csv"));
    expect(model.classify(resolutions).some(isAccepted)).toBe(false);
    expect(shareOf(model.classify(titlesOf([...resolutions, ...others])), isAccepted)).toBeLessThan(0.002);
  });

  test("keeps immigration when adapted on a legacy file that does not say so", async () => {
    const { model: adapted } = await trainTopicModel(sample("rtexttools-USCongress.csv.gz"), { ...quiet, base: model });
    const title =
      "To amend the Immigration and Nationality Act to speed visas for the spouses of lawful permanent residents";
    expect(adapted.classify([title])[0]).toMatchObject({ predicted_major: "9", decision: "accept" });
  });
});

test.each([
  "congress-gov-search.csv",
  "congressional-bills-project.csv",
  "legiscan-michigan-bills.csv",
  "nyt-headlines.csv",
  "rtexttools-USCongress.csv.gz",
])("%s is classified with no flags", async (name) => {
  const rows = JSON.parse(hopper(["classify", sample(name), "--json"]).stdout);
  expect(rows).toHaveLength((await billsOf(sample(name))).length);
  expect(shareOf(rows, ({ predicted_major }) => predicted_major !== null)).toBeGreaterThan(0.95);
});

test("headlines train with no codebook, and are not held to congressional phrasing", async () => {
  const headlines = shuffled(await billsOf(sample("nyt-headlines.csv")), 1);
  const { model } = await trainTopicModel(headlines.slice(600), quiet);
  const { accuracy, accepted } = await evaluateTopicModel(model, headlines.slice(0, 600), quiet);
  expect(accuracy).toBeGreaterThan(0.55);
  expect(accepted.coverage).toBeGreaterThan(0.1);
  expect(accepted.accuracy).toBeGreaterThan(0.87);
});

test.each(["pap-2014", "pap-legacy"])("the built-in %s has the codes of the published one", async (name) => {
  const codesOf = ({ majors }) => majors.map(({ code, minors }) => [code, minors.map((minor) => minor.code)]);
  expect(codesOf(await loadCodebook(name))).toEqual(
    codesOf(await loadCodebook(sharedPath("data/codebooks", `${name}.csv`))),
  );
});

import { expect, test } from "vitest";
import { congressFolder, quiet } from "../../bench/data.ts";
import { compareNetworks, networkSummary } from "../../src/app/index.ts";

// From Table 1 of Perozo, Garcia and Banerjee (2016).
const PAPER_U = {
  mean_clustering: 9443086.5,
  mean_in_degree: 8478781,
  mean_out_degree: 6413777,
  mean_pagerank: 8758259.5,
  mean_hub: 6658491.5,
  mean_authority: 8230861.5,
  mean_betweenness: 8374944.5,
  mean_closeness: 7720143.5,
};

const { congresses, eras } = await compareNetworks([93, 94, 95, 99, 100, 106].map(congressFolder), quiet);
const in93rd = (name) => congresses[0].features.find(({ feature }) => feature === name);

test("the graphs are the paper's", async () => {
  expect(congresses[0]).toMatchObject({ congress: 93, members: 446, edges: 31660 });
  expect(await networkSummary(congressFolder(103), quiet)).toMatchObject({ members: 447, edges: 65072 });
});

test("in the 93rd, the tests of the number of sponsors and the share of women are the paper's", () => {
  expect(in93rd("sponsors").u).toBe(9110409.5);
  expect(in93rd("sponsors").p_one_sided / 4.2416e-5).toBeCloseTo(1, 4);
  expect(in93rd("share_women").u).toBe(9245695);
  expect(in93rd("share_women").p_one_sided / 1.6661e-5).toBeCloseTo(1, 4);
});

test.each(Object.entries(PAPER_U))("in the 93rd, U for %s is within 1%% of the paper's", (name, u) => {
  expect(Math.abs(in93rd(name).u / u - 1)).toBeLessThan(0.01);
});

test("in both eras, no set of features is as accurate as always answering fails", () => {
  expect(eras.map(({ era }) => era)).toEqual(["capped", "uncapped"]);
  for (const { classifiers, always_fails_accuracy } of eras) {
    expect(Math.max(...classifiers.map(({ accuracy }) => accuracy))).toBeLessThan(always_fails_accuracy);
    expect(classifiers[0].true_positive_rate).toBeGreaterThan(0.3);
  }
});

test("a Congress with no signature dates has no network for a day", async () => {
  const asked = networkSummary(congressFolder(118), { ...quiet, asOf: "2023-06-01" });
  await expect(asked).rejects.toThrow(/no signature dates/);
});

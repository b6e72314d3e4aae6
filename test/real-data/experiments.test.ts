import { expect, test } from "vitest";
import { legacyTopicFiles, quiet } from "../../bench/data.ts";
import { shareSimulator } from "../../bench/share-coverage.ts";
import { runExperiment } from "../../src/app/index.ts";

test("the ensemble beats the best classifier of Collingwood and Wilkerson by two points", async () => {
  const { tables } = await runExperiment("learning-curve", legacyTopicFiles(), {
    ...quiet,
    sizes: [100, 200, 400],
    draws: 10,
  });
  for (const [size, published] of [
    [100, 0.68],
    [200, 0.72],
    [400, 0.75],
  ]) {
    const scores = tables.summary.filter((row) => row.size === size && row.classifier === "ensemble");
    expect(Math.min(...scores.map(({ mean }) => mean))).toBeGreaterThan(published + 0.02);
  }
});

test("the intervals of corrected shares hold the truth 92 to 98 times in 100", async () => {
  const { coverage, bias, uncorrectedBias } = (await shareSimulator(111))(0.05, 200);
  expect(coverage).toBeGreaterThan(0.92);
  expect(coverage).toBeLessThan(0.98);
  expect(bias).toBeLessThan(uncorrectedBias / 3);
});

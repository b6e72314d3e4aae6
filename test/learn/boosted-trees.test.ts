import * as fc from "fast-check";
import { expect, it } from "vitest";
import { BINS, binned } from "../../src/learn/binned-rows.ts";
import { fitBoostedTrees, treeLogOdds } from "../../src/learn/boosted-trees.ts";
import { sigmoid } from "../../src/learn/logistic.ts";
import { seededRandom } from "../../src/learn/random.ts";

const rowsOf = (points) => ({ width: points[0].length, values: Float32Array.from(points.flat()) });
const chanceAt = (trees, point) => sigmoid(treeLogOdds(trees, rowsOf([point]), 0));

function sample(chanceOf, draw = (random) => [random(), random(), random()]) {
  const random = seededRandom(3);
  const points = Array.from({ length: 6000 }, () => draw(random));
  return [rowsOf(points), points.map((point) => Number(random() < chanceOf(point)))];
}

const crossed = sample(([a, b]) => (a < 0.5 !== b < 0.5 ? 0.85 : 0.1));
const SETTINGS = { trees: 120, depth: 3, rate: 0.1, columnShare: 1 };

it("finds an interaction that no linear model can, with its true probabilities", () => {
  const trees = fitBoostedTrees(...crossed, SETTINGS);
  expect(Math.abs(chanceAt(trees, [0.2, 0.8, 0.5]) - 0.85)).toBeLessThan(0.08);
  expect(Math.abs(chanceAt(trees, [0.8, 0.8, 0.5]) - 0.1)).toBeLessThan(0.08);
});

it("learns what a missing value means", () => {
  const draw = (random) => [random() < 0.3 ? Number.NaN : random()];
  const trees = fitBoostedTrees(...sample(([a]) => (Number.isNaN(a) ? 0.9 : 0.2), draw), SETTINGS);
  expect(chanceAt(trees, [Number.NaN])).toBeCloseTo(0.9, 1);
  for (const value of [-5, 0.5, 5]) expect(chanceAt(trees, [value])).toBeLessThan(0.35);
});

it("weighs rows by their importance, and corrects offsets", () => {
  const [rows, outcomes] = sample(
    () => 0.5,
    (random) => [Math.round(random())],
  );
  const importance = outcomes.map((outcome) => (outcome ? 1 : 3));
  expect(chanceAt(fitBoostedTrees(rows, outcomes, { ...SETTINGS, importance }), [1])).toBeCloseTo(0.25, 1);
  const offsets = outcomes.map(() => 2);
  expect(treeLogOdds(fitBoostedTrees(rows, outcomes, { ...SETTINGS, offsets }), rowsOf([[1]]), 0)).toBeCloseTo(-2, 0);
});

it("gives credits that account for all of the difference between two rows", async () => {
  const trees = fitBoostedTrees(...crossed, SETTINGS);
  const unexplained = (point) => {
    const credits = new Float64Array(3);
    return treeLogOdds(trees, rowsOf([point]), 0, credits) - credits[0] - credits[1] - credits[2];
  };
  const points = fc.array(fc.float({ min: 0, max: 1 }), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.property(points, (point) => Math.abs(unexplained(point) - unexplained([0, 0, 0])) < 1e-9),
    { seed: 1 },
  );
});

it("gives the same trees for the same seed only", () => {
  const fit = (seed) => fitBoostedTrees(...crossed, { trees: 5, seed });
  expect(fit(1)).toEqual(fit(1));
  expect(fit(1)).not.toEqual(fit(2));
});

it("puts each value in the bin that its edges say", async () => {
  const check = (values) => {
    const { columns, edges } = binned({ width: 1, values });
    for (const [row, value] of values.entries()) {
      expect(columns[0][row]).toBe(Number.isNaN(value) ? 0 : 1 + edges[0].filter((edge) => edge < value).length);
      expect(columns[0][row]).toBeLessThan(BINS);
    }
  };
  await fc.assert(fc.property(fc.float32Array({ minLength: 1, maxLength: 300, size: "max" }), check), {
    seed: 1,
    numRuns: 30,
  });
});

it("gives a rare value a bin of its own, above or below a common one", () => {
  const values = Float32Array.from({ length: 1000 }, (_, row) => (row === 0 ? -1 : Number(row === 1)));
  expect(binned({ width: 1, values }).edges).toEqual([[-1, 0]]);
});

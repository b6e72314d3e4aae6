import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mannWhitney } from "../../src/learn/mann-whitney.ts";
import { normalTail } from "../../src/learn/normal.ts";

test.each([
  [-1, 0.8413447460685429],
  [0, 0.5],
  [2.49, 0.006387154764943171],
  [2.51, 0.006036558080412666],
  [6, 9.865876450376946e-10],
  [37, 5.7255712225239266e-300],
])("the normal tail beyond %d is SciPy's", (z, tail) => {
  expect(normalTail(z) / tail).toBeCloseTo(1, 11);
});

test("U and its p-values are SciPy's, with ties", () => {
  expect(mannWhitney([1, 2, 2, 3, 5, 8, 8, 9], [0, 1, 1, 2, 2, 3, 4])).toEqual({
    u: 43.5,
    smallerU: 12.5,
    pGreater: expect.closeTo(0.03909755714614082, 12),
    pLess: expect.closeTo(0.9698554130046989, 12),
    pOneSided: expect.closeTo(0.03909755714614082, 12),
    pTwoSided: expect.closeTo(0.07819511429228164, 12),
  });
  const cycle = (length, from) => Array.from({ length }, (_, index) => from + (index % 50));
  expect(mannWhitney(cycle(900, 20), cycle(1100, 0)).pGreater / 1.4335602494779702e-134).toBeCloseTo(1, 10);
});

test("samples that cannot differ give no evidence", () => {
  expect(mannWhitney([3, 3], [3, 3, 3])).toMatchObject({ u: 3, pOneSided: 1, pTwoSided: 1 });
  expect(mannWhitney([], [1, 2])).toMatchObject({ u: 0, pOneSided: 1, pTwoSided: 1 });
});

test("U counts the pairs won", async () => {
  const sample = fc.array(fc.integer({ min: 0, max: 6 }));
  const property = fc.property(sample, sample, (first, second) => {
    const wins = first.flatMap((a) => second.map((b) => (Math.sign(a - b) + 1) / 2));
    expect(mannWhitney(first, second).u).toBe(wins.reduce((sum, win) => sum + win, 0));
  });
  await fc.assert(property, { seed: 1 });
});

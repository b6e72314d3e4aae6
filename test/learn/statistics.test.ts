import { expect, test } from "vitest";
import { fitSigmoid, probabilityAt } from "../../src/learn/platt.ts";
import { lowerBound, upperBound } from "../../src/learn/proportions.ts";

test("the sigmoid recovers the curve that made the outcomes", () => {
  const truth = { slope: 1.7, intercept: -0.8 };
  const outcomes = [0, 0.5, 1, 2, 4].map((score) => ({
    score,
    trials: 1e5,
    successes: 1e5 * probabilityAt(truth, score),
  }));
  const { slope, intercept } = fitSigmoid(outcomes);
  expect(slope).toBeCloseTo(1.7, 3);
  expect(intercept).toBeCloseTo(-0.8, 3);
});

test("the sigmoid claims no certainty from a few successes, and knows nothing from none", () => {
  expect(probabilityAt(fitSigmoid([{ score: 1, trials: 3, successes: 3 }]), 1)).toBeLessThan(0.97);
  expect(probabilityAt(fitSigmoid([]), 3)).toBe(0.5);
});

test("Wilson's bounds", () => {
  expect(lowerBound(0.9, 100)).toBeCloseTo(0.8396, 4);
  expect(upperBound(0.9, 100)).toBeCloseTo(0.9393, 4);
  expect(lowerBound(1, 10)).toBeCloseTo(0.787, 3);
});

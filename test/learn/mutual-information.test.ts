import { expect, test } from "vitest";
import { mutualInformation } from "../../src/learn/mutual-information.ts";

const ranks = Array.from({ length: 40 }, (_, index) => index);

test("it is scikit-learn's for values cut at their deciles, whatever their scale", () => {
  const outcomes = ranks.map((rank) => Number(rank % 7 < Math.floor(rank / 10)));
  expect(mutualInformation(ranks.map(Math.exp), outcomes)).toBeCloseTo(0.22583386123966653, 12);
});

test("a rare value counts at either end, and a constant says nothing", () => {
  const rare = ranks.map((rank) => Number(rank < 2));
  const entropy = -0.05 * Math.log(0.05) - 0.95 * Math.log(0.95);
  expect(mutualInformation(rare, rare)).toBeCloseTo(entropy, 12);
  expect(
    mutualInformation(
      rare.map((value) => 1 - value),
      rare,
    ),
  ).toBeCloseTo(entropy, 12);
  expect(mutualInformation(Array(40).fill(3), rare)).toBe(0);
});

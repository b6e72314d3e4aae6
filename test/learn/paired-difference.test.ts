import { expect, test } from "vitest";
import { differenceLowerBound, paired } from "../../src/learn/paired-difference.ts";

test("counts only the trials on which the two differ", () => {
  const [first, second] = [
    [true, true, true, false, false],
    [true, false, false, true, false],
  ];
  expect(paired(first, second)).toEqual({ trials: 5, wins: 2, losses: 1 });
});

test("with no disagreement it is close to the exact binomial bound, and not zero", () => {
  for (const trials of [200, 500, 5000]) {
    const ratio = differenceLowerBound({ trials, wins: 0, losses: 0 }) / (0.1 ** (1 / trials) - 1);
    expect(ratio).toBeGreaterThan(1);
    expect(ratio).toBeLessThan(1.11);
  }
});

test("with many disagreements it is the normal bound", () => {
  const normal = 0.02 - 1.2816 * Math.sqrt((0.1 - 0.02 ** 2) / 100_000);
  expect(differenceLowerBound({ trials: 100_000, wins: 6000, losses: 4000 })).toBeCloseTo(normal, 4);
});

test("stays in range when one side wins every trial", () => {
  expect(differenceLowerBound({ trials: 200, wins: 0, losses: 200 })).toBe(-1);
  expect(differenceLowerBound({ trials: 200, wins: 200, losses: 0 })).toBeCloseTo(0.979, 3);
});

function binomial(trials, rate) {
  const chances = [(1 - rate) ** trials];
  for (let count = 1; count <= Math.min(trials, 120); count++) {
    chances.push((chances[count - 1] * (trials - count + 1) * rate) / (count * (1 - rate)));
  }
  return chances;
}

test.each([200, 230, 260, 350, 500, 1000])("a method one point worse passes at most 10% of tests of %i", (trials) => {
  for (const winRate of [0, 0.002, 0.01, 0.05]) {
    let passes = 0;
    for (const [wins, ofWins] of binomial(trials, winRate).entries()) {
      for (const [losses, ofLosses] of binomial(trials - wins, (winRate + 0.01) / (1 - winRate)).entries()) {
        if (differenceLowerBound({ trials, wins, losses }) > -0.01) passes += ofWins * ofLosses;
      }
    }
    expect(passes).toBeLessThanOrEqual(0.1);
    if (winRate >= 0.01) expect(passes).toBeGreaterThan(0.05);
  }
});

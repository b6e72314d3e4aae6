import * as fc from "fast-check";
import { expect, test } from "vitest";
import { leaveOneOutLogOdds } from "../../src/learn/gaussian-naive-bayes.ts";
import { meanOf } from "../../src/learn/moments.ts";

const logOddsOf = (features, outcomes) => [
  ...leaveOneOutLogOdds(
    features.map((values) => Float64Array.from(values)),
    Uint8Array.from(outcomes),
  ),
];

test("it gives what scikit-learn does when fitted again for each example, on standardised features", () => {
  const features = [
    [1, 2, 2, 3, 5, 8, 8, 9],
    [0.004, 0.001, 0.003, 0.002, 0.002, 0.005, 0.001, 0.006],
  ];
  const expected = [9.92540631, -1.6959704, -89.82028679, -1.90818107, 4.80486668, 7.35079487, 1.3312623, 11.25911135];
  expect(logOddsOf(features, [0, 0, 1, 0, 0, 1, 1, 1])).toEqual(expected.map((value) => expect.closeTo(value, 7)));
});

function refitted(values, outcomes, heldOut) {
  const variance = (some) => meanOf(some.map((value) => (value - meanOf(some)) ** 2));
  const others = values.toSpliced(heldOut, 1);
  const logJoint = (outcome) => {
    const own = values.filter((_, index) => index !== heldOut && outcomes[index] === outcome);
    if (variance(others) === 0) return Math.log(own.length);
    const spread = variance(own) + 1e-9 * variance(others);
    return Math.log(own.length / Math.sqrt(spread)) - (values[heldOut] - meanOf(own)) ** 2 / (2 * spread);
  };
  return logJoint(1) - logJoint(0);
}

test("taking an example out is the same as fitting without it, even when what is left is constant", async () => {
  const examples = fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 1, 7), fc.constantFrom(0, 1)), { minLength: 4 });
  const property = fc.property(examples, (drawn) => {
    const values = drawn.map(([value]) => value);
    const outcomes = drawn.map(([, outcome], index) => (index < 4 ? index % 2 : outcome));
    for (const [index, logOdds] of logOddsOf([values], outcomes).entries()) {
      const expected = refitted(values, outcomes, index);
      expect(Math.abs(logOdds - expected)).toBeLessThan(1e-6 * (1 + Math.abs(expected)));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

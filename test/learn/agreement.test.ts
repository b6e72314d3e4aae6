import { expect, test } from "vitest";
import { cohensKappa, krippendorffsAlpha, percentAgreement } from "../../src/learn/agreement.ts";

/** One row a rater, with a full stop for a missing value. */
const unitsOf = (...raters) =>
  [...raters[0]].map((_, unit) => raters.map((row) => row[unit]).filter((value) => value !== "."));
const fromTable = (table) => table.flatMap((row, a) => row.flatMap((count, b) => Array(count).fill([`${a}`, `${b}`])));

// The data and results are those of Krippendorff, "Computing Krippendorff's Alpha-Reliability" (2011), examples A to C.
test.each([
  [0.095, unitsOf("0100000010", "1110010000")],
  [0.692, unitsOf("aabbdcccedda", "babbbccceddd")],
  [0.743, unitsOf("123321412...", "1233224125.3", ".3332342251.", "12332441251.")],
])("alpha is the published %s", (alpha, units) => {
  expect(krippendorffsAlpha(units)).toBeCloseTo(alpha, 3);
});

// The first is the example in Cohen (1960), and the others are those of Wikipedia's article on the statistic.
test.each([
  [
    0.492,
    0.7,
    [
      [88, 14, 18],
      [10, 40, 10],
      [2, 6, 12],
    ],
  ],
  [
    0.4,
    0.7,
    [
      [20, 5],
      [10, 15],
    ],
  ],
  [
    0.1304,
    0.6,
    [
      [45, 15],
      [25, 15],
    ],
  ],
  [
    0.2593,
    0.6,
    [
      [25, 35],
      [5, 35],
    ],
  ],
])("kappa is the published %s", (kappa, percent, table) => {
  expect(cohensKappa(fromTable(table))).toBeCloseTo(kappa, 3);
  expect(percentAgreement(fromTable(table))).toBeCloseTo(percent, 9);
});

test("with no pairs or only one value there is no figure, and not a perfect one", () => {
  for (const pairs of [[], unitsOf("aa", "aa")])
    expect([cohensKappa(pairs), krippendorffsAlpha(pairs)]).toEqual([null, null]);
});

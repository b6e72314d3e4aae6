import * as fc from "fast-check";
import { expect, test } from "vitest";
import { entryOf, mapped, matrixOf, product, rowTotals } from "../../src/learn/dense.ts";
import { inverse } from "../../src/learn/dense-inverse.ts";
import { Examples, fitPerceptron } from "../../src/learn/fit-perceptron.ts";
import { sigmoid } from "../../src/learn/logistic.ts";
import { lowRank } from "../../src/learn/low-rank.ts";
import { logOddsFor } from "../../src/learn/perceptron.ts";
import { seededRandom } from "../../src/learn/random.ts";

const side = fc.integer({ min: 1, max: 14 });
const RUNS = { seed: 1, numRuns: 60 };

function randomMatrix(rows, columns, seed) {
  const random = seededRandom(seed);
  return matrixOf(rows, columns, () => random() - 0.5);
}

const gap = (a, b) => Math.max(...a.values.map((value, at) => Math.abs(value - b.values[at])));

test("a product of any shape is the sum that defines it", async () => {
  const property = fc.property(side, side, side, (rows, depth, columns) => {
    const [left, right] = [randomMatrix(rows, depth, 1), randomMatrix(depth, columns, 2)];
    const plain = matrixOf(rows, columns, (row, column) => {
      let sum = 0;
      for (let at = 0; at < depth; at++) sum += entryOf(left, row, at) * entryOf(right, at, column);
      return sum;
    });
    expect(gap(product(left, right), plain)).toBeLessThan(1e-12);
  });
  await fc.assert(property, RUNS);
});

test("a diagonally dominant matrix times its inverse is the identity", async () => {
  const property = fc.property(side, fc.nat(), (size, seed) => {
    const noise = randomMatrix(size, size, seed);
    const totals = rowTotals(mapped(noise, Math.abs));
    const matrix = mapped(noise, (value, row, column) => (row === column ? totals[row] + 0.1 : value));
    expect(
      gap(
        product(matrix, inverse(matrix)),
        matrixOf(size, size, (row, column) => Number(row === column)),
      ),
    ).toBeLessThan(1e-10);
  });
  await fc.assert(property, RUNS);
});

test("a low rank keeps a pattern of that rank or less, and drops most noise", () => {
  const pattern = product(randomMatrix(60, 2, 1), randomMatrix(2, 50, 2));
  expect(gap(lowRank(pattern, 5), pattern)).toBeLessThan(1e-9);
  const noise = randomMatrix(60, 50, 3);
  const noisy = mapped(pattern, (value, row, column) => value + 0.05 * entryOf(noise, row, column));
  expect(gap(lowRank(noisy, 2), pattern)).toBeLessThan(0.8 * gap(noisy, pattern));
});

test("a perceptron learns an interaction beside an offset, and treats the unknown as the mean", () => {
  const random = seededRandom(1);
  const count = 20_000;
  const [a, b] = [0, 1].map(() => Float64Array.from({ length: count }, () => Math.sign(random() - 0.5)));
  const examples = new Examples();
  const outcomeAt = (index) => Number(random() < sigmoid(1.5 * a[index] * b[index] - 1));
  examples.add(
    { a, b, constant: 3, absent: null },
    Array.from(a, (_, index) => ({ index, outcome: outcomeAt(index), importance: 1, offset: -1 })),
  );
  const model = fitPerceptron(examples, random, { decay: 0 });
  const at = (columns) => logOddsFor(model, { constant: 3, absent: null, ...columns }, 2);

  const logOdds = at({ a: 1, b: Float64Array.of(1, -1) });
  expect(Math.abs(logOdds[0] - 1.5)).toBeLessThan(0.15);
  expect(Math.abs(logOdds[1] + 1.5)).toBeLessThan(0.15);
  expect(at({ a: 50, b: Float64Array.of(1, -1), constant: 9, absent: 9 })).toEqual(logOdds);
  expect(at({ a: null, b: 1 })[0]).toBeCloseTo(at({ a: model.inputs[0].mean, b: 1 })[0], 12);
  expect(() => at({ a: 1 })).toThrow(/uses "b"/);
});

import { seededRandom } from "../../src/learn/random.ts";
import { SparseRowsBuilder } from "../../src/learn/sparse.ts";

export function labelledRows(points, labels, classCount, importance = labels.map(() => 1)) {
  const rows = new SparseRowsBuilder();
  for (const point of points) {
    for (const [feature, value] of point.entries()) if (value !== 0) rows.add(feature, value);
    rows.endRow();
  }
  return {
    rows: rows.build(points[0].length),
    classCount,
    labels: Int32Array.from(labels),
    importance: Float32Array.from(importance),
  };
}

/** Overlapping classes of non-negative points, which no plane separates. */
export function overlappingClasses({ count, features, classCount, seed, lift = 0.4 }) {
  const random = seededRandom(seed);
  const labels = Array.from({ length: count }, (_, row) => row % classCount);
  const points = labels.map((label) =>
    Array.from({ length: features }, (_, feature) =>
      Math.fround(random() + (feature % classCount === label ? lift : 0)),
    ),
  );
  return { points, labels, data: labelledRows(points, labels, classCount) };
}

export function scoresOf({ weights, biases }, point) {
  return Array.from(biases, (bias, label) =>
    point.reduce((score, value, feature) => score + value * weights[feature * biases.length + label], bias),
  );
}

export const TIGHT = { seed: 1, tolerance: 1e-9, maxPasses: 20_000 };

/** The central difference of `f` in each coordinate of `at`. */
export function finiteDifferences(f, at, step = 1e-5) {
  return at.map((value, index) => (f(at.with(index, value + step)) - f(at.with(index, value - step))) / (2 * step));
}

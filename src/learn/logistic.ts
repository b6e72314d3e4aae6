import { minimise } from "./lbfgs.ts";

/** Rows of `width` numbers, one after another. */
export interface DenseRows {
  readonly width: number;
  readonly values: Float32Array;
}

/** Log odds are `bias + Σ weight · (value − mean)`, so each term is what a feature adds to the average row's. */
export interface Logistic {
  readonly means: number[];
  readonly slopes: number[];
  readonly bias: number;
}

export const sigmoid = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

export function columnMoments({ width, values }: DenseRows): { means: Float64Array; deviations: Float64Array } {
  const count = values.length / width;
  const means = new Float64Array(width);
  const squares = new Float64Array(width);
  for (let at = 0; at < values.length; at += width) {
    for (let column = 0; column < width; column++) means[column] += values[at + column] / count;
  }
  for (let at = 0; at < values.length; at += width) {
    for (let column = 0; column < width; column++) squares[column] += (values[at + column] - means[column]) ** 2;
  }
  // Rounding leaves a constant column a tiny spread, which must not be scaled up.
  return { means, deviations: squares.map((sum) => (sum / count > 1e-12 ? Math.sqrt(sum / count) : 1)) };
}

/** Logistic regression with a ridge `penalty` on the standardised weights, where 1 is scikit-learn's default. */
export function fitLogistic(
  rows: DenseRows,
  outcomes: ArrayLike<number>,
  { penalty = 1, importance }: { penalty?: number; importance?: ArrayLike<number> } = {},
): { model: Logistic; converged: boolean } {
  const { width } = rows;
  const { means, deviations } = columnMoments(rows);
  const values = rows.values.map((value, at) => (value - means[at % width]) / deviations[at % width]);
  const objective = (point: Float64Array, gradient: Float64Array) => {
    let loss = 0;
    for (let row = 0, at = 0; row < outcomes.length; row++, at += width) {
      let logOdds = point[width];
      for (let column = 0; column < width; column++) logOdds += point[column] * values[at + column];
      const weight = importance ? importance[row] : 1;
      loss += weight * (Math.max(logOdds, 0) + Math.log1p(Math.exp(-Math.abs(logOdds))) - outcomes[row] * logOdds);
      const excess = weight * (sigmoid(logOdds) - outcomes[row]);
      for (let column = 0; column < width; column++) gradient[column] += excess * values[at + column];
      gradient[width] += excess;
    }
    for (let column = 0; column < width; column++) {
      loss += (penalty * point[column] ** 2) / 2;
      gradient[column] += penalty * point[column];
    }
    return loss;
  };
  const { point, converged } = minimise(objective, new Float64Array(width + 1), { maxIterations: 500 });
  const slopes = Array.from(deviations, (deviation, column) => point[column] / deviation);
  return { model: { means: [...means], slopes, bias: point[width] }, converged };
}

export function logOddsOf({ means, slopes, bias }: Logistic, { width, values }: DenseRows, row: number): number {
  let logOdds = bias;
  for (let column = 0; column < width; column++)
    logOdds += slopes[column] * (values[row * width + column] - means[column]);
  return logOdds;
}

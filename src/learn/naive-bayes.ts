import { type Fit, type LabelledRows, type LinearModel, startingModel } from "./linear-model.ts";

export interface NaiveBayesOptions {
  /** The count that every feature has in every class before any row is seen. */
  readonly smoothing: number;
  /** An earlier fit, whose counts are added to. */
  readonly start?: LinearModel;
}

/**
 * Counts for multinomial naive Bayes, kept as log(1 + count / smoothing): sparse, and safe to round.
 * `logProbabilities` turns them into a model that scores.
 */
export function fitNaiveBayes(data: LabelledRows, { smoothing, start }: NaiveBayesOptions): Fit {
  const { rows, classCount, labels, importance } = data;
  const model = startingModel(data, start);
  const { weights, biases } = model;
  if (start) for (const counts of [weights, biases]) mapNonZero(counts, Math.expm1);
  for (let row = 0; row < labels.length; row++) {
    biases[labels[row]] += importance[row];
    for (let entry = rows.starts[row]; entry < rows.starts[row + 1]; entry++) {
      weights[rows.features[entry] * classCount + labels[row]] += (importance[row] * rows.values[entry]) / smoothing;
    }
  }
  for (const counts of [weights, biases]) mapNonZero(counts, Math.log1p);
  return { model, converged: true };
}

/** log P(feature | class) as weights, and log P(class), up to a constant, as biases. */
export function logProbabilities({ weights: logCounts, biases }: LinearModel): LinearModel {
  const classCount = biases.length;
  const totals = new Float64Array(classCount);
  for (let row = 0; row < logCounts.length; row += classCount) {
    for (let label = 0; label < classCount; label++) {
      totals[label] += logCounts[row + label] === 0 ? 1 : Math.exp(logCounts[row + label]);
    }
  }
  const logTotals = totals.map(Math.log);
  const weights = new Float32Array(logCounts.length);
  for (let row = 0; row < logCounts.length; row += classCount) {
    for (let label = 0; label < classCount; label++) weights[row + label] = logCounts[row + label] - logTotals[label];
  }
  return { weights, biases };
}

function mapNonZero(values: Float32Array, map: (value: number) => number): void {
  for (let index = 0; index < values.length; index++) if (values[index] !== 0) values[index] = map(values[index]);
}

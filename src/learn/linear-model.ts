import type { SparseRows } from "./sparse.ts";

/** One score per class. Each feature's weights for all classes lie side by side, so a feature is one memory read. */
export interface LinearModel {
  readonly weights: Float32Array;
  readonly biases: Float32Array;
}

export interface LabelledRows {
  readonly rows: SparseRows;
  readonly classCount: number;
  readonly labels: Int32Array;
  /** How much each row counts. */
  readonly importance: Float32Array;
}

export interface Fit {
  readonly model: LinearModel;
  /** False when the solver ran out of passes. */
  readonly converged: boolean;
}

/** A model to train in place: a copy of `start`, or zeros. */
export function startingModel({ rows, classCount }: LabelledRows, start?: LinearModel): LinearModel {
  return {
    weights: start?.weights.slice() ?? new Float32Array(rows.featureCount * classCount),
    biases: start?.biases.slice() ?? new Float32Array(classCount),
  };
}

type Entries = Pick<SparseRows, "features" | "values">;

/** Writes the model's scores for the entries `from` to `to` into `scores`. */
export function scoreEntries(model: LinearModel, entries: Entries, from: number, to: number, scores: Float64Array) {
  const { weights, biases } = model;
  for (let label = 0; label < biases.length; label++) scores[label] = biases[label];
  addEntries(weights, entries, from, to, scores);
}

/** Training and classifying both spend most of their time here. */
export function addEntries(weights: Float32Array, entries: Entries, from: number, to: number, scores: Float64Array) {
  const { features, values } = entries;
  const width = scores.length;
  let entry = from;
  // Four features a sweep: a quarter of the writes, and their memory reads overlap.
  for (; entry + 4 <= to; entry += 4) {
    const a = Math.imul(features[entry], width);
    const b = Math.imul(features[entry + 1], width);
    const c = Math.imul(features[entry + 2], width);
    const d = Math.imul(features[entry + 3], width);
    const valueA = values[entry];
    const valueB = values[entry + 1];
    const valueC = values[entry + 2];
    const valueD = values[entry + 3];
    for (let label = 0; label < width; label++) {
      scores[label] +=
        valueA * weights[(a + label) | 0] +
        valueB * weights[(b + label) | 0] +
        (valueC * weights[(c + label) | 0] + valueD * weights[(d + label) | 0]);
    }
  }
  for (; entry < to; entry++) {
    const row = Math.imul(features[entry], width);
    const value = values[entry];
    for (let label = 0; label < width; label++) scores[label] += value * weights[(row + label) | 0];
  }
}

/** Trained weights are rounded to whole steps that fit 16 bits, so that a model file holds them exactly. */
export const WEIGHT_STEP = 1 / 512;
const MAX_STEPS = 32_767;
/** Smaller weights move no score by much, and dropping them halves a model file. */
const MIN_WEIGHT = 0.015;

export function roundWeights({ weights }: LinearModel): void {
  for (let index = 0; index < weights.length; index++) {
    if (weights[index] === 0) continue;
    const steps = Math.abs(weights[index]) < MIN_WEIGHT ? 0 : Math.floor(weights[index] / WEIGHT_STEP + 0.5);
    weights[index] = Math.max(-MAX_STEPS, Math.min(MAX_STEPS, steps)) * WEIGHT_STEP;
  }
}

import type { LinearModel } from "./linear-model.ts";

/** For each feature or class of a new model, its position in an earlier one, or -1. */
export type Origins = ArrayLike<number>;

export function originsIn<T>(earlier: readonly T[], items: readonly T[]): number[] {
  const positions = new Map(earlier.map((item, position) => [item, position]));
  return items.map((item) => positions.get(item) ?? -1);
}

/** An earlier model laid out for more features and classes. A new class starts as the least likely one. */
export function relaid(earlier: LinearModel, features: Origins, classes: Origins): LinearModel {
  const earlierWidth = earlier.biases.length;
  const width = classes.length;
  const lowestBias = Math.min(...earlier.biases);
  const weights = new Float32Array(features.length * width);
  const columns = Int32Array.from(classes);
  for (let feature = 0; feature < features.length; feature++) {
    if (features[feature] < 0) continue;
    const from = features[feature] * earlierWidth;
    for (let label = 0; label < width; label++) {
      if (columns[label] >= 0) weights[feature * width + label] = earlier.weights[from + columns[label]];
    }
  }
  return { weights, biases: Float32Array.from(classes, (label) => (label < 0 ? lowestBias : earlier.biases[label])) };
}

import { LaneTable } from "../learn/lane-table.ts";
import type { LinearModel } from "../learn/linear-model.ts";
import { type Amounts, MAX_AMOUNT } from "../text/amounts.ts";
import type { FeatureReader } from "../text/feature-reader.ts";
import type { View, Vocabulary } from "../text/vocabulary.ts";

/** Scores one view of a title under several models at once. */
export class ViewScorer {
  /** For the title last scored: the first model's score for each label, then the next model's, without biases. */
  readonly scores: Float64Array;
  readonly entries: Amounts;
  readonly #table: LaneTable;

  constructor(view: View, models: readonly LinearModel[], reader: FeatureReader, { wordScales }: Vocabulary) {
    this.entries = view === "words" ? reader.words : reader.spellings;
    const fillRow = (feature: number, row: Float64Array) => {
      if (view === "words") return addWeights(row, models, feature, wordScales[feature]);
      const { features, scales } = reader.grams[feature];
      for (let gram = 0; gram < features.length; gram++) addWeights(row, models, features[gram], scales[gram]);
    };
    const width = models.length * models[0].biases.length;
    const rows = view === "words" ? wordScales.length : 1024;
    this.#table = new LaneTable({ width, rows, maxAmount: MAX_AMOUNT }, fillRow);
    this.scores = this.#table.sums;
  }

  score(): void {
    const { features, amounts, count, length } = this.entries;
    this.#table.sum(features, amounts, count, 1 / length);
  }

  /** What one entry added to one of the scores. */
  partOf(entry: number, score: number): number {
    const { features, amounts, length } = this.entries;
    return (amounts[entry] * this.#table.valueAt(features[entry], score)) / length;
  }
}

/** Each model's weights are taken from their mean over the labels, which changes no vote or margin. */
export function addWeights(row: Float64Array, models: readonly LinearModel[], feature: number, scale: number): void {
  for (let model = 0; model < models.length; model++) {
    const { weights, biases } = models[model];
    const width = biases.length;
    let total = 0;
    for (let label = 0; label < width; label++) total += weights[feature * width + label];
    const mean = total / width;
    for (let label = 0; label < width; label++) {
      row[model * width + label] += scale * (weights[feature * width + label] - mean);
    }
  }
}

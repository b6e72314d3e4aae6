import { LaneTable } from "../learn/lane-table.ts";
import { MAX_AMOUNT } from "../text/amounts.ts";
import type { FeatureReader } from "../text/feature-reader.ts";
import type { Classifiers, SubtopicModel } from "./parameters.ts";
import { addWeights } from "./view-scorer.ts";

interface MajorScorer {
  /** Each word feature's row in `table`. Row 0 is all zeros, for the features that this major lacks. */
  readonly rows: Uint16Array | Int32Array;
  readonly table: LaneTable;
  readonly scores: Float64Array;
}

const NO_SCORES = new Float64Array(0);

/** Scores the subtopics under one major at a time. Each major's scores are overwritten by its next call. */
export class SubtopicScorer {
  readonly isEmpty: boolean;
  readonly #classifiers: Classifiers;
  /** By label, made on first use. */
  readonly #scorers: (MajorScorer | null)[];
  #chosen = new Int32Array(256);

  constructor(classifiers: Classifiers) {
    this.isEmpty = classifiers.subtopics.every((model) => model === null);
    this.#classifiers = classifiers;
    this.#scorers = classifiers.subtopics.map(() => null);
  }

  has(label: number): boolean {
    return this.#classifiers.subtopics[label] !== null;
  }

  /** For the title last read, in the order of the major's `minors`; empty when it has none. */
  score(label: number, { words }: FeatureReader): Float64Array {
    const model = this.#classifiers.subtopics[label];
    if (model === null) return NO_SCORES;
    this.#scorers[label] ??= this.#scorerFor(model);
    const { rows, table, scores } = this.#scorers[label];
    const { features, amounts, count, length } = words;
    if (count > this.#chosen.length) this.#chosen = new Int32Array(2 * count);
    const chosen = this.#chosen;
    for (let entry = 0; entry < count; entry++) chosen[entry] = rows[features[entry]];
    table.sum(chosen, amounts, count, 1 / length);
    for (let minor = 0; minor < scores.length; minor++) scores[minor] = table.sums[minor] + model.svm.biases[minor];
    return scores;
  }

  #scorerFor({ minors, features, svm }: SubtopicModel): MajorScorer {
    const { wordScales } = this.#classifiers.ensemble.vocabulary;
    const rows = new (features.length < 2 ** 16 ? Uint16Array : Int32Array)(wordScales.length);
    for (let position = 0; position < features.length; position++) rows[features[position]] = position + 1;
    const table = new LaneTable(
      { width: minors.length, rows: features.length + 1, maxAmount: MAX_AMOUNT },
      (row, values) => {
        if (row > 0) addWeights(values, [svm], row - 1, wordScales[features[row - 1]]);
      },
    );
    return { rows, table, scores: new Float64Array(minors.length) };
  }
}

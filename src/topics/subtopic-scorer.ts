import { withRoom } from "../learn/arrays.ts";
import { scoreEntries } from "../learn/linear-model.ts";
import { SparseVector } from "../learn/sparse.ts";
import type { Classifiers } from "./parameters.ts";

/** Scores the subtopics under one major at a time. Each major's scores are overwritten by its next call. */
export class SubtopicScorer {
  readonly #classifiers: Classifiers;
  /** By label, made on first use: each word feature's position in that major's model plus one, or zero. */
  readonly #positions: (Int32Array | undefined)[];
  readonly #scores: Float64Array[];
  readonly #local = new SparseVector();

  constructor(classifiers: Classifiers) {
    this.#classifiers = classifiers;
    this.#positions = classifiers.subtopics.map(() => undefined);
    this.#scores = classifiers.subtopics.map((model) => new Float64Array(model?.minors.length ?? 0));
  }

  has(label: number): boolean {
    return this.#classifiers.subtopics[label] !== null;
  }

  /** In the order of the major's `minors`; empty when it has none. */
  score(label: number, words: SparseVector): Float64Array {
    const model = this.#classifiers.subtopics[label];
    const scores = this.#scores[label];
    if (model === null) return scores;
    const positions = this.#positions[label] ?? this.#index(label, model.features);
    const local = this.#local;
    local.features = withRoom(local.features, words.count);
    local.values = withRoom(local.values, words.count);
    let count = 0;
    for (let entry = 0; entry < words.count; entry++) {
      const position = positions[words.features[entry]];
      local.features[count] = position - 1;
      local.values[count] = words.values[entry];
      count += Number(position !== 0);
    }
    scoreEntries(model.svm, local, 0, count, scores);
    return scores;
  }

  #index(label: number, features: Int32Array): Int32Array {
    const positions = new Int32Array(this.#classifiers.ensemble.vocabulary.wordScales.length);
    for (let position = 0; position < features.length; position++) positions[features[position]] = position + 1;
    this.#positions[label] = positions;
    return positions;
  }
}

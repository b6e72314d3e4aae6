import { sumOf } from "../../learn/arrays.ts";
import type { LinearModel } from "../../learn/linear-model.ts";
import { originsIn, relaid } from "../../learn/relaid.ts";
import { featureOrigins, type View, type Vocabulary } from "../../text/vocabulary.ts";
import type { Ensemble } from "../parameters.ts";
import type { Answer } from "./examples.ts";

/** 0 when the answers have the base's mix of topics, and 1 once half of them would have to change to have it. */
function skewOf(answers: readonly Answer[], labelOrigins: readonly number[], base: Ensemble): number {
  const baseCounts = Array.from(base.members.naive_bayes.biases, Math.expm1);
  const baseTotal = sumOf(baseCounts);
  const gaps = labelOrigins.map((origin) => (baseCounts[origin] ?? 0) / baseTotal);
  for (const { label } of answers) gaps[label] -= 1 / answers.length;
  return Math.min(
    1,
    gaps.reduce((sum, gap) => sum + Math.abs(gap), 0),
  );
}

/** How a base ensemble's models go on with more features and labels. */
export class Continuation {
  readonly base: Ensemble;
  /** The base's, laid out for the new features. */
  readonly centres: Ensemble["centres"];
  readonly labelOrigins: readonly number[];
  readonly #featureOrigins: Record<View, Int32Array>;
  readonly #skew: number;

  constructor(base: Ensemble, vocabulary: Vocabulary, labels: readonly string[], lessons: readonly Answer[]) {
    this.base = base;
    this.labelOrigins = originsIn(base.labels, labels);
    this.#featureOrigins = featureOrigins(vocabulary, base.vocabulary);
    const centreOf = (view: View) =>
      new Float32Array(this.#featureOrigins[view]).map((origin) => (origin < 0 ? 0 : base.centres[view][origin]));
    this.centres = { words: centreOf("words"), grams: centreOf("grams") };
    this.#skew = skewOf(lessons, this.labelOrigins, base);
  }

  start(model: LinearModel, view: View): LinearModel {
    return relaid(model, this.#featureOrigins[view], this.labelOrigins);
  }

  /**
   * Lopsided lessons lift their topics on every title, which folds of those same lessons cannot show. So, as far as
   * they are lopsided, the biases take back what the base's average title gained or lost. Features beyond
   * the view's, which have no average, give back their own change.
   */
  steady({ weights, biases }: LinearModel, start: LinearModel, view: View): void {
    const centre = this.centres[view];
    const width = biases.length;
    const drifts = Float64Array.from(biases, (bias, label) => bias - start.biases[label]);
    for (let feature = 0; feature < centre.length; feature++) {
      for (let label = 0, at = feature * width; label < width; label++, at++) {
        drifts[label] += centre[feature] * (weights[at] - start.weights[at]);
      }
    }
    for (let at = centre.length * width; at < weights.length; at++)
      weights[at] -= this.#skew * (weights[at] - start.weights[at]);
    for (const [label, origin] of this.labelOrigins.entries())
      if (origin >= 0) biases[label] -= this.#skew * drifts[label];
  }
}

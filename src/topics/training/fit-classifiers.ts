import type { Classifiers, Ensemble } from "../parameters.ts";
import { type Example, type Lesson, mergeTwins } from "./examples.ts";
import { type FitOptions, fitEnsemble } from "./fit-ensemble.ts";
import { fitSubtopics } from "./fit-subtopics.ts";
import { CROSSWALKED_WEIGHT, recencyWeights } from "./importance.ts";

/** What stays the same between the calibration folds and the final fit. */
export interface Recipe extends FitOptions {
  readonly labels: readonly string[];
  readonly base?: Classifiers;
  /** Settles split legacy codes. When absent, one is fitted on the bills. */
  readonly judge?: Ensemble;
  readonly hints: readonly Lesson[];
  readonly withContext: boolean;
}

export function fitClassifiers(examples: readonly Example[], recipe: Recipe): Classifiers {
  const { base, hints } = recipe;
  const recency = recencyWeights(examples);
  const weightOf = (example: Example) => recency(example) * (example.crosswalked ? CROSSWALKED_WEIGHT : 1);
  const ensemble = fitEnsemble([...mergeTwins(examples, "major", weightOf), ...hints], {
    ...recipe,
    base: base?.ensemble,
  });
  const hasMinor = ({ minor }: Example | Lesson) => minor !== null;
  const minorLessons = mergeTwins(examples.filter(hasMinor), "minor", recency);
  return { ensemble, subtopics: fitSubtopics(minorLessons, ensemble, { ...recipe, hints: hints.filter(hasMinor) }) };
}

import { MIN_CALIBRATION_TITLES } from "../calibration.ts";
import type { Example } from "./examples.ts";
import { fitClassifiers, type Recipe } from "./fit-classifiers.ts";
import { type Fold, forwardFolds, titleFolds } from "./folds.ts";
import { type HeldOut, runTrials, type Trials } from "./held-out.ts";
import { settle } from "./settle.ts";

const TITLE_FOLDS = 5;
/** Each fold copies the whole base model, and a team's bills change it little. */
const ADAPTING_FOLDS = 3;

/**
 * Predicts bills with models that were trained without them. `testable` are the settled bills that may be tested.
 * `congresses` are those predicted from earlier ones, if the ids allowed that.
 */
export function crossCheck(
  unsettled: readonly Example[],
  testable: readonly Example[],
  recipe: Recipe,
  onProgress?: (done: number) => void,
): { trials: HeldOut; congresses: number[] } {
  const unpicked = testable.filter(({ picked }) => !picked);
  const hasPicked = unpicked.length < testable.length;
  const forward = recipe.base ? [] : forwardFolds(unpicked);
  const foldsOf = (examples: readonly Example[]) =>
    titleFolds(examples, recipe.base ? ADAPTING_FOLDS : TITLE_FOLDS, recipe.seed);
  const folds = forward.length > 0 ? forward : foldsOf(testable);
  // Subtopics may have been coded in only some Congresses, and then need folds of their own.
  const withMinor = testable.filter(({ minor }) => minor !== null);
  const minorFolds = forward.length > 0 && !testsSubtopics(forward, withMinor) ? foldsOf(withMinor) : [];

  const results = [...folds, ...minorFolds].map((fold, index, all) => {
    // Settled afresh, so that the held-out bills have no say in the codes that the fold learns from.
    const classifiers = fitClassifiers(settle(unsettled.filter(fold.trains), recipe), recipe);
    onProgress?.((index + 1) / (all.length + 1));
    const sample = runTrials(classifiers, unpicked.filter(fold.tests));
    return { sample, all: hasPicked ? runTrials(classifiers, testable.filter(fold.tests)) : sample };
  });
  const ofMajors = results.slice(0, folds.length);
  const ofMinors = minorFolds.length > 0 ? results.slice(folds.length) : ofMajors;
  const pooled = (part: keyof HeldOut): Trials => ({
    title: ofMajors.flatMap((result) => result[part].title),
    context: ofMajors.flatMap((result) => result[part].context),
    minor: ofMinors.flatMap((result) => result[part].minor),
  });
  return {
    trials: { sample: pooled("sample"), all: pooled("all") },
    congresses: forward.flatMap(({ congress }) => congress ?? []),
  };
}

/** Whether the folds test enough subtopics, each after learning from a fair share of them. */
function testsSubtopics(folds: readonly Fold[], withMinor: readonly Example[]): boolean {
  const testing = folds.filter(({ tests }) => withMinor.some(tests));
  return (
    testing.every(({ trains }) => withMinor.filter(trains).length >= withMinor.length / 4) &&
    withMinor.filter((example) => testing.some(({ tests }) => tests(example))).length >= 5 * MIN_CALIBRATION_TITLES
  );
}

import { MIN_CALIBRATION_TITLES } from "../calibration.ts";
import type { Example } from "./examples.ts";
import { fitClassifiers, type Recipe } from "./fit-classifiers.ts";
import { type Fold, forwardFolds, titleFolds } from "./folds.ts";
import { type HeldOut, runTrials, type Trials } from "./held-out.ts";
import { settle } from "./settle.ts";

const TITLE_FOLDS = 5;
/** Each fold copies the whole base model, and a team's bills change it little. */
const ADAPTING_FOLDS = 3;

/** Plain data, so that another thread can be given it. `testable` are the settled bills that may be tested. */
export interface CheckedBills {
  readonly unsettled: readonly Example[];
  readonly testable: readonly Example[];
  readonly recipe: Omit<Recipe, "onUnconverged">;
}

export interface FoldResult extends HeldOut {
  readonly fold: number;
  readonly unconverged: readonly string[];
}

/** Hands out each fold once, the last first, as forward folds grow. Threads share it. */
export type FoldCounter = Int32Array;

/** Runs folds in other threads for as long as the counter has any. */
export type FoldHelp = (bills: CheckedBills, counter: FoldCounter) => Promise<FoldResult[]>;

/** Predicts bills with models that were trained without them. */
export class CrossCheck {
  /** Those that are predicted from earlier ones, if the ids allow that. */
  readonly congresses: number[];
  readonly folds: readonly Fold[];
  readonly #bills: CheckedBills;
  readonly #unpicked: readonly Example[];
  readonly #majorFolds: number;

  constructor(bills: CheckedBills) {
    const { testable, recipe } = bills;
    this.#bills = bills;
    this.#unpicked = testable.filter(({ picked }) => !picked);
    const forward = recipe.base ? [] : forwardFolds(this.#unpicked);
    const foldsOf = (examples: readonly Example[]) =>
      titleFolds(examples, recipe.base ? ADAPTING_FOLDS : TITLE_FOLDS, recipe.seed);
    const folds = forward.length > 0 ? forward : foldsOf(testable);
    // Subtopics may have been coded in only some Congresses, and then need folds of their own.
    const withMinor = testable.filter(({ minor }) => minor !== null);
    const minorFolds = forward.length > 0 && !testsSubtopics(forward, withMinor) ? foldsOf(withMinor) : [];
    this.congresses = forward.flatMap(({ congress }) => congress ?? []);
    this.folds = [...folds, ...minorFolds];
    this.#majorFolds = folds.length;
  }

  *run(counter: FoldCounter): Generator<FoldResult> {
    const { unsettled, testable } = this.#bills;
    const next = () => this.folds.length - 1 - Atomics.add(counter, 0, 1);
    for (let fold = next(); fold >= 0; fold = next()) {
      const { trains, tests } = this.folds[fold];
      const unconverged: string[] = [];
      const recipe = { ...this.#bills.recipe, onUnconverged: (solver: string) => unconverged.push(solver) };
      // Settled afresh, so that the held-out bills have no say in the codes that the fold learns from.
      const classifiers = fitClassifiers(settle(unsettled.filter(trains), recipe), recipe);
      const sample = runTrials(classifiers, this.#unpicked.filter(tests));
      const hasPicked = this.#unpicked.length < testable.length;
      yield { fold, unconverged, sample, all: hasPicked ? runTrials(classifiers, testable.filter(tests)) : sample };
    }
  }

  pooled(results: readonly FoldResult[]): HeldOut {
    const inOrder = results.toSorted((a, b) => a.fold - b.fold);
    const ofMajors = inOrder.slice(0, this.#majorFolds);
    const ofMinors = inOrder.length > ofMajors.length ? inOrder.slice(this.#majorFolds) : ofMajors;
    const trials = (part: keyof HeldOut): Trials => ({
      title: ofMajors.flatMap((result) => result[part].title),
      context: ofMajors.flatMap((result) => result[part].context),
      minor: ofMinors.flatMap((result) => result[part].minor),
    });
    return { sample: trials("sample"), all: trials("all") };
  }
}

/** Whether the folds test enough subtopics, each after learning from a fair share of them. */
function testsSubtopics(folds: readonly Fold[], withMinor: readonly Example[]): boolean {
  const testing = folds.filter(({ tests }) => withMinor.some(tests));
  return (
    testing.every(({ trains }) => withMinor.filter(trains).length >= withMinor.length / 4) &&
    withMinor.filter((example) => testing.some(({ tests }) => tests(example))).length >= 5 * MIN_CALIBRATION_TITLES
  );
}

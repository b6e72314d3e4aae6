import type { Fit, LabelledRows, LinearModel } from "../learn/linear-model.ts";
import { fitMaxent } from "../learn/maxent.ts";
import { fitNaiveBayes, logProbabilities } from "../learn/naive-bayes.ts";
import { fitSvm } from "../learn/svm.ts";
import type { View } from "../text/vocabulary.ts";

export type ClassifierName = "svm" | "maxent" | "naive_bayes" | "char_ngram";

export interface ClassifierOptions {
  readonly seed: number;
  /** An earlier result of `train` to continue from. It is left as it was. */
  readonly start?: LinearModel;
}

export interface Classifier {
  readonly name: ClassifierName;
  readonly view: View;
  /** Its say in the blend. The scores differ in scale: naive Bayes' run about twenty times wider than an SVM's. */
  readonly blendWeight: number;
  /** Whether `train` returns counts, in which case its biases may not be adjusted. */
  readonly storesCounts?: true;
  /** Returns what a model file stores. */
  train(examples: LabelledRows, options: ClassifierOptions): Fit;
  /** Turns what was stored into the model that gives scores. */
  scorer(trained: LinearModel): LinearModel;
}

const asTrained = (trained: LinearModel) => trained;

export const SVM: Classifier = {
  name: "svm",
  view: "words",
  blendWeight: 1,
  train: (examples, options) => fitSvm(examples, { ...options, cost: 0.3 }),
  scorer: asTrained,
};

/** In the order of the `vote_` columns. docs/architecture.md says how the settings were chosen. */
export const CLASSIFIERS: readonly Classifier[] = [
  SVM,
  {
    name: "maxent",
    view: "words",
    blendWeight: 0.02,
    train: (examples, options) => fitMaxent(examples, { ...options, cost: 5 }),
    scorer: asTrained,
  },
  {
    name: "naive_bayes",
    view: "words",
    blendWeight: 0.08,
    train: (examples, options) => fitNaiveBayes(examples, { ...options, smoothing: 0.02 }),
    storesCounts: true,
    scorer: logProbabilities,
  },
  {
    name: "char_ngram",
    view: "grams",
    blendWeight: 0.5,
    train: (examples, options) => fitSvm(examples, { ...options, cost: 0.3 }),
    scorer: asTrained,
  },
];

export function byClassifier<T>(of: (name: ClassifierName) => T): Record<ClassifierName, T> {
  return Object.fromEntries(CLASSIFIERS.map(({ name }) => [name, of(name)])) as Record<ClassifierName, T>;
}

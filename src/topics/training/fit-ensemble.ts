import { type Fit, type LabelledRows, type LinearModel, roundWeights } from "../../learn/linear-model.ts";
import { originsIn, relaid } from "../../learn/relaid.ts";
import { joinRows, meanRow, SparseRowsBuilder } from "../../learn/sparse.ts";
import { featureRows } from "../../text/feature-rows.ts";
import { type Features, learnVocabulary } from "../../text/learn-vocabulary.ts";
import { CLASSIFIERS, type ClassifierName, SVM } from "../classifiers.ts";
import { ContextReader, contextNames } from "../context.ts";
import type { ContextSvm, Ensemble } from "../parameters.ts";
import { Continuation } from "./continuation.ts";
import type { Lesson } from "./examples.ts";

export interface FitOptions {
  readonly seed: number;
  readonly features?: Features;
  /** Called with the name of a solver that ran out of passes. */
  readonly onUnconverged: (solver: string) => void;
}

export interface EnsembleOptions extends FitOptions {
  readonly labels: readonly string[];
  /** The ensemble to continue from. */
  readonly base?: Ensemble;
  readonly withContext: boolean;
}

export function fitEnsemble(lessons: readonly Lesson[], options: EnsembleOptions): Ensemble {
  const { labels, base, seed } = options;
  const titlesByLabel = labels.map((): string[] => []);
  for (const { title, label } of lessons) titlesByLabel[label].push(title);
  const vocabulary = learnVocabulary(titlesByLabel, base?.vocabulary, options.features);
  const titles = lessons.map(({ title }) => title);
  const views = featureRows(vocabulary, titles);
  const answers = {
    classCount: labels.length,
    labels: new Int32Array(lessons.map(({ label }) => label)),
    importance: new Float32Array(lessons.map(({ importance }) => importance)),
  };
  const earlier = base && new Continuation(base, vocabulary, labels, lessons);

  const members = {} as Record<ClassifierName, LinearModel>;
  for (const { name, view, train, storesCounts } of CLASSIFIERS) {
    const start = earlier?.start(earlier.base.members[name], view);
    const fit = train({ ...answers, rows: views[view] }, { seed, start });
    if (start && !storesCounts) earlier?.steady(fit.model, start, view);
    members[name] = finished(fit, name, options);
  }
  return {
    labels,
    vocabulary,
    members,
    contextSvm: options.withContext
      ? fitContextSvm(lessons, { ...answers, rows: views.words }, earlier, options)
      : null,
    centres: earlier?.centres ?? { words: meanRow(views.words), grams: meanRow(views.grams) },
  };
}

export function finished({ model, converged }: Fit, solver: string, { onUnconverged }: FitOptions): LinearModel {
  if (!converged) onUnconverged(solver);
  roundWeights(model);
  return model;
}

function fitContextSvm(
  lessons: readonly Lesson[],
  words: LabelledRows,
  earlier: Continuation | undefined,
  options: FitOptions,
): ContextSvm {
  const names = [...new Set([...(earlier?.base.contextSvm?.names ?? []), ...namesIn(lessons)])];
  const reader = new ContextReader(names);
  const contexts = new SparseRowsBuilder();
  for (const lesson of lessons) {
    reader.read(lesson);
    contexts.addRow(reader.vector);
  }
  const rows = joinRows(words.rows, contexts.build(names.length));
  const start = earlier && contextStart(earlier, names);
  const fit = SVM.train({ ...words, rows }, { seed: options.seed, start });
  if (start) earlier.steady(fit.model, start, "words");
  const { weights, biases } = finished(fit, "context svm", options);
  const wordWeights = words.rows.featureCount * words.classCount;
  return {
    names,
    byWord: { weights: weights.subarray(0, wordWeights), biases },
    byContext: { weights: weights.subarray(wordWeights), biases: new Float32Array(words.classCount) },
  };
}

/** A base with no context SVM starts one from its plain SVM. */
function contextStart(earlier: Continuation, names: readonly string[]): LinearModel {
  const { contextSvm, members } = earlier.base;
  const byWord = earlier.start(contextSvm?.byWord ?? members.svm, "words");
  const weights = new Float32Array(byWord.weights.length + names.length * byWord.biases.length);
  weights.set(byWord.weights);
  if (contextSvm) {
    const byContext = relaid(contextSvm.byContext, originsIn(contextSvm.names, names), earlier.labelOrigins);
    weights.set(byContext.weights, byWord.weights.length);
  }
  return { weights, biases: byWord.biases };
}

function namesIn(lessons: readonly Lesson[]): string[] {
  const committees = [...new Set(lessons.map((lesson) => lesson.committees))];
  const areas = [...new Set(lessons.map((lesson) => lesson.policy_area))];
  return [
    ...committees.flatMap((text) => contextNames({ committees: text })),
    ...areas.flatMap((text) => contextNames({ policy_area: text })),
  ].sort();
}

import { type Fit, type LabelledRows, type LinearModel, roundWeights } from "../../learn/linear-model.ts";
import { originsIn, relaid } from "../../learn/relaid.ts";
import { joinRows, SparseRowsBuilder } from "../../learn/sparse.ts";
import { featureRows } from "../../text/feature-rows.ts";
import { learnVocabulary } from "../../text/learn-vocabulary.ts";
import { featureOrigins, type View } from "../../text/vocabulary.ts";
import { CLASSIFIERS, type ClassifierName, SVM } from "../classifiers.ts";
import { ContextReader, contextNames } from "../context.ts";
import type { ContextSvm, Ensemble } from "../parameters.ts";
import type { Lesson } from "./examples.ts";

export interface FitOptions {
  readonly seed: number;
  /** Called with the name of a solver that ran out of passes. */
  readonly onUnconverged: (solver: string) => void;
}

export interface EnsembleOptions extends FitOptions {
  readonly labels: readonly string[];
  /** The ensemble to continue from. */
  readonly base?: Ensemble;
  readonly withContext: boolean;
}

/** Lays a model of the base ensemble out for the new features and labels. */
type Carry = (model: LinearModel, view: View) => LinearModel;

export function fitEnsemble(lessons: readonly Lesson[], options: EnsembleOptions): Ensemble {
  const { labels, base, seed } = options;
  const titlesByLabel = labels.map((): string[] => []);
  for (const { title, label } of lessons) titlesByLabel[label].push(title);
  const vocabulary = learnVocabulary(titlesByLabel, base?.vocabulary);
  const views = featureRows(
    vocabulary,
    lessons.map(({ title }) => title),
  );
  const answers = {
    classCount: labels.length,
    labels: new Int32Array(lessons.map(({ label }) => label)),
    importance: new Float32Array(lessons.map(({ importance }) => importance)),
  };
  const origins = base && featureOrigins(vocabulary, base.vocabulary);
  const carry: Carry = (model, view) => relaid(model, origins?.[view] ?? [], originsIn(base?.labels ?? [], labels));

  const members = {} as Record<ClassifierName, LinearModel>;
  for (const { name, view, train } of CLASSIFIERS) {
    const start = base && carry(base.members[name], view);
    members[name] = finished(train({ ...answers, rows: views[view] }, { seed, start }), name, options);
  }
  const contextSvm = options.withContext
    ? fitContextSvm(lessons, { ...answers, rows: views.words }, carry, options)
    : null;
  return { labels, vocabulary, members, contextSvm };
}

export function finished({ model, converged }: Fit, solver: string, { onUnconverged }: FitOptions): LinearModel {
  if (!converged) onUnconverged(solver);
  roundWeights(model);
  return model;
}

function fitContextSvm(lessons: readonly Lesson[], words: LabelledRows, carry: Carry, options: EnsembleOptions) {
  const { base, labels, seed } = options;
  const names = [...new Set([...(base?.contextSvm?.names ?? []), ...namesIn(lessons)])];
  const reader = new ContextReader(names);
  const contexts = new SparseRowsBuilder();
  for (const lesson of lessons) {
    reader.read(lesson);
    contexts.addRow(reader.vector);
  }
  const rows = joinRows(words.rows, contexts.build(names.length));
  const wordWeights = words.rows.featureCount * labels.length;
  const start = base && {
    ...carry(base.contextSvm?.byWord ?? base.members.svm, "words"),
  };
  if (start) {
    const weights = new Float32Array(rows.featureCount * labels.length);
    weights.set(start.weights);
    if (base.contextSvm) {
      const features = originsIn(base.contextSvm.names, names);
      weights.set(relaid(base.contextSvm.byContext, features, originsIn(base.labels, labels)).weights, wordWeights);
    }
    start.weights = weights;
  }
  const { weights, biases } = finished(SVM.train({ ...words, rows }, { seed, start }), "context svm", options);
  return {
    names,
    byWord: { weights: weights.subarray(0, wordWeights), biases },
    byContext: { weights: weights.subarray(wordWeights), biases: new Float32Array(labels.length) },
  } satisfies ContextSvm;
}

function namesIn(lessons: readonly Lesson[]): string[] {
  const committees = [...new Set(lessons.map((lesson) => lesson.committees))];
  const areas = [...new Set(lessons.map((lesson) => lesson.policy_area))];
  return [
    ...committees.flatMap((text) => contextNames({ committees: text })),
    ...areas.flatMap((text) => contextNames({ policy_area: text })),
  ].sort();
}

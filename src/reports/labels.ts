import type { ClassifierName } from "../topics/classifiers.ts";

export const CLASSIFIER_LABELS: Record<ClassifierName | "ensemble" | "plurality", string> = {
  ensemble: "Ensemble",
  svm: "SVM",
  maxent: "Maxent",
  naive_bayes: "Naive Bayes",
  char_ngram: "Character n-gram",
  plurality: "Most votes",
};

/** A label that was learned as given is its own name. */
export function topicLabel({ code, name }: { readonly code: string; readonly name: string }): string {
  return code === name ? name : `${code} ${name}`;
}

/** More topics than this do not fit a chart. */
export const MAX_CHARTED_TOPICS = 40;

/** The largest that a chart has room for, in their own order. */
export function chartedTopics<T>(topics: readonly T[], sizeOf: (topic: T) => number): T[] {
  const largest = new Set(topics.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MAX_CHARTED_TOPICS));
  return topics.filter((topic) => largest.has(topic));
}

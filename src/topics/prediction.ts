import type { ReviewReason } from "./acceptance.ts";

export interface Prediction {
  /** Null when the title gives nothing to go on. */
  predicted_major: string | null;
  predicted_major_name: string | null;
  /** Always under `predicted_major`. Null when the model has no subtopics there. */
  predicted_minor: string | null;
  predicted_minor_name: string | null;
  /** The chance that a coder would give this major. */
  confidence: number;
  /** The chance that a coder would give both this major and this subtopic. */
  minor_confidence: number | null;
  /** How many of the four votes are for `predicted_major`. */
  agreement: number;
  decision: "accept" | "review";
  /** Null when accepted. */
  reason: ReviewReason | null;
  vote_svm: string | null;
  vote_maxent: string | null;
  vote_naive_bayes: string | null;
  vote_char_ngram: string | null;
}

export interface RunnerUp {
  major: string;
  name: string;
  confidence: number;
}

export interface MinorRunnerUp extends RunnerUp {
  minor: string;
}

export interface Explanation {
  /** The next likeliest majors. */
  runners_up: RunnerUp[];
  /** The next likeliest subtopics, under any major. */
  minor_runners_up: MinorRunnerUp[];
  /** The words that did most to lift `predicted_major` above the other majors, heaviest first. */
  top_words: { word: string; weight: number }[];
}

export type ExplainedPrediction = Prediction & Explanation;

/** A title that gets no code at all. Its keys are in the order of the output's columns. */
export function unlabelled(reason: ReviewReason): Prediction {
  return {
    predicted_major: null,
    predicted_major_name: null,
    predicted_minor: null,
    predicted_minor_name: null,
    confidence: 0,
    minor_confidence: null,
    agreement: 0,
    decision: "review",
    reason,
    vote_svm: null,
    vote_maxent: null,
    vote_naive_bayes: null,
    vote_char_ngram: null,
  };
}

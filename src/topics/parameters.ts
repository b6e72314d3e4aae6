import type { LinearModel } from "../learn/linear-model.ts";
import type { View, Vocabulary } from "../text/vocabulary.ts";
import type { AcceptanceSettings } from "./acceptance.ts";
import type { Calibration, Taught } from "./calibration.ts";
import type { ClassifierName } from "./classifiers.ts";
import type { Codebook } from "./codebooks/codebook.ts";
import type { Scope } from "./scope/scope.ts";

/** The four trained classifiers and the features that they share. */
export interface Ensemble {
  /** The major that each class stands for. */
  readonly labels: readonly string[];
  readonly vocabulary: Vocabulary;
  readonly members: Readonly<Record<ClassifierName, LinearModel>>;
  /** A second SVM, which votes in place of the first for a bill that comes with known context. */
  readonly contextSvm: ContextSvm | null;
  /** The average training title in each view, which adapting holds steady. */
  readonly centres: Readonly<Record<View, Float32Array>>;
}

export interface ContextSvm {
  readonly names: readonly string[];
  readonly byWord: LinearModel;
  readonly byContext: LinearModel;
}

/** Tells the subtopics of one major apart, by only those word features that its bills have. */
export interface SubtopicModel extends Taught {
  readonly minors: readonly string[];
  readonly features: Int32Array;
  readonly svm: LinearModel;
}

/** All that gives scores. */
export interface Classifiers {
  readonly ensemble: Ensemble;
  /** By label; null for a major with no subtopics to predict. */
  readonly subtopics: readonly (SubtopicModel | null)[];
}

export interface Calibrations {
  readonly title: Calibration;
  readonly context: Calibration | null;
  /** Its curve gives the chance of the subtopic if the major is right; its thresholds are for `minor_confidence`. */
  readonly minor: Calibration | null;
}

export interface TrainingRecord {
  readonly bills: number;
  readonly bills_with_subtopic: number;
  readonly congresses: readonly number[];
  readonly seed: number;
  /** How many of the bills came through the base model; 0 without one. */
  readonly base_bills: number;
  /** The Congresses predicted from earlier ones for calibration; empty when it used folds of titles. */
  readonly calibration_congresses: readonly number[];
}

/** All that a model file holds. A change to this shape, or to what its numbers mean, needs a new format version. */
export interface ModelParameters extends Classifiers {
  readonly codebook: Codebook;
  readonly calibrations: Calibrations;
  readonly acceptance: AcceptanceSettings;
  readonly scope: Scope;
  /** Of the normalised training titles, in ascending order. */
  readonly titleHashes: Float64Array;
  readonly training: TrainingRecord;
}

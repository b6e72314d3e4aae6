export const EXPERIMENT_NAMES = [
  "learning-curve",
  "duplicates",
  "sampling",
  "agreement",
  "cross-validate",
  "forward",
  "active",
] as const;

export type ExperimentName = (typeof EXPERIMENT_NAMES)[number];

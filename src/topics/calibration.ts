import { fitSigmoid, probabilityAt, type Sigmoid } from "../learn/platt.ts";
import { lowerBound } from "../learn/proportions.ts";

/** Fewer held-out titles than this say too little about accuracy to accept any bill on. */
export const MIN_CALIBRATION_TITLES = 200;

export const LOWEST_TARGET = 0.5;
export const HIGHEST_TARGET = 0.995;
const TARGET_STEP = 0.005;
const TARGETS = Array.from({ length: 100 }, (_, step) => LOWEST_TARGET + step * TARGET_STEP);

export interface Calibration {
  /** From margin to the chance of being right. */
  readonly curve: Sigmoid;
  /** The least confidence that meets each target accuracy, from the lowest up; null where none does. */
  readonly thresholds: readonly (number | null)[];
  /** How many held-out titles it rests on. */
  readonly titles: number;
}

/** The bills of one held-out title, and how many of them the prediction got right. */
export interface Tally {
  readonly bills: number;
  readonly right: number;
}

export interface MarginTrial extends Tally {
  readonly margin: number;
}

export interface ConfidenceTrial extends Tally {
  readonly confidence: number;
}

/** What stands behind the subtopics of one major. */
export interface Taught {
  /** How many coded titles had one. */
  readonly titles: number;
  /** Whether the codebook has just one. */
  readonly isSole: boolean;
}

/** The log odds of being right rise faster at small margins than at large ones: the score is margin to the power ¾. */
const scoreOf = (margin: number) => Math.sign(margin) * Math.sqrt(Math.abs(margin) * Math.sqrt(Math.abs(margin)));

export function fitCurve(trials: readonly MarginTrial[]): Sigmoid {
  const curve = fitSigmoid(
    trials.map(({ margin, bills, right }) => ({ score: scoreOf(margin), trials: bills, successes: right })),
  );
  if (curve.slope >= 0) return curve;
  // A wider margin that did worse is noise: keep only the overall rate.
  return fitSigmoid(trials.map(({ bills, right }) => ({ score: 0, trials: bills, successes: right })));
}

/** An infinite margin is that of a label with no rival. */
export function chanceAt(curve: Sigmoid, margin: number): number {
  return margin === Number.POSITIVE_INFINITY ? 1 : probabilityAt(curve, scoreOf(margin));
}

/** The chance of a subtopic if its major is right. One curve serves all majors, so it is cut for those taught little. */
export function minorChanceAt(curve: Sigmoid, margin: number, { titles, isSole }: Taught): number {
  return isSole ? 1 : (chanceAt(curve, margin) * (titles + 1)) / (titles + 5);
}

export const CONFIDENCE_STEPS = 10_000;

/** Confidence as it is shown and compared with thresholds: four decimals, and never certain. */
export function asConfidence(chance: number): number {
  return Math.min(CONFIDENCE_STEPS - 1, Math.round(chance * CONFIDENCE_STEPS)) / CONFIDENCE_STEPS;
}

export interface AccuracyAbove {
  readonly confidence: number;
  readonly accuracy: number;
  /** Twins stand or fall together, so they count as fewer trials (Kish's effective sample size). */
  readonly trials: number;
}

/** The accuracy of all trials at or above each confidence, from the highest down. */
export function accuracyAbove(trials: readonly ConfidenceTrial[]): AccuracyAbove[] {
  const ranked = trials.toSorted((a, b) => b.confidence - a.confidence);
  const levels: AccuracyAbove[] = [];
  let [bills, right, squares] = [0, 0, 0];
  for (const [index, trial] of ranked.entries()) {
    bills += trial.bills;
    right += trial.right;
    squares += trial.bills ** 2;
    if (ranked[index + 1]?.confidence === trial.confidence) continue;
    levels.push({ confidence: trial.confidence, accuracy: right / bills, trials: bills ** 2 / squares });
  }
  return levels;
}

/** A target is met only if the lower bound on accuracy reaches it, which errs toward review. */
export function fitThresholds(trials: readonly ConfidenceTrial[]): (number | null)[] {
  const levels = accuracyAbove(trials);
  const bounds = levels.map(({ accuracy, trials: count }) => lowerBound(accuracy, count));
  return TARGETS.map((target) => levels[bounds.findLastIndex((bound) => bound >= target)]?.confidence ?? null);
}

export function mapThresholds(
  { thresholds }: Calibration,
  map: (threshold: number | null, target: number) => number | null,
): (number | null)[] {
  return thresholds.map((threshold, step) => map(threshold, TARGETS[step]));
}

/** A target between two steps takes the stricter one. */
export function thresholdFor({ thresholds }: Calibration, target: number): number | null {
  return thresholds[Math.ceil((target - LOWEST_TARGET) / TARGET_STEP - 1e-6)] ?? null;
}

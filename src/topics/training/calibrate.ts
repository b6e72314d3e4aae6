import type { Sigmoid } from "../../learn/platt.ts";
import { upperBound } from "../../learn/proportions.ts";
import { MIN_AGREEMENT } from "../acceptance.ts";
import {
  accuracyAbove,
  asConfidence,
  type Calibration,
  type ConfidenceTrial,
  chanceAt,
  fitCurve,
  fitThresholds,
  type MarginTrial,
  MIN_CALIBRATION_TITLES,
  mapThresholds,
  thresholdFor,
} from "../calibration.ts";
import type { Calibrations } from "../parameters.ts";
import type { MajorTrial, Trials } from "./held-out.ts";

/** The spread, in log odds, that a team's bills are expected to differ from the base model's by. */
const SHIFT_SPREAD = 0.2;

/** What a calibration is fitted to: trials for the curve, and given a curve, those that could be accepted. */
interface Evidence {
  readonly titles: number;
  readonly forCurve: readonly MarginTrial[];
  acceptable(curve: Sigmoid): ConfidenceTrial[];
}

export function calibrate(trials: Trials, base: Calibrations | undefined): Calibrations {
  const title = fitOrTighten(majorEvidence(trials.title), base?.title);
  const context = fitOrTighten(majorEvidence(trials.context), base?.context);
  const minor = fitOrTighten(minorEvidence(trials, title.curve), base?.minor);
  return { title, context: context.titles >= MIN_CALIBRATION_TITLES ? context : null, minor };
}

function majorEvidence(trials: readonly MajorTrial[]): Evidence {
  return {
    titles: trials.length,
    forCurve: trials,
    acceptable: (curve) =>
      trials
        .filter(({ agreement }) => agreement >= MIN_AGREEMENT)
        .map(({ margin, bills, right }) => ({ bills, right, confidence: asConfidence(chanceAt(curve, margin)) })),
  };
}

function minorEvidence({ minor: trials }: Trials, majorCurve: Sigmoid): Evidence {
  return {
    titles: trials.length,
    forCurve: trials
      .filter(({ margin, major }) => major.right > 0 && Number.isFinite(margin))
      .map(({ margin, right, major }) => ({ margin, right, bills: major.right })),
    acceptable: (curve) =>
      trials
        .filter(({ major }) => major.agreement >= MIN_AGREEMENT)
        .map(({ margin, bills, right, major }) => {
          const confidence = asConfidence(chanceAt(majorCurve, major.margin) * chanceAt(curve, margin));
          return { bills, right, confidence };
        }),
  };
}

function fitOrTighten(evidence: Evidence, base: Calibration | null | undefined): Calibration {
  if (base && base.titles >= MIN_CALIBRATION_TITLES) return tighten(base, evidence);
  const curve = fitCurve(evidence.forCurve);
  return { curve, thresholds: fitThresholds(evidence.acceptable(curve)), titles: evidence.titles };
}

/**
 * A team's bills may be few, or all easy, or all hard, so they can make the base's calibration stricter but never
 * looser. The curve drops as far as they show it to be too sure. Where they clearly miss a target, its threshold
 * rises to meet it, at most to the target itself, since bills that are each that sure meet it in any mix.
 */
function tighten(base: Calibration, evidence: Evidence): Calibration {
  let shortfall = 0;
  let information = 1 / SHIFT_SPREAD ** 2;
  for (const { margin, bills, right } of evidence.forCurve) {
    const chance = chanceAt(base.curve, margin);
    shortfall += chance - right / bills;
    information += chance * (1 - chance);
  }
  const curve = { slope: base.curve.slope, intercept: base.curve.intercept - Math.max(0, shortfall) / information };
  const acceptable = evidence.acceptable(curve);
  const levels = accuracyAbove(acceptable);
  const own = { curve, thresholds: fitThresholds(acceptable), titles: evidence.titles };
  const thresholds = mapThresholds(base, (threshold, target) => {
    const accepted = levels.findLast(({ confidence }) => threshold !== null && confidence >= threshold);
    if (threshold === null || !accepted || upperBound(accepted.accuracy, accepted.trials) >= target) return threshold;
    return Math.max(threshold, Math.min(thresholdFor(own, target) ?? 1, asConfidence(target)));
  });
  return { curve, thresholds, titles: base.titles };
}

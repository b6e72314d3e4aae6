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
  minorChanceAt,
  thresholdFor,
} from "../calibration.ts";
import type { Calibrations } from "../parameters.ts";
import type { HeldOut, MajorTrial, Trials } from "./held-out.ts";

/** The spread, in log odds, that a team's bills are expected to differ from the base model's by. */
const SHIFT_SPREAD = 0.2;

/** What a calibration is fitted to: trials for the curve, and given a curve, those that could be accepted. */
interface Evidence {
  readonly titles: number;
  readonly forCurve: readonly MarginTrial[];
  acceptable(curve: Sigmoid): ConfidenceTrial[];
}

export function calibrate(heldOut: HeldOut, base: Calibrations | undefined): Calibrations {
  const calibrated = (evidenceOf: (trials: Trials) => Evidence, earlier: Calibration | null | undefined) => {
    const [sample, all] = [evidenceOf(heldOut.sample), evidenceOf(heldOut.all)];
    if (isUsable(earlier)) return tighten(earlier, sample);
    // Picked bills show how often a margin is right, but not how common it is.
    if (sample.titles < MIN_CALIBRATION_TITLES && all.titles > sample.titles) return forAnyMix(fitAfresh(all));
    return base ? forAnyMix(fitAfresh(sample)) : fitAfresh(sample);
  };
  const title = calibrated((trials) => majorEvidence(trials.title), base?.title);
  const minor = calibrated((trials) => minorEvidence(trials, title.curve), base?.minor);
  const earlier = base?.context ?? base?.title;
  if (heldOut[isUsable(earlier) ? "sample" : "all"].context.length >= MIN_CALIBRATION_TITLES) {
    return { title, context: calibrated((trials) => majorEvidence(trials.context), earlier), minor };
  }
  // What the titles alone show to be too sure is too sure with context as well.
  return { title, context: base?.context ? tighten(base.context, majorEvidence(heldOut.sample.title)) : null, minor };
}

function isUsable(calibration: Calibration | null | undefined): calibration is Calibration {
  return (calibration?.titles ?? 0) >= MIN_CALIBRATION_TITLES;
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
        .map(({ margin, bills, right, major, taught }) => {
          const confidence = asConfidence(chanceAt(majorCurve, major.margin) * minorChanceAt(curve, margin, taught));
          return { bills, right, confidence };
        }),
  };
}

function fitAfresh(evidence: Evidence): Calibration {
  const fitted = fitCurve(evidence.forCurve);
  // A curve through a handful of titles is pulled toward the flat one at a half.
  const trust = Math.min(1, evidence.titles / MIN_CALIBRATION_TITLES);
  const curve = { slope: trust * fitted.slope, intercept: trust * fitted.intercept };
  return { curve, thresholds: fitThresholds(evidence.acceptable(curve)), titles: evidence.titles };
}

/** A team's batch may be no fair sample. Bills that are each as sure as the target meet it in any mix. */
function forAnyMix(calibration: Calibration): Calibration {
  const raised = (threshold: number | null, target: number) =>
    threshold === null ? null : Math.max(threshold, asConfidence(target));
  return { ...calibration, thresholds: mapThresholds(calibration, raised) };
}

/**
 * A team's bills may be few, or all easy, or all hard, so they can make the base's calibration stricter but never
 * looser. The curve drops as far as they show it to be too sure. Where they clearly miss a target, its threshold
 * rises to meet it, but past the target itself only if even bills that sure miss it.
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
  const clearlyMisses = (threshold: number, target: number) => {
    const accepted = levels.findLast(({ confidence }) => confidence >= threshold);
    return accepted !== undefined && upperBound(accepted.accuracy, accepted.trials) < target;
  };
  const thresholds = mapThresholds(base, (threshold, target) => {
    if (threshold === null || !clearlyMisses(threshold, target)) return threshold;
    const ownThreshold = thresholdFor(own, target);
    const raised = clearlyMisses(asConfidence(target), target)
      ? ownThreshold
      : Math.min(ownThreshold ?? 1, asConfidence(target));
    return raised === null ? null : Math.max(threshold, raised);
  });
  return { curve, thresholds, titles: base.titles };
}

import { TWO_SIDED_95 } from "../learn/proportions.ts";
import { BANDS, bandOf, type Check, CheckTally } from "./evidence.ts";

/** A bill that is likelier wrong than right is never accepted. */
export const LOWEST_THRESHOLD = 0.5;
/** The model's own confidences count as this many checks, which allows a Congress to differ from them by three points. */
const PRIOR_TRIALS = 100;
/** With fewer effective trials than this, the threshold stays. */
export const MIN_TRIALS = 30;
/** The standard errors by which the expected accuracy must clear the target. */
const MARGIN = 0.5;

export interface ThresholdPoint {
  readonly threshold: number;
  /** Of the bills at or above it. Null when there are none. */
  readonly accuracy: number | null;
  readonly error: number;
  readonly trials: number;
}

/**
 * The accuracy to expect at each threshold, from the lowest up: the mean confidence of all the bills above it, moved
 * by as much as the checked ones among them did better or worse than theirs. Unlike a plain weighted mean, that holds
 * while the queue is half done, when the bills just under the threshold are the ones still missing.
 */
export function thresholdCurve(billsByBand: readonly number[], checks: readonly Check[]): ThresholdPoint[] {
  const ranked = checks.toSorted((a, b) => a.confidence - b.confidence);
  const tally = new CheckTally();
  const points: ThresholdPoint[] = [];
  let [bills, confidence] = [0, 0];
  for (let band = BANDS - 1; band >= LOWEST_THRESHOLD * BANDS; band--) {
    bills += billsByBand[band];
    confidence += (billsByBand[band] * (band + 0.5)) / BANDS;
    while (ranked.length > 0 && bandOf(ranked[ranked.length - 1].confidence) >= band) tally.add(ranked.pop() as Check);
    const { trials, weight, right, promised } = tally;
    const surplus = trials === 0 ? 0 : (((right - promised) / weight) * trials) / (trials + PRIOR_TRIALS);
    const accuracy = bills === 0 ? null : Math.max(0, Math.min(1, confidence / bills + surplus));
    const spread = Math.max(0.01, (accuracy ?? 0) * (1 - (accuracy ?? 0)));
    points.unshift({ threshold: band / BANDS, accuracy, error: Math.sqrt(spread / (trials + PRIOR_TRIALS)), trials });
  }
  return points;
}

/** The lowest threshold that meets the target, 1 if none does, and null if too few bills have been checked to say. */
export function thresholdFor(curve: readonly ThresholdPoint[], target: number): number | null {
  if (curve[0].trials < MIN_TRIALS) return null;
  return curve.find(({ accuracy, error }) => accuracy !== null && accuracy - MARGIN * error >= target)?.threshold ?? 1;
}

export function rangeOf({ accuracy, error }: ThresholdPoint): { low: number | null; high: number | null } {
  if (accuracy === null) return { low: null, high: null };
  return { low: Math.max(0, accuracy - TWO_SIDED_95 * error), high: Math.min(1, accuracy + TWO_SIDED_95 * error) };
}

import type { Ensemble } from "../parameters.ts";
import type { Example } from "./examples.ts";

/** A Congress counts half as much, down to the floor, for each such number of newer coded bills. */
const HALF_LIFE_BILLS = 20_000;
const FLOOR = 0.12;
/** When adapting, a team's own bill counts for this many of the base model's. */
const OWN_WEIGHT = 2;
/** A topic may fill this many times its usual share of a team's bills before they count for less. */
const MAX_SKEW = 2;
/** Codes that came through the crosswalk were given under other rules. */
export const CROSSWALKED_WEIGHT = 0.5;

/**
 * Coding habits and the agenda move, so old bills give way, but only as far as newer ones can take their place.
 * The weights average 1.
 */
export function recencyWeights(examples: readonly Example[]): (example: Example) => number {
  const sizes = new Map<number | null, number>();
  for (const { congress } of examples) sizes.set(congress, (sizes.get(congress) ?? 0) + 1);
  const weightAt = (newerBills: number) => FLOOR + 0.5 ** (newerBills / HALF_LIFE_BILLS);
  const weights = new Map<number | null, number>();
  let newer = 0;
  for (const congress of [...sizes.keys()].filter((key) => key !== null).sort((a, b) => b - a)) {
    weights.set(congress, weightAt(newer));
    newer += sizes.get(congress) ?? 0;
  }
  weights.set(null, weightAt(newer));
  const total = [...sizes].reduce((sum, [congress, size]) => sum + size * (weights.get(congress) ?? 0), 0);
  const scale = examples.length / total;
  return ({ congress }) => scale * (weights.get(congress) ?? 0);
}

/**
 * When adapting, a topic that fills far more of the new bills than of the base's counts for less. Otherwise a batch
 * of health bills would teach that every common word means Health.
 */
export function adaptingWeights(examples: readonly Example[], labels: readonly string[], base: Ensemble) {
  const baseCounts = Array.from(base.members.naive_bayes.biases, Math.expm1);
  const baseTotal = baseCounts.reduce((sum, count) => sum + count, 0);
  const counts = labels.map(() => 0);
  for (const { label } of examples) counts[label]++;
  const weights = labels.map((major, label) => {
    const baseShare = (baseCounts[base.labels.indexOf(major)] ?? baseTotal) / baseTotal;
    return OWN_WEIGHT * Math.min(1, (MAX_SKEW * baseShare * examples.length) / counts[label]) ** 1.5;
  });
  return ({ label }: Example) => weights[label];
}

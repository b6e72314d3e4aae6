import { Counts } from "../../learn/counts.ts";
import type { Example } from "./examples.ts";

/** A Congress counts half as much, down to the floor, for each such number of newer coded bills. */
const HALF_LIFE_BILLS = 20_000;
const FLOOR = 0.12;
/** Codes that came through the crosswalk were given under other rules. */
export const CROSSWALKED_WEIGHT = 0.5;

/**
 * Coding habits and the agenda move, so old bills give way, but only as far as newer ones can take their place.
 * Bills of no known Congress count as the oldest. The weights average 1.
 */
export function recencyWeights(examples: readonly Example[]): (example: Example) => number {
  const sizes = Counts.from(examples.map(({ congress }) => congress));
  const weightAt = (newerBills: number) => FLOOR + 0.5 ** (newerBills / HALF_LIFE_BILLS);
  const weights = new Map<number | null, number>();
  let newer = 0;
  for (const congress of [...sizes.keys()].filter((key) => key !== null).sort((a, b) => b - a)) {
    weights.set(congress, weightAt(newer));
    newer += sizes.of(congress);
  }
  weights.set(null, weightAt(newer));
  const total = [...sizes].reduce((sum, [congress, size]) => sum + size * (weights.get(congress) ?? 0), 0);
  const scale = examples.length / total;
  return ({ congress }) => scale * (weights.get(congress) ?? 0);
}

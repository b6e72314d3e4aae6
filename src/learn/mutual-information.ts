import { forEachTie } from "./ranking.ts";

const BINS = 10;

/**
 * What a value says about an outcome of 0 or 1, in nats. Values go into ten bins by rank, and equal values into the bin
 * of their middle rank. With no relation at all, expect up to 4.5 over the number of values.
 */
export function mutualInformation(values: ArrayLike<number>, outcomes: ArrayLike<number>): number {
  const size = values.length;
  const counts = Array.from({ length: BINS }, () => [0, 0]);
  const totals = [0, 0];
  forEachTie(values, outcomes, (positives, negatives) => {
    const middle = totals[0] + totals[1] + (positives + negatives) / 2;
    for (const tally of [counts[Math.floor((BINS * middle) / size)], totals]) {
      tally[0] += negatives;
      tally[1] += positives;
    }
  });
  let information = 0;
  for (const bin of counts) {
    for (const [outcome, count] of bin.entries()) {
      if (count > 0) information += (count / size) * Math.log((count * size) / ((bin[0] + bin[1]) * totals[outcome]));
    }
  }
  return information;
}

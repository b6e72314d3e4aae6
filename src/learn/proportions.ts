import { sumOf } from "./arrays.ts";

/** The normal quantile that leaves 5% on one side. */
const ONE_SIDED_95 = 1.645;
export const TWO_SIDED_95 = 1.96;

/** Wilson's score bound: the true rate is above it with 95% confidence. */
export function lowerBound(rate: number, trials: number, quantile = ONE_SIDED_95): number {
  const spread = quantile ** 2 / trials;
  return (rate + spread / 2 - Math.sqrt(spread * (rate * (1 - rate) + spread / 4))) / (1 + spread);
}

export function upperBound(rate: number, trials: number): number {
  return 1 - lowerBound(1 - rate, trials);
}

/** Wilson's 95% interval. */
export function interval(rate: number, trials: number): { low: number; high: number } {
  const bound = (of: number) => Math.max(0, lowerBound(of, trials, TWO_SIDED_95));
  return { low: bound(rate), high: 1 - bound(1 - rate) };
}

/** A share, or null when there is nothing to take it of. */
export function share(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

/** Kish's effective sample size, for units that each stand or fall as a whole and have these weights. */
export function effectiveTrials(weights: readonly number[]): number {
  const total = sumOf(weights);
  return total === 0 ? 0 : total ** 2 / sumOf(weights.map((weight) => weight ** 2));
}

/** The arcsine 95% interval, after adding `imagined` cases of each outcome. With Anscombe's 3/8 it is near Jeffreys'. */
export function arcsineInterval(rate: number, trials: number, imagined: number): { low: number; high: number } {
  const angle = Math.asin(Math.sqrt((rate * trials + imagined) / (trials + 2 * imagined)));
  const margin = TWO_SIDED_95 / (2 * Math.sqrt(trials + 1 / 2));
  const rateAt = (end: number) => Math.sin(Math.min(Math.PI / 2, Math.max(0, end))) ** 2;
  return { low: Math.min(rate, rateAt(angle - margin)), high: Math.max(rate, rateAt(angle + margin)) };
}

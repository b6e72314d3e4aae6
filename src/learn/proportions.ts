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

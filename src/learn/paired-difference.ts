/** The normal quantile that leaves 10% on one side. */
const ONE_SIDED_90 = 1.2816;
/** Counts move in whole steps. Without this, a bound from few disagreements is too high up to one time in seven. */
const CONTINUITY = 0.5;

/** Two methods on the same trials: how many only the first got right, and how many only the second. */
export interface Paired {
  readonly trials: number;
  readonly wins: number;
  readonly losses: number;
}

export function paired(first: readonly boolean[], second: readonly boolean[]): Paired {
  return {
    trials: first.length,
    wins: first.filter((right, index) => right && !second[index]).length,
    losses: first.filter((right, index) => !right && second[index]).length,
  };
}

/**
 * Tango's score bound: the first method's true rate less the second's is above it with 90% confidence. It takes the
 * variance at the difference being tried, so it does not shrink to nothing when the two seldom disagree.
 */
export function differenceLowerBound(counts: Paired): number {
  const { trials, wins, losses } = counts;
  let [ruledOut, possible] = [-1, (wins - losses) / trials];
  for (let step = 0; step < 50; step++) {
    const difference = (ruledOut + possible) / 2;
    const excess = wins - losses - CONTINUITY - trials * difference;
    if (excess > ONE_SIDED_90 * Math.sqrt(varianceAt(difference, counts))) ruledOut = difference;
    else possible = difference;
  }
  return ruledOut;
}

/** Of wins less losses, at the likeliest rate of losses that has this difference. That rate solves a quadratic. */
function varianceAt(difference: number, { trials, wins, losses }: Paired): number {
  const linear = difference * (2 * trials - wins + losses) - wins - losses;
  const spread = difference * (1 - difference);
  const lossRate = (Math.sqrt(Math.max(0, linear ** 2 + 8 * trials * losses * spread)) - linear) / (4 * trials);
  return trials * Math.max(0, 2 * lossRate + spread);
}

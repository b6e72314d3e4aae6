/** Added to each class's variance, as a share of the feature's own, so that a constant class has a density. */
const SMOOTHING = 1e-9;
/** What is left of a sum of squares below this share, once a value is taken out, is rounding. */
const ROUNDING = 1e-12;

interface Moments {
  readonly count: number;
  readonly mean: number;
  /** The sum of squared distances from the mean. */
  readonly squares: number;
}

/**
 * For each example, the log odds of outcome 1 from a Gaussian naive Bayes fitted to all the others. Taking one value
 * out of a mean and a variance is a fixed amount of work, so nothing is fitted again. Each outcome needs two examples.
 */
export function leaveOneOutLogOdds(features: readonly Float64Array[], outcomes: Uint8Array): Float64Array {
  const positives = outcomes.reduce((sum, outcome) => sum + outcome, 0);
  const logOdds = Float64Array.from(outcomes, (own) =>
    Math.log((positives - own) / (outcomes.length - positives - 1 + own)),
  );
  for (const values of features) {
    const overall = momentsOf(values);
    const classes = [0, 1].map((outcome) => momentsOf(values.filter((_, index) => outcomes[index] === outcome)));
    for (const [index, value] of values.entries()) {
      const others = without(overall, value);
      if (others.squares === 0) continue;
      const smoothing = (SMOOTHING * others.squares) / others.count;
      const logDensity = (outcome: number) => {
        const { count, mean, squares } =
          outcome === outcomes[index] ? without(classes[outcome], value) : classes[outcome];
        const variance = squares / count + smoothing;
        return -0.5 * (Math.log(variance) + (value - mean) ** 2 / variance);
      };
      logOdds[index] += logDensity(1) - logDensity(0);
    }
  }
  return logOdds;
}

/** Welford's method, which gives a constant exactly no variance. */
function momentsOf(values: Float64Array): Moments {
  let [count, mean, squares] = [0, 0, 0];
  for (const value of values) {
    const gap = value - mean;
    mean += gap / ++count;
    squares += gap * (value - mean);
  }
  return { count, mean, squares };
}

function without({ count, mean, squares }: Moments, value: number): Moments {
  const gap = value - mean;
  const left = squares - (gap * gap * count) / (count - 1);
  return { count: count - 1, mean: mean - gap / (count - 1), squares: left > ROUNDING * squares ? left : 0 };
}

import { interval } from "./proportions.ts";

/** The cases whose stated probability lies from `from` up to `to`, and how often they came true. */
export interface ReliabilityBand {
  from: number;
  to: number;
  cases: number;
  stated: number;
  observed: number;
  /** The 95% interval of `observed`. */
  low: number;
  high: number;
}

const TENTHS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

/** `starts` are the bands' lower edges, from 0. A band with no case is left out. */
export function reliabilityBands(
  probabilities: ArrayLike<number>,
  outcomes: ArrayLike<number>,
  starts: readonly number[] = TENTHS,
): ReliabilityBand[] {
  const sums = starts.map((from, band) => ({ from, to: starts[band + 1] ?? 1, cases: 0, stated: 0, observed: 0 }));
  for (let index = 0; index < outcomes.length; index++) {
    const sum = sums[starts.findLastIndex((from) => from <= probabilities[index])];
    sum.cases++;
    sum.stated += probabilities[index];
    sum.observed += outcomes[index];
  }
  return sums
    .filter(({ cases }) => cases > 0)
    .map((sum) => {
      const observed = sum.observed / sum.cases;
      return { ...sum, stated: sum.stated / sum.cases, observed, ...interval(observed, sum.cases) };
    });
}

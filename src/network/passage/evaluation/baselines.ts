import { fitLogistic, logOddsOf, sigmoid } from "../../../learn/logistic.ts";
import { meanOf } from "../../../learn/moments.ts";
import type { Case } from "./cases.ts";

export const BASELINES = ["majority_and_count", "base_rate", "always_fails"] as const;

export type Baseline = (typeof BASELINES)[number];

function rowsOf(cases: readonly Case[]) {
  const values = cases.flatMap(({ inMajority, cosponsors }) => [Number(inMajority), Math.log1p(cosponsors)]);
  return { width: 2, values: Float32Array.from(values) };
}

/** Each baseline's probabilities for `cases`, learned from `past`. */
export function baselineForecasts(past: readonly Case[], cases: readonly Case[]): Record<Baseline, number[]> {
  const outcomes = past.map(({ passed }) => passed);
  const { model } = fitLogistic(rowsOf(past), outcomes);
  const rows = rowsOf(cases);
  const rate = meanOf(outcomes);
  return {
    majority_and_count: cases.map((_, row) => sigmoid(logOddsOf(model, rows, row))),
    base_rate: cases.map(() => rate),
    always_fails: cases.map(() => 0),
  };
}

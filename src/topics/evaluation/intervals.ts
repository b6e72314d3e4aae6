import { Counts } from "../../learn/counts.ts";
import { effectiveTrials, interval, TWO_SIDED_95 } from "../../learn/proportions.ts";
import type { TopicScores } from "./scores.ts";

/** A 95% interval. */
export interface Interval {
  low: number;
  high: number;
}

interface Outcome {
  readonly title_key: string;
  readonly truth: { readonly major: string };
  readonly predicted: string | null;
}

export interface TopicIntervals {
  precision_interval: Interval | null;
  recall_interval: Interval | null;
  f1_interval: Interval;
  /** How many more bills were given the code than have it, as a share of those that have it. */
  excess: number | null;
  excess_interval: Interval | null;
}

function sumsByTitle(bills: readonly Outcome[], amountOf: (bill: Outcome) => number): number[] {
  const sums = new Counts<string>();
  for (const bill of bills) sums.add(bill.title_key, amountOf(bill));
  return [...sums.values()];
}

/** For the share of these bills that are right. Twins stand or fall together, so each title is one trial. */
export function intervalOf(bills: readonly Outcome[]): Interval | null {
  if (bills.length === 0) return null;
  const right = bills.filter(({ truth, predicted }) => truth.major === predicted).length;
  return interval(right / bills.length, effectiveTrials(sumsByTitle(bills, () => 1)));
}

export function withIntervals(topics: readonly TopicScores[], bills: readonly Outcome[]) {
  const touching = new Map(topics.map(({ code }) => [code as string | null, [] as Outcome[]]));
  for (const bill of bills) {
    touching.get(bill.truth.major)?.push(bill);
    if (bill.predicted !== bill.truth.major) touching.get(bill.predicted)?.push(bill);
  }
  return topics.map((topic): TopicScores & TopicIntervals => {
    const { code, support, predicted } = topic;
    const either = touching.get(code) as Outcome[];
    const [has, got] = [(bill: Outcome) => bill.truth.major === code, (bill: Outcome) => bill.predicted === code];
    // F1 rises with the share of these bills that are right, so that share's interval carries over.
    const overlap = intervalOf(either) as Interval;
    const f1At = (share: number) => (2 * share) / (1 + share);
    const excess = support > 0 ? predicted / support - 1 : null;
    const residuals = sumsByTitle(either, (bill) => Number(got(bill)) - (predicted / support) * Number(has(bill)));
    // One imagined mistake each way keeps a small topic with none from looking certain.
    const margin = (TWO_SIDED_95 * Math.sqrt(residuals.reduce((sum, residual) => sum + residual ** 2, 2))) / support;
    return {
      ...topic,
      precision_interval: intervalOf(either.filter(got)),
      recall_interval: intervalOf(either.filter(has)),
      f1_interval: { low: f1At(overlap.low), high: f1At(overlap.high) },
      excess,
      excess_interval: excess === null ? null : { low: Math.max(-1, excess - margin), high: excess + margin },
    };
  });
}

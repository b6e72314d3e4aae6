import { totalOf } from "../../learn/dense.ts";
import type { Columns } from "../../learn/perceptron.ts";
import type { Snapshot } from "./snapshot.ts";

/** Some related features, and how to say what they show about a case. Null when there is no such fact to state. */
export interface Ground {
  readonly features: readonly string[];
  say(index: number): string | null | false | undefined;
}

const MAX_REASONS = 3;
/** In log scores. */
const MIN_GAIN = 0.05;

/** A case's reasons are the grounds without which, at their average over the cases, its score would fall most. */
export function reasonsFrom(
  logScores: (columns: Columns) => Float64Array,
  columns: Columns,
  grounds: readonly Ground[],
): (index: number) => string[] {
  const whole = logScores(columns);
  const without = grounds.map(({ features }) => {
    const levelled = features.map((name) => {
      const column = columns[name];
      return [name, column instanceof Float64Array ? totalOf(column) / column.length : column];
    });
    return logScores({ ...columns, ...Object.fromEntries(levelled) });
  });
  return (index) =>
    grounds
      .map((ground, at) => ({ ground, gain: whole[index] - without[at][index] }))
      .filter(({ gain }) => gain > MIN_GAIN)
      .sort((a, b) => b.gain - a.gain)
      .flatMap(({ ground }) => ground.say(index) || [])
      .slice(0, MAX_REASONS);
}

/** "Often" and "many" mean at least this. */
export const SEVERAL = 3;

export function historyName({ number, history }: Snapshot): string {
  return history && history.number !== number - 1 ? `Congress ${history.number}` : "the last Congress";
}

export function isInTopThird(values: Float64Array | null, index: number): boolean {
  return values !== null && values.filter((value) => value >= values[index]).length <= values.length / 3;
}

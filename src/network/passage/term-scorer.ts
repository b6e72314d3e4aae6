import { fitMaxent } from "../../learn/maxent.ts";
import { type SparseRows, SparseRowsBuilder } from "../../learn/sparse.ts";

/** A list of terms reads as a unit vector of the rarities of those that are known. */
export interface Terms {
  readonly names: readonly string[];
  readonly rarities: Float32Array;
}

export interface TermVector {
  readonly ids: readonly number[];
  readonly values: readonly number[];
}

export interface TermExample {
  readonly vector: TermVector;
  /** Terms that are fitted but never scored, so that the others do not take credit for them. */
  readonly controls: readonly string[];
  readonly outcome: number;
  readonly importance: number;
  readonly fold: number;
}

const MIN_LISTS = 3;
/** Large beside a term's value, so that the penalty hardly holds a control back. */
const CONTROL_VALUE = 0.5;
/** The solver divides by importance, so a held-out example gets a trace of it. */
const HELD_OUT = 1e-9;

/** Learns from the items' lists, in which no term comes twice, and gives the vector of each. */
export function learnTerms<T>(items: readonly T[], listOf: (item: T) => string[]) {
  const seen = new Map<string, number>();
  const counts: number[] = [];
  const numberOf = (name: string) => {
    let number = seen.get(name);
    if (number === undefined) {
      number = counts.push(0) - 1;
      seen.set(name, number);
    }
    counts[number]++;
    return number;
  };
  const lists = items.map((item) => listOf(item).map(numberOf));
  const kept = [...seen].filter(([, number]) => counts[number] >= MIN_LISTS);
  const ids = new Int32Array(counts.length).fill(-1);
  for (const [id, [, number]] of kept.entries()) ids[number] = id;
  const rarities = Float32Array.from(kept, ([, number]) => 1 + Math.log(items.length / counts[number]));
  const terms: Terms = { names: kept.map(([name]) => name), rarities };
  return {
    terms,
    vectors: lists.map((list) =>
      vectorOf(
        list.map((number) => ids[number]),
        rarities,
      ),
    ),
  };
}

export function termReader({ names, rarities }: Terms): (list: readonly string[]) => TermVector {
  const ids = new Map<string, number>();
  for (let id = 0; id < names.length; id++) ids.set(names[id], id);
  return (list) =>
    vectorOf(
      list.map((name) => ids.get(name) ?? -1),
      rarities,
    );
}

/** An id of -1 is an unknown term. */
function vectorOf(found: readonly number[], rarities: Float32Array): TermVector {
  const ids = found.filter((id) => id >= 0);
  const length = Math.sqrt(ids.reduce((sum, id) => sum + rarities[id] * rarities[id], 0));
  return { ids, values: ids.map((id) => rarities[id] / length) };
}

export function scoreOf({ ids, values }: TermVector, slopes: Float32Array): number {
  let score = 0;
  for (let entry = 0; entry < ids.length; entry++) score += values[entry] * slopes[ids[entry]];
  return score;
}

/** A logistic regression. It also scores each example without its fold, for a model that is stacked on the scores. */
export function fitSlopes(
  { rarities }: Terms,
  examples: readonly TermExample[],
  options: { cost: number; seed: number },
) {
  const rows = rowsOf(examples, rarities.length);
  const labels = Int32Array.from(examples, ({ outcome }) => outcome);
  const slopesWithout = (heldOut: number | null) => {
    const importance = Float32Array.from(examples, ({ fold, importance }) =>
      fold === heldOut ? HELD_OUT : importance,
    );
    const { weights } = fitMaxent({ rows, classCount: 2, labels, importance }, { ...options, tolerance: 0.002 }).model;
    return rarities.map((_, id) => weights[2 * id + 1] - weights[2 * id]);
  };
  const byFold = new Map([...new Set(examples.map(({ fold }) => fold))].map((fold) => [fold, slopesWithout(fold)]));
  return {
    slopes: slopesWithout(null),
    heldOutScores: examples.map(({ vector, fold }) => scoreOf(vector, byFold.get(fold) as Float32Array)),
  };
}

/** The controls are numbered after the terms. */
function rowsOf(examples: readonly TermExample[], termCount: number): SparseRows {
  const controlIds = new Map<string, number>();
  const builder = new SparseRowsBuilder();
  for (const { vector, controls } of examples) {
    for (let entry = 0; entry < vector.ids.length; entry++) builder.add(vector.ids[entry], vector.values[entry]);
    for (const control of controls) {
      builder.add(controlIds.getOrInsert(control, termCount + controlIds.size), CONTROL_VALUE);
    }
    builder.endRow();
  }
  return builder.build(termCount + controlIds.size);
}

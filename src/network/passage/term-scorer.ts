import { fitMaxent } from "../../learn/maxent.ts";
import { type SparseRows, SparseRowsBuilder } from "../../learn/sparse.ts";

/** A logistic regression on terms. Each list of terms is a unit vector of their rarities. */
export interface TermWeights {
  readonly terms: readonly string[];
  readonly rarities: Float32Array;
  readonly slopes: Float32Array;
}

export interface TermExample {
  /** Each once. */
  readonly terms: readonly string[];
  /** Terms that are fitted but never scored, so that the others do not take credit for them. */
  readonly controls: readonly string[];
  readonly outcome: number;
  readonly importance: number;
  readonly fold: number;
}

const LEAST_EXAMPLES = 3;

/** Also scores each example by a model that did not see its fold, as a model that is stacked on the scores needs. */
export function fitTermWeights(examples: readonly TermExample[], cost: number, seed: number) {
  const { terms, rarities, rows } = encoded(examples);
  const labels = Int32Array.from(examples, ({ outcome }) => outcome);
  const folds = [...new Set(examples.map(({ fold }) => fold))];
  const slopesWithout = (heldOut: number | null) => {
    const importance = Float32Array.from(examples, ({ fold, importance }) => (fold === heldOut ? 1e-9 : importance));
    const { weights } = fitMaxent({ rows, classCount: 2, labels, importance }, { cost, seed, tolerance: 0.002 }).model;
    return rarities.map((_, term) => weights[2 * term + 1] - weights[2 * term]);
  };
  const heldOutScores = new Float64Array(examples.length);
  for (const fold of folds) {
    const slopes = slopesWithout(fold);
    for (const [row, example] of examples.entries()) {
      if (example.fold === fold) heldOutScores[row] = scoreRow(rows, row, slopes);
    }
  }
  const weights: TermWeights = { terms, rarities, slopes: slopesWithout(null) };
  return { weights, heldOutScores };
}

function scoreRow({ starts, features, values }: SparseRows, row: number, slopes: Float32Array): number {
  let score = 0;
  for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
    if (features[entry] < slopes.length) score += values[entry] * slopes[features[entry]];
  }
  return score;
}

/** The controls are numbered after the terms. */
function encoded(examples: readonly TermExample[]) {
  const seen = new Map<string, { count: number; id: number }>();
  const entries = examples.map((example) =>
    example.terms.map((term) => {
      let entry = seen.get(term);
      if (!entry) {
        entry = { count: 0, id: -1 };
        seen.set(term, entry);
      }
      entry.count++;
      return entry;
    }),
  );
  const kept = [...seen].filter(([, { count }]) => count >= LEAST_EXAMPLES);
  for (const [id, [, entry]] of kept.entries()) entry.id = id;
  const rarities = Float32Array.from(kept, ([, { count }]) => 1 + Math.log(examples.length / count));
  const controlIds = new Map<string, number>();
  const builder = new SparseRowsBuilder();
  for (const [row, { controls }] of examples.entries()) {
    const known = entries[row].filter(({ id }) => id >= 0);
    const length = Math.sqrt(known.reduce((sum, { id }) => sum + rarities[id] ** 2, 0));
    for (const { id } of known) builder.add(id, rarities[id] / length);
    for (const control of controls) {
      if (!controlIds.has(control)) controlIds.set(control, kept.length + controlIds.size);
      builder.add(controlIds.get(control) as number, CONTROL_VALUE);
    }
    builder.endRow();
  }
  return { terms: kept.map(([term]) => term), rarities, rows: builder.build(kept.length + controlIds.size) };
}

const CONTROL_VALUE = 0.5;

/** Gives each known term with what it adds to the score of a list. */
export function termReader({ terms, rarities, slopes }: TermWeights) {
  const ids = new Map(terms.map((term, id) => [term, id]));
  return (list: readonly string[]): { term: string; adds: number }[] => {
    const known = list.map((term) => ids.get(term)).filter((id) => id !== undefined);
    const length = Math.sqrt(known.reduce((sum, id) => sum + rarities[id] ** 2, 0));
    return known.map((id) => ({ term: terms[id], adds: (slopes[id] * rarities[id]) / length }));
  };
}

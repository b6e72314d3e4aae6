import { seededRandom, shuffle } from "../../learn/random.ts";
import { type Example, twinGroups } from "./examples.ts";

const FORWARD_CONGRESSES = 3;
/** A model of less than this share of the bills is too unlike the final one to speak for it. */
const MIN_TRAINING_SHARE = 0.25;
const MIN_FORWARD_TITLES = 1000;
/** Folds of titles stop here, as more would not move a threshold. */
const ENOUGH_TITLES = 10_000;

/** Says which examples a model learns from and which it is then tested on. */
export interface Fold {
  readonly congress: number | null;
  trains(example: Example): boolean;
  tests(example: Example): boolean;
}

/** The last few Congresses, each after the earlier ones and the undated bills. None when the ids do not allow it. */
export function forwardFolds(examples: readonly Example[]): Fold[] {
  const congresses = [...new Set(examples.map(({ congress }) => congress))].filter((congress) => congress !== null);
  const folds = congresses
    .sort((a, b) => a - b)
    .slice(1)
    .slice(-FORWARD_CONGRESSES)
    .map(
      (held): Fold => ({
        congress: held,
        trains: ({ congress }) => congress === null || congress < held,
        tests: ({ congress }) => congress === held,
      }),
    )
    .filter(({ trains }) => examples.filter(trains).length >= MIN_TRAINING_SHARE * examples.length);
  const tested = examples.filter((example) => folds.some(({ tests }) => tests(example)));
  return twinGroups(tested).length >= MIN_FORWARD_TITLES ? folds : [];
}

/** Folds of the titles of `candidates`. Twins stay together, or a model would be tested on titles that it knows. */
export function titleFolds(candidates: readonly Example[], count: number, seed: number): Fold[] {
  const hashes = twinGroups(candidates).map(([{ hash }]) => hash);
  shuffle(hashes, seededRandom(seed));
  const needed = Math.min(count, hashes.length, Math.ceil((ENOUGH_TITLES * count) / hashes.length));
  return Array.from({ length: needed }, (_, fold) => {
    const held = new Set(hashes.filter((_hash, index) => index % count === fold));
    return { congress: null, trains: ({ hash }) => !held.has(hash), tests: ({ hash }) => held.has(hash) };
  });
}

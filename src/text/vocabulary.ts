/**
 * The features that a model knows, in two views of a title. The word view is the stems, then the pairs of
 * neighbouring stems. The gram view is the character n-grams inside words. A feature's scale is its value in a title.
 */
export interface Vocabulary {
  readonly stems: readonly string[];
  /** The first and second stem of each pair in turn, as positions in `stems`. */
  readonly pairs: Int32Array;
  readonly wordScales: Float32Array;
  readonly grams: readonly string[];
  readonly gramScales: Float32Array;
  /** How many titles it was learned from. */
  readonly titleCount: number;
}

export type View = "words" | "grams";

/** A pair repeats what its two words say, so it counts for less. */
export const PAIR_SCALE = 0.65;

export function inverseFrequency(titlesWithFeature: number, titleCount: number): number {
  return 1 + Math.log((1 + titleCount) / (1 + titlesWithFeature));
}

export function positionsOf(names: readonly string[]): Map<string, number> {
  const positions = new Map<string, number>();
  for (let index = 0; index < names.length; index++) positions.set(names[index], index);
  return positions;
}

/** Where each feature of a vocabulary stands in the `base` that it was grown from, or -1. */
export function featureOrigins(grown: Vocabulary, base: Vocabulary): Record<View, Int32Array> {
  const firstPair = grown.stems.length;
  const words = new Int32Array(grown.wordScales.length).fill(-1);
  for (let stem = 0; stem < base.stems.length; stem++) words[stem] = stem;
  for (let pair = 0; pair < base.pairs.length / 2; pair++) words[firstPair + pair] = base.stems.length + pair;
  return { words, grams: new Int32Array(grown.grams.length).map((_, gram) => (gram < base.grams.length ? gram : -1)) };
}

import { type SparseRows, SparseRowsBuilder, SparseVector } from "../learn/sparse.ts";
import { FeatureReader } from "./feature-reader.ts";
import type { View, Vocabulary } from "./vocabulary.ts";

/** Both views of each title, one row a title. */
export function featureRows(vocabulary: Vocabulary, titles: readonly string[]): Record<View, SparseRows> {
  const reader = new FeatureReader(vocabulary);
  const words = new SparseRowsBuilder();
  const grams = new SparseRowsBuilder();
  const gramVector = new SparseVector();
  for (const title of titles) {
    reader.read(title);
    reader.expandGrams(gramVector);
    words.append(reader.words);
    grams.append(gramVector);
  }
  return { words: words.build(vocabulary.wordScales.length), grams: grams.build(vocabulary.grams.length) };
}

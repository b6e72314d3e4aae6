import { type SparseRows, SparseRowsBuilder, SparseVector } from "../learn/sparse.ts";
import { FeatureReader } from "./feature-reader.ts";
import type { View, Vocabulary } from "./vocabulary.ts";

/** Both views of each title as unit vectors, one row a title. */
export function featureRows(vocabulary: Vocabulary, titles: readonly string[]): Record<View, SparseRows> {
  const reader = new FeatureReader(vocabulary);
  const { words, spellings } = reader;
  const wordRows = new SparseRowsBuilder();
  const gramRows = new SparseRowsBuilder();
  const grams = new SparseVector();
  for (const title of titles) {
    reader.read(title);
    for (let entry = 0; entry < words.count; entry++) wordRows.add(words.features[entry], reader.wordValue(entry));
    wordRows.endRow();
    grams.count = 0;
    for (let entry = 0; entry < spellings.count; entry++) {
      const { features, scales } = reader.grams[spellings.features[entry]];
      const portion = spellings.amounts[entry] / spellings.length;
      for (let gram = 0; gram < features.length; gram++) grams.add(features[gram], portion * scales[gram]);
    }
    gramRows.addRow(grams);
  }
  return { words: wordRows.build(vocabulary.wordScales.length), grams: gramRows.build(vocabulary.grams.length) };
}

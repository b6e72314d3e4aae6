import { FeatureTally } from "./feature-tally.ts";
import { PairTable } from "./pair-table.ts";
import { Tokenizer } from "./tokenizer.ts";
import { inverseFrequency, PAIR_SCALE, positionsOf, type Vocabulary } from "./vocabulary.ts";
import { gramsOf, stemOf } from "./word-forms.ts";

/** A pair or gram of one title only teaches nothing, and such pairs would let that title be pieced together. */
const MIN_TITLES = 2;

const EMPTY: Vocabulary = {
  stems: [],
  pairs: new Int32Array(0),
  wordScales: new Float32Array(0),
  grams: [],
  gramScales: new Float32Array(0),
  titleCount: 0,
};

/** `plain` has no pairs, and scales a feature by its rarity alone. */
export type Features = "full" | "plain";

/**
 * The features of these titles, given as one list for each label. The features of `base` keep their scales and
 * come first among the stems, the pairs and the grams.
 */
export function learnVocabulary(
  titlesByLabel: readonly (readonly string[])[],
  base = EMPTY,
  features: Features = "full",
): Vocabulary {
  const isPlain = features === "plain";
  const stems = positionsOf(base.stems);
  const pairs = new PairTable(base.pairs);
  const grams = positionsOf(base.grams);
  const [stemTally, pairTally, gramTally] = [0, 1, 2].map(() => new FeatureTally(titlesByLabel.length));
  const tokenizer = new Tokenizer();
  const forms: ({ stem: number; grams: number[] } | null)[] = [];
  let serial = 0;

  function note(title: string): void {
    const count = tokenizer.scan(title);
    while (forms.length < tokenizer.words.length) {
      const word = tokenizer.words[forms.length];
      const stem = stemOf(word);
      forms.push(stem === null ? null : { stem: idIn(stems, stem), grams: gramsOf(word).map((g) => idIn(grams, g)) });
    }
    serial++;
    let previous = -1;
    for (let index = 0; index < count; index++) {
      const form = forms[tokenizer.ids[index]];
      if (form === null) continue;
      stemTally.note(form.stem, serial);
      if (previous >= 0 && !isPlain) pairTally.note(pairs.findOrAdd(previous, form.stem), serial);
      for (const gram of form.grams) gramTally.note(gram, serial);
      previous = form.stem;
    }
  }

  for (const titles of titlesByLabel) {
    for (const title of titles) note(title);
    for (const tally of [stemTally, pairTally, gramTally]) tally.endLabel();
  }

  const titleCount = base.titleCount + serial;
  const baseStemCount = base.stems.length;
  const keep = (tally: FeatureTally, count: number, known: Float32Array, minTitles: number, factor: number) => {
    const ids: number[] = [];
    for (let id = 0; id < count; id++) if (id < known.length || tally.titlesWith(id) >= minTitles) ids.push(id);
    // Commonest first, so that the weights in most use share the processor's cache.
    const rank = (id: number) => (id < known.length ? titleCount : tally.titlesWith(id));
    ids.sort((a, b) => rank(b) - rank(a));
    const scaleOf = (id: number) =>
      isPlain ? inverseFrequency(tally.titlesWith(id), titleCount) : tally.scaleOf(id, titleCount);
    return { ids, scales: ids.map((id) => (id < known.length ? known[id] : factor * scaleOf(id))) };
  };
  const keptStems = keep(stemTally, stems.size, base.wordScales.subarray(0, baseStemCount), 1, 1);
  const keptPairs = keep(pairTally, pairs.size, base.wordScales.subarray(baseStemCount), MIN_TITLES, PAIR_SCALE);
  const keptGrams = keep(gramTally, grams.size, base.gramScales, MIN_TITLES, 1);

  const [stemNames, gramNames, members] = [[...stems.keys()], [...grams.keys()], pairs.members];
  const stemPositions = new Int32Array(stems.size);
  for (const [position, id] of keptStems.ids.entries()) stemPositions[id] = position;
  return {
    stems: keptStems.ids.map((id) => stemNames[id]),
    pairs: new Int32Array(2 * keptPairs.ids.length).map(
      (_, at) => stemPositions[members[2 * keptPairs.ids[at >> 1] + (at & 1)]],
    ),
    wordScales: new Float32Array(keptStems.scales.concat(keptPairs.scales)),
    grams: keptGrams.ids.map((id) => gramNames[id]),
    gramScales: new Float32Array(keptGrams.scales),
    titleCount,
  };
}

function idIn(ids: Map<string, number>, name: string): number {
  return ids.getOrInsert(name, ids.size);
}

import { SparseVector } from "../learn/sparse.ts";
import { PairTable } from "./pair-table.ts";
import { Tokenizer } from "./tokenizer.ts";
import { inverseFrequency, PAIR_SCALE, positionsOf, type Vocabulary } from "./vocabulary.ts";
import { gramsOf, isTelling, stemOf } from "./word-forms.ts";

/** What a second or later use of a word adds to its first. */
const REPEAT_VALUE = 0.6;
/** Unknown features have no weights but lengthen the vector, so a title made of them gets timid scores. */
const UNKNOWN_SCALE = 0.3;

export const STOP_WORD = -2;
export const UNKNOWN = -1;

/** What the vocabulary makes of one word. */
export interface WordForm {
  /** Its stem's feature, or `UNKNOWN`, or `STOP_WORD`. */
  readonly stem: number;
  readonly telling: boolean;
  readonly grams: { readonly features: number[]; readonly values: number[] };
  readonly gramSquares: number;
}

/** Turns titles into unit vectors, for training and classifying alike. Each `read` overwrites the last. */
export class FeatureReader {
  readonly tokenizer = new Tokenizer();
  /** By the tokenizer's word id. */
  readonly forms: WordForm[] = [];
  /** The word view. */
  readonly words = new SparseVector();
  /** The gram view, as how much of each word's grams it holds, so that a scorer can sum a word's grams once. */
  readonly spellings = new SparseVector();
  /** Of the words that could tell a subject. */
  unknownShare = Number.NaN;

  readonly #vocabulary: Vocabulary;
  readonly #stems: Map<string, number>;
  readonly #pairs: PairTable;
  readonly #grams: Map<string, number>;
  readonly #unknownSquare: number;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    this.#stems = positionsOf(vocabulary.stems);
    this.#pairs = new PairTable(vocabulary.pairs);
    this.#grams = positionsOf(vocabulary.grams);
    this.#unknownSquare = (UNKNOWN_SCALE * inverseFrequency(0, vocabulary.titleCount)) ** 2;
  }

  /** Returns whether the title has any known word that could tell its subject. */
  read(title: string): boolean {
    const { tokenizer, forms, words, spellings } = this;
    const count = tokenizer.scan(title);
    while (forms.length < tokenizer.words.length) forms.push(this.#formOf(tokenizer.words[forms.length]));
    const { ids } = tokenizer;
    const firstPair = this.#vocabulary.stems.length;
    words.count = 0;
    spellings.count = 0;
    let tellingWords = 0;
    let tellingUnknowns = 0;
    let unknowns = 0;
    let previous = STOP_WORD;
    for (let index = 0; index < count; index++) {
      const form = forms[ids[index]];
      const { stem } = form;
      if (stem === STOP_WORD) continue;
      spellings.add(ids[index], 1);
      if (form.telling) tellingWords++;
      if (form.telling && stem === UNKNOWN) tellingUnknowns++;
      if (stem === UNKNOWN) unknowns += 1;
      else words.add(stem, 1);
      if (previous !== STOP_WORD) {
        const pair = this.#pairs.find(previous, stem);
        if (pair < 0) unknowns += PAIR_SCALE * PAIR_SCALE;
        else words.add(firstPair + pair, 1);
      }
      previous = stem;
    }
    this.#scaleWords(unknowns);
    this.#scaleSpellings();
    this.unknownShare = tellingUnknowns / tellingWords;
    return tellingUnknowns < tellingWords;
  }

  /** Writes out the gram view of the title last read. */
  expandGrams(into: SparseVector): void {
    into.count = 0;
    for (let entry = 0; entry < this.spellings.count; entry++) {
      const { features, values } = this.forms[this.spellings.features[entry]].grams;
      const amount = this.spellings.values[entry];
      for (let gram = 0; gram < features.length; gram++) into.add(features[gram], amount * values[gram]);
    }
  }

  #scaleWords(unknowns: number): void {
    const { count, features, values } = this.words;
    const scales = this.#vocabulary.wordScales;
    let squares = unknowns * this.#unknownSquare;
    for (let entry = 0; entry < count; entry++) {
      const value = scales[features[entry]] * valueOfUses(values[entry]);
      values[entry] = value;
      squares += value * value;
    }
    const shrink = 1 / Math.sqrt(squares);
    for (let entry = 0; entry < count; entry++) values[entry] *= shrink;
  }

  /** The length is taken as if different words shared no grams. */
  #scaleSpellings(): void {
    const { count, features, values } = this.spellings;
    let squares = 0;
    for (let entry = 0; entry < count; entry++) {
      const value = valueOfUses(values[entry]);
      values[entry] = value;
      squares += value * value * this.forms[features[entry]].gramSquares;
    }
    const shrink = 1 / Math.sqrt(squares);
    for (let entry = 0; entry < count; entry++) values[entry] *= shrink;
  }

  #formOf(word: string): WordForm {
    const stemName = stemOf(word);
    const stem = stemName === null ? STOP_WORD : (this.#stems.get(stemName) ?? UNKNOWN);
    const grams: WordForm["grams"] = { features: [], values: [] };
    // A long word has more grams but should not weigh more.
    const portion = 1 / Math.sqrt(word.length);
    let gramSquares = 0;
    for (const gram of gramsOf(word)) {
      const feature = this.#grams.get(gram);
      if (feature === undefined) {
        gramSquares += portion ** 2 * this.#unknownSquare;
        continue;
      }
      const value = portion * this.#vocabulary.gramScales[feature];
      grams.features.push(feature);
      grams.values.push(value);
      gramSquares += value ** 2;
    }
    return { stem, telling: isTelling(word), grams, gramSquares };
  }
}

const valueOfUses = (uses: number) => 1 + REPEAT_VALUE * (uses - 1);

import { withRoom } from "../learn/arrays.ts";
import { Amounts, FIRST_USE } from "./amounts.ts";
import { PairTable } from "./pair-table.ts";
import { Tokenizer } from "./tokenizer.ts";
import { inverseFrequency, PAIR_SCALE, positionsOf, type Vocabulary } from "./vocabulary.ts";
import { gramsOf, isTelling, stemOf } from "./word-forms.ts";

/** Unknown features have no weights but lengthen the vector, so a title made of them gets timid scores. */
const UNKNOWN_SCALE = 0.3;

const STOP_WORD = -2;
const UNKNOWN = -1;

/** Turns titles into features, for training and classifying alike. Each `read` overwrites the last. */
export class FeatureReader {
  readonly tokenizer = new Tokenizer();
  /** The word view. */
  readonly words = new Amounts();
  /** The gram view, by the tokenizer's word ids, so that a scorer can sum a word's grams once. */
  readonly spellings = new Amounts();
  /** By word id: the word's known grams and their scales. */
  readonly grams: { readonly features: number[]; readonly scales: number[] }[] = [];
  /** By word id: its stem's feature, or a negative number. */
  stems = new Int32Array(1024);
  /** Of the words that could tell a subject. */
  unknownShare = Number.NaN;

  readonly #vocabulary: Vocabulary;
  readonly #stemFeatures: Map<string, number>;
  readonly #pairs: PairTable;
  readonly #gramFeatures: Map<string, number>;
  readonly #unknownSquare: number;
  #isTelling = new Uint8Array(1024);
  #gramLengths = new Float32Array(1024);
  /** For the title last read: its words less the stop words, their stems, and the pairs of those. */
  #contentWords = new Int32Array(256);
  #contentStems = new Int32Array(256);
  #contentPairs = new Int32Array(256);
  #used = new Int32Array(512);

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    this.#stemFeatures = positionsOf(vocabulary.stems);
    this.#pairs = new PairTable(vocabulary.pairs);
    this.#gramFeatures = positionsOf(vocabulary.grams);
    this.#unknownSquare = (UNKNOWN_SCALE * inverseFrequency(0, vocabulary.titleCount)) ** 2;
  }

  /** Returns whether the title has any known word that could tell its subject. */
  read(title: string): boolean {
    const count = this.#findContentWords(title);
    const stems = this.#contentStems;
    const pairs = this.#contentPairs;
    const used = this.#used;
    const firstPair = this.#vocabulary.stems.length;
    this.#pairs.findNeighbours(stems, count, pairs);
    // Unknown stems and pairs are negative, so the sign bit leaves them out without a branch.
    let knownStems = 0;
    let tellingWords = 0;
    let unknownTellingWords = 0;
    for (let index = 0; index < count; index++) {
      const isTelling = this.#isTelling[this.#contentWords[index]];
      used[knownStems] = stems[index];
      knownStems += ~stems[index] >>> 31;
      tellingWords += isTelling;
      unknownTellingWords += isTelling & (stems[index] >>> 31);
    }
    let known = knownStems;
    for (let index = 0; index < count - 1; index++) {
      used[known] = firstPair + pairs[index];
      known += ~pairs[index] >>> 31;
    }
    const unknowns = count - knownStems + (Math.max(0, count - 1) - (known - knownStems)) * PAIR_SCALE * PAIR_SCALE;
    this.words.fill(used, known, this.#vocabulary.wordScales, unknowns * FIRST_USE * FIRST_USE * this.#unknownSquare);
    // Its length is taken as if different words shared no grams.
    this.spellings.fill(this.#contentWords, count, this.#gramLengths, 0);
    this.unknownShare = unknownTellingWords / tellingWords;
    return unknownTellingWords < tellingWords;
  }

  /** The value of an entry of `words` in the title's unit vector. */
  wordValue(entry: number): number {
    const { features, amounts, length } = this.words;
    return (amounts[entry] * this.#vocabulary.wordScales[features[entry]]) / length;
  }

  #findContentWords(title: string): number {
    const count = this.tokenizer.scan(title);
    const { ids, words } = this.tokenizer;
    while (this.grams.length < words.length) this.#describe(words[this.grams.length], this.grams.length);
    if (count > this.#contentWords.length) {
      [this.#contentWords, this.#contentStems, this.#contentPairs] = [0, 1, 2].map(() => new Int32Array(2 * count));
      this.#used = new Int32Array(4 * count);
    }
    const { stems } = this;
    const contentWords = this.#contentWords;
    const contentStems = this.#contentStems;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const stem = stems[ids[index]];
      contentWords[kept] = ids[index];
      contentStems[kept] = stem;
      // One unless it is a stop word, without a branch.
      kept += (STOP_WORD - stem) >>> 31;
    }
    return kept;
  }

  #describe(word: string, id: number): void {
    const stem = stemOf(word);
    const features: number[] = [];
    const scales: number[] = [];
    // A long word has more grams but should not weigh more.
    const portion = 1 / Math.sqrt(word.length);
    let squares = 0;
    for (const gram of gramsOf(word)) {
      const feature = this.#gramFeatures.get(gram);
      if (feature === undefined) {
        squares += portion ** 2 * this.#unknownSquare;
        continue;
      }
      const scale = portion * this.#vocabulary.gramScales[feature];
      features.push(feature);
      scales.push(scale);
      squares += scale ** 2;
    }
    this.stems = withRoom(this.stems, id + 1);
    this.#isTelling = withRoom(this.#isTelling, id + 1);
    this.#gramLengths = withRoom(this.#gramLengths, id + 1);
    this.stems[id] = stem === null ? STOP_WORD : (this.#stemFeatures.get(stem) ?? UNKNOWN);
    this.#isTelling[id] = Number(isTelling(word));
    this.#gramLengths[id] = Math.sqrt(squares);
    this.grams.push({ features, scales });
  }
}

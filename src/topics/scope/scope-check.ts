import type { FeatureReader } from "../../text/feature-reader.ts";
import { PairTable } from "../../text/pair-table.ts";
import type { Tokenizer } from "../../text/tokenizer.ts";
import { positionsOf } from "../../text/vocabulary.ts";
import type { ReviewReason } from "../acceptance.ts";
import { measureOf } from "../bill-id.ts";
import { formulaLength, MAX_LEAD_IN, MIN_MATCH } from "./formulas.ts";
import { phraseStem } from "./new-phrases.ts";
import { PHRASE_WORDS } from "./openings.ts";
import { isPlaceholder, mayBePlaceholder } from "./placeholder.ts";
import { PrefixSet } from "./prefixes.ts";
import type { Scope } from "./scope.ts";

const MUCH_UNKNOWN = 0.2;
const NO_STEM = -1;
/** No model knows it. Unlike a gap, it leaves the other words their share of the title. */
const UNKNOWN_WORD = "qqqqqqqq";

/** Holds the title that a tokenizer last scanned against a model's scope. */
export class ScopeCheck {
  readonly #scope: Scope;
  readonly #openings: PrefixSet | null;
  readonly #formulas: string[][];
  readonly #formulaWords: Set<string>;
  /** The stems that new phrases are made of. */
  readonly #stems: Map<string, number>;
  readonly #phrases: PairTable;
  /** By stem plus one: whether it is a new phrase by itself. */
  readonly #standsAlone: Uint8Array;
  /** By word id of `#tokenizer`: its place in `#stems`, and whether it is odd or in a formula, as 0 or 1. */
  #byWord = { stem: [] as number[], isOdd: [] as number[], isInFormula: [] as number[] };
  #tokenizer: Tokenizer | null = null;

  constructor(scope: Scope) {
    const phrases = scope.newPhrases.map((phrase) => phrase.split(" "));
    const stems = positionsOf([...new Set(phrases.flat())]);
    const idsOf = (phrase: string[]) => phrase.map((stem) => stems.get(stem) ?? NO_STEM);
    this.#scope = scope;
    this.#openings = scope.openings && new PrefixSet(scope.openings);
    this.#formulas = scope.formulas.map((formula) => formula.split(" "));
    this.#formulaWords = new Set(this.#formulas.flat());
    this.#stems = stems;
    this.#phrases = new PairTable(new Int32Array(phrases.filter(({ length }) => length === 2).flatMap(idsOf)));
    this.#standsAlone = new Uint8Array(stems.size + 1);
    for (const stem of phrases.filter(({ length }) => length === 1).flatMap(idsOf)) this.#standsAlone[stem + 1] = 1;
  }

  isPlaceholder(tokenizer: Tokenizer): boolean {
    return mayBePlaceholder(tokenizer.words[tokenizer.ids[0]], tokenizer.count) && isPlaceholder(tokenizer.spell());
  }

  /** Why the title is unlike those that the model learned from, if it is. */
  unfamiliarity(tokenizer: Tokenizer, billId: string | null | undefined): ReviewReason | null {
    const { words, count, ids } = tokenizer;
    const { measures, minWords } = this.#scope;
    const measure = measures.length > 0 ? measureOf(billId) : null;
    if (measure !== null && !measures.includes(measure)) return "unfamiliar_measure";
    if (count < minWords) return "unusually_short";
    if (this.#openings?.match(words, count, ids) === 0) return "unfamiliar_opening";
    return countIn(this.#wordsOf(tokenizer).isOdd, ids, count) > 0 ? "unfamiliar_wording" : null;
  }

  /** Unknown words are mostly names, as after a set phrase. Where they fill a title, they are likely its subject. */
  hasUnknownSubject({ tokenizer: { words, count, ids }, unknownShare }: FeatureReader): boolean {
    return unknownShare >= MUCH_UNKNOWN && this.#openings?.match(words, count, ids) !== PHRASE_WORDS;
  }

  /** What follows the title's opening formula, or null when it has none. */
  subject(tokenizer: Tokenizer): string | null {
    const opening = Math.min(tokenizer.count, MAX_LEAD_IN + MIN_MATCH);
    if (countIn(this.#wordsOf(tokenizer).isInFormula, tokenizer.ids, opening) < MIN_MATCH) return null;
    const length = formulaLength(tokenizer.spell().split(" "), this.#formulas);
    return length === 0 ? null : tokenizer.spell(length);
  }

  /** The title with its new phrases blanked, or null when it has none. */
  withoutNewPhrases(tokenizer: Tokenizer): string | null {
    if (this.#stems.size === 0) return null;
    const { count, ids } = tokenizer;
    const stemOfWord = this.#wordsOf(tokenizer).stem;
    let blanked: string[] | null = null;
    let previous = NO_STEM;
    for (let index = 0; index < count; index++) {
      const stem = stemOfWord[ids[index]];
      const endsPair = stem !== NO_STEM && previous !== NO_STEM && this.#phrases.find(previous, stem) >= 0;
      if (endsPair || this.#standsAlone[stem + 1] === 1) {
        blanked ??= tokenizer.spell().split(" ");
        blanked.fill(UNKNOWN_WORD, endsPair ? index - 1 : index, index + 1);
      }
      previous = stem;
    }
    return blanked?.join(" ") ?? null;
  }

  #wordsOf(tokenizer: Tokenizer) {
    if (tokenizer !== this.#tokenizer) {
      this.#tokenizer = tokenizer;
      this.#byWord = { stem: [], isOdd: [], isInFormula: [] };
    }
    const { stem, isOdd, isInFormula } = this.#byWord;
    while (stem.length < tokenizer.words.length) {
      const word = tokenizer.words[stem.length];
      stem.push(this.#stems.size === 0 ? NO_STEM : (this.#stems.get(phraseStem(word) ?? "") ?? NO_STEM));
      isOdd.push(Number(this.#scope.oddWords.includes(word)));
      isInFormula.push(Number(this.#formulaWords.has(word)));
    }
    return this.#byWord;
  }
}

function countIn(flags: readonly number[], ids: Int32Array, count: number): number {
  let total = 0;
  for (let index = 0; index < count; index++) total += flags[ids[index]];
  return total;
}

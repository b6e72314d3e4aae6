import { Tokenizer } from "../../../text/tokenizer.ts";
import { stemOf } from "../../../text/word-forms.ts";

export interface Likeness {
  /** A position among the titles. */
  readonly title: number;
  /** The cosine of the two titles' stems, each weighed by its rarity. */
  readonly likeness: number;
}

const MIN_LIKENESS = 0.18;
/** A stem in more titles than this says little and would take most of the time, so it is ignored. */
const MAX_TITLES = 300;

/** Finds the titles that are most like a given one. */
export class SimilarTitles {
  readonly #tokenizer = new Tokenizer();
  /** By the tokenizer's word ids. */
  readonly #stems: (string | null | undefined)[] = [];
  readonly #titlesWith = new Map<string, number[]>();
  readonly #lengths: Float64Array;
  /** All zero between searches. */
  readonly #overlaps: Float64Array;

  constructor(titles: readonly string[]) {
    this.#overlaps = new Float64Array(titles.length);
    const stemmed = titles.map((title) => this.#stemsOf(title));
    for (const [title, stems] of stemmed.entries()) {
      for (const stem of stems) this.#titlesWith.getOrInsert(stem, []).push(title);
    }
    this.#lengths = Float64Array.from(stemmed, (stems) => this.#lengthOf(stems));
  }

  /** Most alike first. */
  find(title: string, count: number, isWanted: (title: number) => boolean = () => true): Likeness[] {
    const stems = this.#stemsOf(title);
    const overlaps = this.#overlaps;
    const met: number[] = [];
    for (const stem of stems) {
      const others = this.#titlesWith.get(stem) ?? [];
      const worth = this.#squaredRarity(stem);
      for (let at = 0; worth > 0 && at < others.length; at++) {
        if (overlaps[others[at]] === 0) met.push(others[at]);
        overlaps[others[at]] += worth;
      }
    }
    const length = this.#lengthOf(stems);
    const found: Likeness[] = [];
    for (const other of met) {
      const likeness = overlaps[other] / (length * this.#lengths[other]);
      overlaps[other] = 0;
      if (likeness > MIN_LIKENESS && isWanted(other)) found.push({ title: other, likeness });
    }
    return found.sort((a, b) => b.likeness - a.likeness).slice(0, count);
  }

  #squaredRarity(stem: string): number {
    const titles = this.#titlesWith.get(stem)?.length ?? 1;
    return titles > MAX_TITLES ? 0 : Math.log((this.#overlaps.length + 1) / titles) ** 2;
  }

  #lengthOf(stems: readonly string[]): number {
    return Math.sqrt(stems.reduce((sum, stem) => sum + this.#squaredRarity(stem), 0));
  }

  #stemsOf(title: string): string[] {
    const stems = new Set<string>();
    for (let at = 0, count = this.#tokenizer.scan(title); at < count; at++) {
      const word = this.#tokenizer.ids[at];
      if (this.#stems[word] === undefined) this.#stems[word] = stemOf(this.#tokenizer.words[word]);
      if (this.#stems[word]) stems.add(this.#stems[word]);
    }
    return [...stems];
  }
}

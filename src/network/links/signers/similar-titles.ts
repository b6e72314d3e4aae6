import { Tokenizer } from "../../../text/tokenizer.ts";
import { stemOf } from "../../../text/word-forms.ts";

export interface Likeness {
  /** A position among the titles. */
  readonly title: number;
  /** The cosine of the two titles' stems, each weighed by its rarity. */
  readonly likeness: number;
}

const LEAST_LIKENESS = 0.15;

/** Finds the titles that are most like a given one. */
export class SimilarTitles {
  readonly #tokenizer = new Tokenizer();
  readonly #stems = new Map<string, string | null>();
  readonly #titlesWith = new Map<string, number[]>();
  readonly #lengths: Float64Array;

  constructor(titles: readonly string[]) {
    this.#lengths = new Float64Array(titles.length);
    const stemmed = titles.map((title) => this.#stemsOf(title));
    for (const [title, stems] of stemmed.entries()) {
      for (const stem of stems) this.#titlesWith.get(stem)?.push(title) ?? this.#titlesWith.set(stem, [title]);
    }
    for (const [title, stems] of stemmed.entries()) this.#lengths[title] = this.#lengthOf(stems);
  }

  /** Most alike first. */
  find(title: string, count: number, isWanted: (title: number) => boolean): Likeness[] {
    const stems = this.#stemsOf(title);
    const overlaps = new Float64Array(this.#lengths.length);
    for (const stem of stems) {
      const worth = this.#squaredRarity(stem);
      for (const other of this.#titlesWith.get(stem) ?? []) overlaps[other] += worth;
    }
    const length = this.#lengthOf(stems);
    const found: Likeness[] = [];
    for (let other = 0; other < overlaps.length; other++) {
      const most = length * this.#lengths[other];
      if (overlaps[other] > LEAST_LIKENESS * most && isWanted(other)) {
        found.push({ title: other, likeness: overlaps[other] / most });
      }
    }
    return found.sort((a, b) => b.likeness - a.likeness).slice(0, count);
  }

  #squaredRarity(stem: string): number {
    return Math.log((this.#lengths.length + 1) / (this.#titlesWith.get(stem)?.length ?? 1)) ** 2;
  }

  #lengthOf(stems: readonly string[]): number {
    return Math.sqrt(stems.reduce((sum, stem) => sum + this.#squaredRarity(stem), 0));
  }

  #stemsOf(title: string): string[] {
    const [tokenizer, known] = [this.#tokenizer, this.#stems];
    const stems = new Set<string>();
    for (let at = 0, count = tokenizer.scan(title); at < count; at++) {
      const word = tokenizer.words[tokenizer.ids[at]];
      if (!known.has(word)) known.set(word, stemOf(word));
      const stem = known.get(word);
      if (stem) stems.add(stem);
    }
    return [...stems];
  }
}

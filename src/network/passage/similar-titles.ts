import { searchStems } from "../../text/title-index.ts";

/** A title as a unit vector over its stems, rarest first. */
export interface TitleVector {
  readonly stems: readonly number[];
  readonly values: readonly number[];
}

export interface Match {
  /** A position among the titles that were indexed. */
  readonly at: number;
  /** A cosine. */
  readonly similarity: number;
}

/** Two titles are compared only if they share one of this many rarest stems. */
const KEY_STEMS = 4;
/** Bounds the work on titles that are all alike. It keeps the earliest, so later bills never push one out. */
const MOST_PER_STEM = 250;
const LEAST_SIMILARITY = 0.3;

/** Compares titles. The similarity of two never depends on a third. */
export class TitleSpace {
  readonly #rarityOf: (stem: string) => number;
  readonly #ids = new Map<string, number>();
  readonly #rarities: number[] = [];

  constructor(rarityOf: (stem: string) => number) {
    this.#rarityOf = rarityOf;
  }

  vectorOf(title: string): TitleVector {
    const rarities = this.#rarities;
    const stems = [...new Set(searchStems(title))].map((stem) => this.#idOf(stem));
    stems.sort((a, b) => rarities[b] - rarities[a]);
    const length = Math.sqrt(stems.reduce((sum, stem) => sum + rarities[stem] ** 2, 0));
    return { stems, values: stems.map((stem) => rarities[stem] / length) };
  }

  /** Gives a search over titles, which must come oldest first. Its matches are in that order too. */
  index(titles: readonly TitleVector[]): (title: TitleVector) => Match[] {
    const holders = new Map<number, number[]>();
    for (const [at, { stems }] of titles.entries()) {
      for (const stem of stems.slice(0, KEY_STEMS)) {
        const list = holders.get(stem);
        if (!list) holders.set(stem, [at]);
        else if (list.length < MOST_PER_STEM) list.push(at);
      }
    }
    const spread = new Float64Array(this.#rarities.length);
    const lastSeenIn = new Int32Array(titles.length);
    let search = 0;
    return ({ stems, values }) => {
      const matches: Match[] = [];
      search++;
      for (const [entry, stem] of stems.entries()) if (stem < spread.length) spread[stem] = values[entry];
      for (const stem of stems.slice(0, KEY_STEMS)) {
        for (const at of holders.get(stem) ?? []) {
          if (lastSeenIn[at] === search) continue;
          lastSeenIn[at] = search;
          const similarity = cosine(spread, titles[at]);
          if (similarity >= LEAST_SIMILARITY) matches.push({ at, similarity });
        }
      }
      for (const stem of stems) if (stem < spread.length) spread[stem] = 0;
      return matches.sort((a, b) => a.at - b.at);
    };
  }

  #idOf(stem: string): number {
    let id = this.#ids.get(stem);
    if (id === undefined) {
      id = this.#rarities.push(this.#rarityOf(stem)) - 1;
      this.#ids.set(stem, id);
    }
    return id;
  }
}

function cosine(spread: Float64Array, { stems, values }: TitleVector): number {
  let sum = 0;
  for (let entry = 0; entry < stems.length; entry++) sum += spread[stems[entry]] * values[entry];
  return sum;
}

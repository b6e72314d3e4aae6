import { type SparseRows, SparseRowsBuilder } from "../../learn/sparse.ts";
import { searchStems } from "../../text/title-index.ts";

/** A title as a unit vector over its stems, rarest first. */
export interface TitleVector {
  readonly stems: readonly number[];
  readonly values: readonly number[];
}

export interface Matches {
  /** Positions among the titles that were indexed, in order. */
  readonly positions: readonly number[];
  /** Cosines. */
  readonly similarities: readonly number[];
}

/** Two titles are compared only if they share one of this many rarest stems. */
const KEY_STEMS = 3;
/** Bounds the work on titles that are all alike. It keeps the earliest, so later bills never push one out. */
const MAX_PER_STEM = 200;
const MIN_SIMILARITY = 0.3;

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

  /** Gives a search over titles, which must come oldest first. */
  index(titles: readonly TitleVector[]): (title: TitleVector) => Matches {
    const holders = Array.from(this.#rarities, (): number[] => []);
    const builder = new SparseRowsBuilder();
    for (const [at, { stems, values }] of titles.entries()) {
      for (let entry = 0; entry < stems.length; entry++) {
        builder.add(stems[entry], values[entry]);
        if (entry < KEY_STEMS && holders[stems[entry]].length < MAX_PER_STEM) holders[stems[entry]].push(at);
      }
      builder.endRow();
    }
    const rows = builder.build(holders.length);
    const spread = new Float64Array(holders.length);
    const similarityOf = new Float64Array(titles.length);
    const lastSeenIn = new Int32Array(titles.length);
    const found = new Int32Array(KEY_STEMS * MAX_PER_STEM);
    let search = 0;
    return ({ stems, values }) => {
      let count = 0;
      search++;
      // A stem that came after the index was made is in none of its titles.
      for (let entry = 0; entry < stems.length; entry++)
        if (stems[entry] < spread.length) spread[stems[entry]] = values[entry];
      for (const stem of stems.slice(0, KEY_STEMS)) {
        if (stem >= spread.length) continue;
        for (const at of holders[stem]) {
          if (lastSeenIn[at] === search) continue;
          lastSeenIn[at] = search;
          similarityOf[at] = cosine(spread, rows, at);
          if (similarityOf[at] >= MIN_SIMILARITY) found[count++] = at;
        }
      }
      for (const stem of stems) if (stem < spread.length) spread[stem] = 0;
      const positions = [...found.subarray(0, count).sort()];
      return { positions, similarities: positions.map((at) => similarityOf[at]) };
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

function cosine(spread: Float64Array, { starts, features, values }: SparseRows, row: number): number {
  let sum = 0;
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++)
    sum += spread[features[entry]] * values[entry];
  return sum;
}

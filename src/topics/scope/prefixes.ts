/** A normalised title, split into its words. */
export type Words = readonly string[];

/** The titles grouped by their word at `depth`. Titles that end before it are left out. */
export function byWordAt(titles: readonly Words[], depth: number): Map<string, Words[]> {
  const longEnough = titles.filter(({ length }) => depth < length);
  return Map.groupBy(longEnough, (title) => title[depth]);
}

export function prefixOf(title: Words, length: number): string {
  return title.slice(0, length).join(" ");
}

interface Node {
  isEnd: boolean;
  readonly next: Map<string, Node>;
}

/** Finds which of some openings a title starts with. */
export class PrefixSet {
  readonly #root: Node = { isEnd: false, next: new Map() };

  constructor(prefixes: readonly string[]) {
    for (const prefix of prefixes) {
      let node = this.#root;
      for (const word of prefix.split(" ")) node = node.next.getOrInsert(word, { isEnd: false, next: new Map() });
      node.isEnd = true;
    }
  }

  /** The number of words in the longest one, or 0. The title's words are `words[ids[0]]` and so on, if `ids` is given. */
  match(words: Words, count = words.length, ids?: Int32Array): number {
    let longest = 0;
    let node: Node | undefined = this.#root;
    for (let depth = 0; depth < count && node.next.size > 0; depth++) {
      node = node.next.get(words[ids ? ids[depth] : depth]);
      if (node === undefined) break;
      if (node.isEnd) longest = depth + 1;
    }
    return longest;
  }
}

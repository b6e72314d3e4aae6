/** Past this many positions, a bit for every document takes less time than a list, and little more room. */
const DENSE = 4096;

class Bitmap {
  words = new Int32Array(0);
  length = 0;

  has(position: number): boolean {
    return position >>> 5 < this.words.length && (this.words[position >>> 5] & (1 << position)) !== 0;
  }

  set(position: number, isIn: boolean): void {
    if (this.has(position) === isIn) return;
    if (position >>> 5 >= this.words.length) {
      const grown = new Int32Array(Math.ceil(1.25 * ((position >>> 5) + 1)));
      grown.set(this.words);
      this.words = grown;
    }
    this.words[position >>> 5] ^= 1 << position;
    this.length += isIn ? 1 : -1;
  }
}

/** A list is in rising order. */
type Positions = number[] | Bitmap;

/** For each term, the positions of the documents that have it. */
export class Postings {
  readonly #byTerm = new Map<string, Positions>();

  add(term: string, position: number): void {
    const positions = this.#byTerm.get(term);
    if (!positions) this.#byTerm.set(term, [position]);
    else if (positions instanceof Bitmap) positions.set(position, true);
    else if (positions.length >= DENSE) {
      const bitmap = new Bitmap();
      for (const each of [...positions, position]) bitmap.set(each, true);
      this.#byTerm.set(term, bitmap);
    } else if (position > positions[positions.length - 1]) positions.push(position);
    else if (!has(positions, position)) positions.splice(placeOf(positions, position), 0, position);
  }

  remove(term: string, position: number): void {
    const positions = this.#byTerm.get(term);
    if (!positions || !has(positions, position)) return;
    if (positions instanceof Bitmap) positions.set(position, false);
    else positions.splice(placeOf(positions, position), 1);
    if (positions.length === 0) this.#byTerm.delete(term);
  }

  count(terms: readonly string[]): number {
    return this.#common(terms).length;
  }

  find(terms: readonly string[], page: { after?: number; newestFirst?: boolean; limit: number }): number[] {
    const { newestFirst, limit, after = newestFirst ? Number.POSITIVE_INFINITY : 0 } = page;
    const common = this.#common(terms);
    if (!(common instanceof Bitmap)) {
      const beyond = common.filter((position) => (newestFirst ? position < after : position > after));
      return (newestFirst ? beyond.reverse() : beyond).slice(0, limit);
    }
    const [found, end, step] = [[] as number[], 32 * common.words.length, newestFirst ? -1 : 1];
    let position = newestFirst ? Math.min(after, end) - 1 : after + 1;
    for (; position > 0 && position < end && found.length < limit; position += step) {
      if (common.has(position)) found.push(position);
    }
    return found;
  }

  #common(terms: readonly string[]): Positions {
    const all = terms.map((term) => this.#byTerm.get(term) ?? []).sort((a, b) => a.length - b.length);
    if (all.length === 1) return all[0];
    const list = all.find((positions) => Array.isArray(positions));
    if (!list) return intersection(all as Bitmap[]);
    return list.filter((position) => all.every((other) => other === list || has(other, position)));
  }
}

function has(positions: Positions, position: number): boolean {
  return positions instanceof Bitmap ? positions.has(position) : positions[placeOf(positions, position)] === position;
}

function placeOf(list: readonly number[], position: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (list[middle] < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

function intersection(bitmaps: readonly Bitmap[]): Bitmap {
  const common = new Bitmap();
  const words = bitmaps[0].words.slice(0, Math.min(...bitmaps.map((bitmap) => bitmap.words.length)));
  for (const other of bitmaps.slice(1)) for (let at = 0; at < words.length; at++) words[at] &= other.words[at];
  for (let word of words) for (; word !== 0; word &= word - 1) common.length++;
  common.words = words;
  return common;
}

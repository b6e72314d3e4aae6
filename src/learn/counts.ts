/** An amount for each key, in the order that the keys first came. */
export class Counts<Key> extends Map<Key, number> {
  static from<Key>(keys: Iterable<Key>): Counts<Key> {
    const counts = new Counts<Key>();
    for (const key of keys) counts.add(key);
    return counts;
  }

  add(key: Key, amount = 1): void {
    this.set(key, this.of(key) + amount);
  }

  of(key: Key): number {
    return this.get(key) ?? 0;
  }

  /** Ties keep their order. */
  commonestFirst(): [Key, number][] {
    return [...this].sort(([, a], [, b]) => b - a);
  }

  get total(): number {
    let total = 0;
    for (const amount of this.values()) total += amount;
    return total;
  }
}

import { withRoom } from "../learn/arrays.ts";

const decoder = new TextDecoder();

/** Numbers words in order of first sight. It looks them up by their bytes, so a known word costs no string. */
export class WordTable {
  readonly words: string[] = [];
  /** Open addressing: a word's id plus one, or zero for a free slot. */
  #slots = new Int32Array(1024);
  #hashes = new Int32Array(512);
  #starts = new Int32Array(512);
  #spellings = new Uint8Array(4096);

  idOf(bytes: Uint8Array, start: number, length: number, hash: number): number {
    const slots = this.#slots;
    const spellings = this.#spellings;
    const mask = slots.length - 1;
    for (let slot = (hash ^ (hash >>> 15)) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      const from = this.#starts[id];
      if (this.#hashes[id] !== hash || this.#starts[id + 1] - from !== length) continue;
      let matched = 0;
      while (matched < length && spellings[from + matched] === bytes[start + matched]) matched++;
      if (matched === length) return id;
    }
    return this.#add(bytes.subarray(start, start + length), hash);
  }

  #add(spelling: Uint8Array, hash: number): number {
    const id = this.words.push(decoder.decode(spelling)) - 1;
    const from = this.#starts[id];
    this.#hashes = withRoom(this.#hashes, id + 1);
    this.#starts = withRoom(this.#starts, id + 2);
    this.#spellings = withRoom(this.#spellings, from + spelling.length);
    this.#hashes[id] = hash;
    this.#starts[id + 1] = from + spelling.length;
    this.#spellings.set(spelling, from);
    if (3 * id > this.#slots.length) {
      this.#slots = new Int32Array(2 * this.#slots.length);
      for (let earlier = 0; earlier < id; earlier++) this.#place(earlier);
    }
    this.#place(id);
    return id;
  }

  #place(id: number): void {
    const mask = this.#slots.length - 1;
    let slot = (this.#hashes[id] ^ (this.#hashes[id] >>> 15)) & mask;
    while (this.#slots[slot] !== 0) slot = (slot + 1) & mask;
    this.#slots[slot] = id + 1;
  }
}

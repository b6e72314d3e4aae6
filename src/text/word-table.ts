/** Words up to this long are their own key, as four 32-bit numbers. */
export const KEY_BYTES = 16;
/** Longer runs are cut here, which bounds the stemmer's work and the memory of a cached word. */
const MAX_WORD_BYTES = 60;
/** The key, then the word's id plus one; zero marks a free slot. */
const SLOT = 5;

/** For each length of word, which bytes of each of the four numbers are its own. */
const MASKS = Int32Array.from({ length: 4 * (KEY_BYTES + 1) }, (_, at) => {
  const bytes = Math.max(0, Math.min(4, (at >> 2) - 4 * (at & 3)));
  return 2 ** (8 * bytes) - 1;
});

const decoder = new TextDecoder();

/** Numbers words in order of first sight. It looks them up by their bytes, so a known word costs no string. */
export class WordTable {
  readonly words: string[] = [];
  #slots = new Int32Array(SLOT * 1024);
  #mask = 1023;
  readonly #longWords = new Map<string, number>();

  /** `text` is UTF-8 with no zero byte inside the word, and `KEY_BYTES` of room after its start. */
  idOf(text: DataView, start: number, length: number): number {
    if (length > KEY_BYTES) return this.#idOfLongWord(text, start, length);
    const a = text.getInt32(start, true) & MASKS[4 * length];
    const b = text.getInt32(start + 4, true) & MASKS[4 * length + 1];
    const c = text.getInt32(start + 8, true) & MASKS[4 * length + 2];
    const d = text.getInt32(start + 12, true) & MASKS[4 * length + 3];
    const at = slotOf(this.#slots, this.#mask, a, b, c, d);
    const id = this.#slots[at + 4] - 1;
    return id >= 0 ? id : this.#add(spell(text, start, length), at, [a, b, c, d]);
  }

  #add(word: string, at: number, key: number[]): number {
    this.#slots.set([...key, this.words.push(word)], at);
    if (3 * this.words.length > this.#mask) this.#grow();
    return this.words.length - 1;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    this.#mask = 2 * this.#mask + 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 4] === 0) continue;
      const to = slotOf(this.#slots, this.#mask, old[from], old[from + 1], old[from + 2], old[from + 3]);
      for (let part = 0; part < SLOT; part++) this.#slots[to + part] = old[from + part];
    }
  }

  #idOfLongWord(text: DataView, start: number, length: number): number {
    let kept = Math.min(length, MAX_WORD_BYTES);
    while (isInsideCharacter(text.getUint8(start + kept))) kept--;
    const word = spell(text, start, kept);
    return this.#longWords.getOrInsertComputed(word, () => this.words.push(word) - 1);
  }
}

const spell = (text: DataView, start: number, length: number) =>
  decoder.decode(new Uint8Array(text.buffer, start, length));
const isInsideCharacter = (utf8Byte: number) => (utf8Byte & 0xc0) === 0x80;

/** Where the key is, or the free slot where it would go. */
function slotOf(slots: Int32Array, mask: number, a: number, b: number, c: number, d: number): number {
  const mixed =
    Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35) ^ Math.imul(d, 0x27d4eb2f);
  const hash = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
  for (let slot = (hash ^ (hash >>> 16)) & mask; ; slot = (slot + 1) & mask) {
    const at = SLOT * slot;
    const difference = (slots[at] ^ a) | (slots[at + 1] ^ b) | (slots[at + 2] ^ c) | (slots[at + 3] ^ d);
    if (difference === 0 || slots[at + 4] === 0) return at;
  }
}

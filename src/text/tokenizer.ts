import { withRoom } from "../learn/arrays.ts";
import { foldText } from "./fold.ts";
import { WordTable } from "./word-table.ts";

/** Longer runs are cut here, which bounds the stemmer's work and the memory of a cached word. */
const MAX_WORD_BYTES = 60;
const PREAMBLES = ["a bill", "an act", "an original bill"];

const encoder = new TextEncoder();

/** Each byte as it stands in a word, or zero between words. Bytes past ASCII arrive already folded. */
const WORD_BYTES = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte > 127 ? byte : foldText(String.fromCharCode(byte)).charCodeAt(0) || 0,
);

const mix = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x9e3779b1);
const isInsideCharacter = (utf8Byte: number) => (utf8Byte & 0xc0) === 0x80;

/** The one way that a title becomes words: those of `foldText`, less a leading "A bill" or "An Act". */
export class Tokenizer {
  /** Word ids of the title last scanned; `words` spells them. */
  ids = new Int32Array(256);
  count = 0;
  #table = new WordTable();
  #bytes = new Uint8Array(1024);
  #preambles = PREAMBLES.map((preamble) => this.ids.slice(0, this.#split(preamble)));

  get words(): readonly string[] {
    return this.#table.words;
  }

  /** Fills `ids` and returns how many there are. */
  scan(title: string): number {
    const count = this.#split(title);
    let start = 0;
    for (let skip = this.#preambleAt(0, count); skip > 0; skip = this.#preambleAt(start, count)) start += skip;
    if (start > 0) this.ids.copyWithin(0, start, count);
    this.count = count - start;
    return this.count;
  }

  /** The title in normal form. Titles that read the same here are the same title. */
  normalise(title: string): string {
    this.scan(title);
    return this.spell();
  }

  /** The words of the title last scanned, from position `start`. */
  spell(start = 0): string {
    const words = new Array<string>(this.count - start);
    for (let index = start; index < this.count; index++) words[index - start] = this.words[this.ids[index]];
    return words.join(" ");
  }

  #encode(text: string): number {
    this.#bytes = withRoom(this.#bytes, 3 * text.length + 1);
    return encoder.encodeInto(text, this.#bytes).written;
  }

  #split(title: string): number {
    let end = this.#encode(title);
    const isAscii = end === title.length;
    if (!isAscii) end = this.#encode(foldText(title));
    this.ids = withRoom(this.ids, (end >> 1) + 1);
    const { ids } = this;
    const bytes = this.#bytes;
    const table = this.#table;
    bytes[end] = 0;
    let count = 0;
    for (let at = 0; at < end; at++) {
      let byte = WORD_BYTES[bytes[at]];
      if (byte === 0) continue;
      const start = at;
      let hash = 0;
      do {
        bytes[at] = byte;
        hash = mix(hash, byte);
        byte = WORD_BYTES[bytes[++at]];
      } while (byte !== 0);
      ids[count++] =
        at - start > MAX_WORD_BYTES ? this.#idOfLongWord(start) : table.idOf(bytes, start, at - start, hash);
    }
    return count;
  }

  #idOfLongWord(start: number): number {
    let length = MAX_WORD_BYTES;
    while (isInsideCharacter(this.#bytes[start + length])) length--;
    return this.#table.idOf(this.#bytes, start, length, this.#bytes.subarray(start, start + length).reduce(mix, 0));
  }

  #preambleAt(start: number, count: number): number {
    for (const preamble of this.#preambles) {
      let matched = 0;
      while (matched < preamble.length && this.ids[start + matched] === preamble[matched]) matched++;
      if (matched === preamble.length && start + matched <= count) return matched;
    }
    return 0;
  }
}

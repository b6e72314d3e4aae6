import { withRoom } from "../learn/arrays.ts";
import { foldText } from "./fold.ts";
import { KEY_BYTES, WordTable } from "./word-table.ts";

const PREAMBLES = ["a bill", "an act", "an original bill"];
const MAX_CACHED_WORDS = 250_000;

const encoder = new TextEncoder();

/** Each byte as it stands in a word, or zero between words. Bytes past ASCII arrive already folded. */
const WORD_BYTES = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte > 127 ? byte : foldText(String.fromCharCode(byte)).charCodeAt(0) || 0,
);

/** The one way that a title becomes words: those of `foldText`, less a leading "A bill" or "An Act". */
export class Tokenizer {
  /** Word ids of the title last scanned; `words` spells them. */
  ids = new Int32Array(1024);
  count = 0;
  #table = new WordTable();
  #bytes = new Uint8Array(1024);
  #text = new DataView(this.#bytes.buffer);
  /** Where each word starts and ends, in turn. */
  #edges = new Int32Array(1024);
  #preambles = PREAMBLES.map((preamble) => this.ids.slice(0, this.#split(preamble)));

  get words(): readonly string[] {
    return this.#table.words;
  }

  /** A full one should be replaced, so that an endless stream of new words takes constant memory. */
  get isFull(): boolean {
    return this.#table.words.length > MAX_CACHED_WORDS;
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
    const room = 3 * text.length + KEY_BYTES;
    if (room > this.#bytes.length) {
      this.#bytes = withRoom(this.#bytes, room);
      this.#text = new DataView(this.#bytes.buffer);
      this.#edges = new Int32Array(this.#bytes.length);
      this.ids = new Int32Array(this.#bytes.length);
    }
    return encoder.encodeInto(text, this.#bytes).written;
  }

  #split(title: string): number {
    let end = this.#encode(title);
    const isAscii = end === title.length;
    if (!isAscii) end = this.#encode(foldText(title));
    this.#bytes[end] = 0;
    const edges = this.#edges;
    const count = foldAndMark(this.#bytes, end + 1, edges) >> 1;
    const { ids } = this;
    for (let word = 0; word < count; word++) {
      ids[word] = this.#table.idOf(this.#text, edges[2 * word], edges[2 * word + 1] - edges[2 * word]);
    }
    return count;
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

/** Folds the bytes in place and lists the words' edges. It has no branch, as word ends cannot be predicted. */
function foldAndMark(bytes: Uint8Array, length: number, edges: Int32Array): number {
  let count = 0;
  let wasInWord = 0;
  for (let at = 0; at < length; at++) {
    const byte = WORD_BYTES[bytes[at]];
    const isInWord = (byte + 255) >> 8;
    bytes[at] = byte;
    edges[count] = at;
    count = (count + (isInWord ^ wasInWord)) | 0;
    wasInWord = isInWord;
  }
  return count;
}

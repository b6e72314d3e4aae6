import { withRoom } from "../learn/arrays.ts";

/** Numbers ordered pairs of ids in order of first sight. */
export class PairTable {
  size = 0;
  /** Open addressing, four numbers a slot: first, second, the pair's id plus one, and padding. */
  #slots: Int32Array;
  #members: Int32Array;

  /** `members` holds the first and second id of each pair in turn. */
  constructor(members: Int32Array = new Int32Array(0)) {
    this.#members = members.slice();
    this.size = members.length / 2;
    this.#slots = this.#rebuilt();
  }

  get members(): Int32Array {
    return this.#members.subarray(0, 2 * this.size);
  }

  /** The pair's id, or -1. */
  find(first: number, second: number): number {
    return this.#slots[slotOf(this.#slots, first, second) + 2] - 1;
  }

  /** Writes the id, or -1, of each pair of neighbours among the first `count` members. */
  findNeighbours(members: Int32Array, count: number, ids: Int32Array): void {
    const slots = this.#slots;
    // The table outgrows the processor's cache. Reads that no branch waits on overlap, so all are made first.
    for (let at = 1; at < count; at++) ids[at - 1] = slots[homeOf(slots, members[at - 1], members[at]) + 2];
    for (let at = 1; at < count; at++) ids[at - 1] = ids[at - 1] === 0 ? -1 : this.find(members[at - 1], members[at]);
  }

  findOrAdd(first: number, second: number): number {
    const known = this.find(first, second);
    if (known >= 0) return known;
    const id = this.size++;
    this.#members = withRoom(this.#members, 2 * this.size);
    this.#members[2 * id] = first;
    this.#members[2 * id + 1] = second;
    if (8 * this.size > this.#slots.length) this.#slots = this.#rebuilt();
    else this.#place(this.#slots, id);
    return id;
  }

  #rebuilt(): Int32Array {
    const slots = new Int32Array(4 * 2 ** Math.ceil(Math.log2(2 * this.size + 16)));
    for (let id = 0; id < this.size; id++) this.#place(slots, id);
    return slots;
  }

  #place(slots: Int32Array, id: number): void {
    const first = this.#members[2 * id];
    const second = this.#members[2 * id + 1];
    const at = slotOf(slots, first, second);
    slots[at] = first;
    slots[at + 1] = second;
    slots[at + 2] = id + 1;
  }
}

function homeOf(slots: Int32Array, first: number, second: number): number {
  const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return ((hash ^ (hash >>> 15)) << 2) & (slots.length - 1);
}

/** Where the pair is, or the free slot where it would go. */
function slotOf(slots: Int32Array, first: number, second: number): number {
  for (let at = homeOf(slots, first, second); ; at = (at + 4) & (slots.length - 1)) {
    if (((slots[at] ^ first) | (slots[at + 1] ^ second)) === 0 || slots[at + 2] === 0) return at;
  }
}

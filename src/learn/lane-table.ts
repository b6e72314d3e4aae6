import { withRoom } from "./arrays.ts";

const LANE = 2 ** 18;
const LANE_MAX = LANE / 2 - 1;
/** Values are rounded to whole steps of one over this. */
const STEPS = 64;
/** Sums are made this many doubles at a time, which fits the processor's registers. */
const BLOCK = 7;
/** Adding and then subtracting it rounds a double to a whole number. */
const ROUNDER = 1.5 * 2 ** 52;
const rounded = (value: number) => value + ROUNDER - ROUNDER;

/**
 * Sums rows of numbers, three at a time. JavaScript has no vector instructions, but a double holds three 18-bit
 * whole numbers exactly, and sums and whole multiples of it keep them apart. A row is packed on its first use.
 */
export class LaneTable {
  /** The result of the last `sum`; only the first `width` count. */
  readonly sums: Float64Array;
  readonly #fillRow: (row: number, values: Float64Array) => void;
  readonly #values: Float64Array;
  readonly #mostSteps: number;
  /** A row is one more than its largest value in steps, or zero until it is packed, and then its doubles. */
  readonly #stride: number;
  readonly #totals: Float64Array;
  #rows: Float64Array;

  /** `fillRow` adds a row's `width` values to zeros. No row is ever taken more than `maxAmount` times. */
  constructor(
    shape: { width: number; rows: number; maxAmount: number },
    fillRow: (row: number, values: Float64Array) => void,
  ) {
    const doubles = BLOCK * Math.ceil(shape.width / 3 / BLOCK);
    this.sums = new Float64Array(3 * doubles);
    this.#fillRow = fillRow;
    this.#values = new Float64Array(3 * doubles);
    this.#mostSteps = Math.floor(LANE_MAX / shape.maxAmount) - 1;
    this.#stride = 1 + doubles;
    this.#totals = new Float64Array(doubles);
    this.#rows = new Float64Array(shape.rows * this.#stride);
  }

  /** Sets `sums` to `factor` × Σ amount × row, over the first `count` of `chosen` and `amounts`. */
  sum(chosen: Int32Array, amounts: Int32Array, count: number, factor: number): void {
    const stride = this.#stride;
    let rows = this.#rows;
    let from = 0;
    let reach = 0;
    for (let entry = 0; entry < count; entry++) {
      const start = chosen[entry] * stride;
      if (start >= rows.length || rows[start] === 0) rows = this.#pack(chosen[entry]);
      const most = amounts[entry] * rows[start];
      if (reach + most > LANE_MAX) {
        // A lane could overflow, so a long title is summed in parts.
        this.#addPart(chosen, amounts, from, entry, factor / STEPS);
        from = entry;
        reach = 0;
      }
      reach += most;
    }
    this.#addPart(chosen, amounts, from, count, factor / STEPS);
  }

  /** One value of a row that has been summed. */
  valueAt(row: number, column: number): number {
    const packed = this.#rows[row * this.#stride + 1 + Math.floor(column / 3)];
    const lane = column % 3;
    const fromLane = lane === 0 ? packed : rounded(packed / (lane === 1 ? LANE : LANE * LANE));
    return (fromLane - rounded(fromLane / LANE) * LANE) / STEPS;
  }

  #addPart(chosen: Int32Array, amounts: Int32Array, from: number, to: number, factor: number): void {
    const { sums } = this;
    const rows = this.#rows;
    const stride = this.#stride;
    const totals = this.#totals;
    for (let block = 0; block < totals.length; block += BLOCK) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      let e = 0;
      let f = 0;
      let g = 0;
      for (let entry = from; entry < to; entry++) {
        const at = (Math.imul(chosen[entry], stride) + block) | 0;
        const amount = amounts[entry];
        a += amount * rows[(at + 1) | 0];
        b += amount * rows[(at + 2) | 0];
        c += amount * rows[(at + 3) | 0];
        d += amount * rows[(at + 4) | 0];
        e += amount * rows[(at + 5) | 0];
        f += amount * rows[(at + 6) | 0];
        g += amount * rows[(at + 7) | 0];
      }
      totals[block] = a;
      totals[block + 1] = b;
      totals[block + 2] = c;
      totals[block + 3] = d;
      totals[block + 4] = e;
      totals[block + 5] = f;
      totals[block + 6] = g;
    }
    const earlier = from === 0 ? null : sums.slice();
    for (let index = 0, at = 0; index < totals.length; index++, at += 3) {
      const total = totals[index];
      const upperTwo = rounded(total * (1 / LANE));
      const top = rounded(upperTwo * (1 / LANE));
      sums[at] = factor * (total - upperTwo * LANE);
      sums[at + 1] = factor * (upperTwo - top * LANE);
      sums[at + 2] = factor * top;
    }
    if (earlier) for (let at = 0; at < sums.length; at++) sums[at] += earlier[at];
  }

  #pack(row: number): Float64Array {
    const values = this.#values.fill(0);
    const start = row * this.#stride;
    const limit = this.#mostSteps;
    this.#rows = withRoom(this.#rows, start + this.#stride);
    this.#fillRow(row, values);
    let most = 0;
    for (let index = 0; index < values.length; index++) {
      const steps = rounded(values[index] * STEPS);
      values[index] = Math.abs(steps) > limit ? Math.sign(steps) * limit : steps;
      if (Math.abs(values[index]) > most) most = Math.abs(values[index]);
    }
    this.#rows[start] = most + 1;
    for (let index = 0; 3 * index < values.length; index++) {
      this.#rows[start + 1 + index] = values[3 * index] + LANE * (values[3 * index + 1] + LANE * values[3 * index + 2]);
    }
    return this.#rows;
  }
}

import { withRoom } from "../learn/arrays.ts";

/** Amounts are whole numbers: a feature's first use counts 2, and each repeat 1, up to a limit. */
export const FIRST_USE = 2;
export const MAX_AMOUNT = 16;

/** A title's distinct features, each with an amount. Its unit vector has amount × scale / `length` for each. */
export class Amounts {
  count = 0;
  features = new Int32Array(256);
  amounts = new Int32Array(256);
  length = Number.NaN;
  /** By feature; all zeros between calls. */
  #uses = new Int32Array(0);

  /** From a list of features with repeats. `otherSquares` lengthens the vector for what has no feature. */
  fill(used: Int32Array, usedCount: number, scales: Float32Array, otherSquares: number): void {
    if (scales.length > this.#uses.length || usedCount > this.features.length) {
      this.#uses = withRoom(this.#uses, scales.length);
      this.features = withRoom(this.features, usedCount);
      this.amounts = withRoom(this.amounts, usedCount);
    }
    const { features, amounts } = this;
    const uses = this.#uses;
    let count = 0;
    for (let index = 0; index < usedCount; index++) {
      const feature = used[index];
      features[count] = feature;
      // One for a first use, without a branch.
      count += (uses[feature]++ - 1) >>> 31;
    }
    let squares = otherSquares;
    for (let entry = 0; entry < count; entry++) {
      const feature = features[entry];
      const amount = Math.min(MAX_AMOUNT, uses[feature] + FIRST_USE - 1);
      const value = amount * scales[feature];
      uses[feature] = 0;
      amounts[entry] = amount;
      squares += value * value;
    }
    this.count = count;
    this.length = Math.sqrt(squares);
  }
}

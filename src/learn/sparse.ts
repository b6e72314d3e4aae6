import { withRoom } from "./arrays.ts";

/** Rows of mostly zeros: row `r` is the entries from `starts[r]` up to `starts[r + 1]`. */
export interface SparseRows {
  readonly featureCount: number;
  readonly starts: Int32Array;
  readonly features: Int32Array;
  readonly values: Float32Array;
}

/** One reusable sparse row. Adding to a feature twice gives one entry. */
export class SparseVector {
  count = 0;
  features = new Int32Array(256);
  values = new Float32Array(256);
  /** Where each feature last stood. A stale position is caught by reading `features` back, so nothing is cleared. */
  #positions = new Int32Array(256);

  /** Returns the entry's position. */
  add(feature: number, value: number): number {
    if (feature >= this.#positions.length) this.#positions = withRoom(this.#positions, feature + 1);
    const position = this.#positions[feature];
    if (position < this.count && this.features[position] === feature) {
      this.values[position] += value;
      return position;
    }
    if (this.count === this.features.length) {
      this.features = withRoom(this.features, this.count + 1);
      this.values = withRoom(this.values, this.count + 1);
    }
    this.#positions[feature] = this.count;
    this.features[this.count] = feature;
    this.values[this.count] = value;
    return this.count++;
  }
}

export class SparseRowsBuilder {
  readonly #starts = [0];
  #features = new Int32Array(1024);
  #values = new Float32Array(1024);
  #count = 0;

  /** A feature must come only once in a row. */
  add(feature: number, value: number): void {
    if (this.#count === this.#features.length) {
      this.#features = withRoom(this.#features, this.#count + 1);
      this.#values = withRoom(this.#values, this.#count + 1);
    }
    this.#features[this.#count] = feature;
    this.#values[this.#count++] = value;
  }

  endRow(): void {
    this.#starts.push(this.#count);
  }

  addRow({ count, features, values }: SparseVector): void {
    for (let entry = 0; entry < count; entry++) this.add(features[entry], values[entry]);
    this.endRow();
  }

  build(featureCount: number): SparseRows {
    return { featureCount, starts: Int32Array.from(this.#starts), features: this.#features, values: this.#values };
  }
}

/** The features of `right` are numbered after those of `left`. */
export function joinRows(left: SparseRows, right: SparseRows): SparseRows {
  const starts = left.starts.map((start, row) => start + right.starts[row]);
  const features = new Int32Array(starts[starts.length - 1]);
  const values = new Float32Array(features.length);
  for (let row = 0, at = 0; row + 1 < starts.length; row++) {
    for (const side of [left, right]) {
      const offset = side === left ? 0 : left.featureCount;
      for (let entry = side.starts[row]; entry < side.starts[row + 1]; entry++) {
        features[at] = offset + side.features[entry];
        values[at++] = side.values[entry];
      }
    }
  }
  return { featureCount: left.featureCount + right.featureCount, starts, features, values };
}

export function meanRow({ featureCount, starts, features, values }: SparseRows): Float32Array {
  const rowCount = starts.length - 1;
  const mean = new Float32Array(featureCount);
  for (let entry = 0; entry < starts[rowCount]; entry++) mean[features[entry]] += values[entry] / rowCount;
  return mean;
}

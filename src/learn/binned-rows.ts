import type { DenseRows } from "./logistic.ts";

/** Bin 0 holds the missing values, and the others share out the rest by rank. */
export const BINS = 32;
const MAX_SAMPLED = 20_000;

/** A table with each value replaced by its bin, stored column after column. */
export interface BinnedRows {
  readonly count: number;
  readonly columns: readonly Uint8Array[];
  /** For each column, the highest value of each bin from the first. The last bin has no edge. */
  readonly edges: readonly (readonly number[])[];
}

export function binned({ width, values }: DenseRows): BinnedRows {
  const count = values.length / width;
  const column = new Float32Array(count);
  const edges: number[][] = [];
  const columns = Array.from({ length: width }, (_, at) => {
    for (let row = 0; row < count; row++) column[row] = values[row * width + at];
    edges.push(edgesOf(column));
    return binsOf(column, edges[at]);
  });
  return { count, columns, edges };
}

/** Each bin takes an equal share of what is left, so that one common value does not use up several. */
function edgesOf(column: Float32Array): number[] {
  const stride = Math.ceil(column.length / MAX_SAMPLED);
  const sample: number[] = [];
  for (let row = 0; row < column.length; row += stride) if (!Number.isNaN(column[row])) sample.push(column[row]);
  const sorted = Float32Array.from(sample).sort();
  const edges: number[] = [];
  for (let start = 0, at = 1; at < sorted.length && edges.length < BINS - 2; at++) {
    if (sorted[at] === sorted[at - 1]) continue;
    const share = Math.ceil((sorted.length - start) / (BINS - 1 - edges.length));
    const opensLongRun = sorted[at] === sorted[at + share];
    if (at - start < share && !opensLongRun) continue;
    edges.push(sorted[at - 1]);
    start = at;
  }
  return edges;
}

function binsOf(column: Float32Array, edges: readonly number[]): Uint8Array {
  const bins = new Uint8Array(column.length);
  for (let row = 0; row < column.length; row++) {
    if (Number.isNaN(column[row])) continue;
    let low = 0;
    for (let high = edges.length; low < high;) {
      const middle = (low + high) >> 1;
      if (column[row] <= edges[middle]) high = middle;
      else low = middle + 1;
    }
    bins[row] = low + 1;
  }
  return bins;
}

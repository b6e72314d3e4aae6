import { BINS, type BinnedRows } from "./binned-rows.ts";

/** For each of some columns and each bin, the summed slope and curvature of the loss, side by side. */
export type Histogram = Float64Array;

export interface Split {
  readonly column: number;
  /** The last bin that goes left. */
  readonly bin: number;
  readonly missingGoLeft: boolean;
}

/** `derivatives` has the slope and the curvature of each row of the table, side by side. */
export function histogramOf(table: BinnedRows, columns: Int32Array, rows: Int32Array, derivatives: Float64Array) {
  const histogram = new Float64Array(2 * BINS * (columns.length + 1));
  // Two columns a sweep, which halves the reads of the rows. An odd one out is counted again, into spare room.
  for (let at = 0; at < columns.length; at += 2) {
    const first = table.columns[columns[at]];
    const second = table.columns[columns[Math.min(at + 1, columns.length - 1)]];
    const firstStart = 2 * BINS * at;
    const secondStart = firstStart + 2 * BINS;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const slope = derivatives[row << 1];
      const curvature = derivatives[(row << 1) | 1];
      const a = (firstStart + (first[row] << 1)) | 0;
      const b = (secondStart + (second[row] << 1)) | 0;
      histogram[a] += slope;
      histogram[a | 1] += curvature;
      histogram[b] += slope;
      histogram[b | 1] += curvature;
    }
  }
  return histogram;
}

export function totalsOf(histogram: Histogram): { slope: number; curvature: number } {
  const totals = { slope: 0, curvature: 0 };
  for (let bin = 0; bin < BINS; bin++) {
    totals.slope += histogram[2 * bin];
    totals.curvature += histogram[2 * bin + 1];
  }
  return totals;
}

/** The split that lowers the second-order loss most, or null if none does. */
export function bestSplit(
  histogram: Histogram,
  columns: Int32Array,
  { penalty, leastCurvature }: { penalty: number; leastCurvature: number },
): Split | null {
  const { slope, curvature } = totalsOf(histogram);
  let best: Split | null = null;
  let highest = slope ** 2 / (curvature + penalty) + 1e-9;
  for (let at = 0; at < columns.length; at++) {
    const start = 2 * BINS * at;
    const hasMissing = histogram[start + 1] > 1e-9;
    for (let side = 0; side < (hasMissing ? 2 : 1); side++) {
      let leftSlope = side * histogram[start];
      let leftCurvature = side * histogram[start + 1];
      for (let bin = 1; bin < BINS; bin++) {
        leftSlope += histogram[start + 2 * bin];
        leftCurvature += histogram[start + 2 * bin + 1];
        const rightCurvature = curvature - leftCurvature;
        if (rightCurvature < leastCurvature) break;
        if (leftCurvature < leastCurvature) continue;
        const fit = leftSlope ** 2 / (leftCurvature + penalty) + (slope - leftSlope) ** 2 / (rightCurvature + penalty);
        if (fit <= highest) continue;
        highest = fit;
        // Where training met no missing value, a later one follows the crowd.
        best = { column: columns[at], bin, missingGoLeft: hasMissing ? side === 1 : leftCurvature > rightCurvature };
      }
    }
  }
  return best;
}

import { sumOf } from "./arrays.ts";

export function meanOf(values: readonly number[]): number {
  return sumOf(values) / values.length;
}

/** The sample standard deviation. Null for fewer than two values. */
export function deviationOf(values: readonly number[]): number | null {
  const mean = meanOf(values);
  return values.length < 2 ? null : Math.sqrt(sumOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}

/** Linear between neighbours, as R and NumPy do by default. */
export function quantileOf(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return below + (above - below) * (position % 1);
}

import { interval } from "../learn/proportions.ts";

export { counted } from "../errors/wording.ts";

export const NONE = "–";

export const count = (value: number) => value.toLocaleString("en-US");

export const decimal = (value: number | null, digits = 2) => value?.toFixed(digits) ?? NONE;

/** Only all is shown as 100%. */
export function percent(share: number | null, digits = 1): string {
  if (share === null) return NONE;
  const most = share < 1 ? 100 - 10 ** -digits : 100;
  return `${Math.min(most, 100 * share).toFixed(digits)}%`;
}

export function range({ low, high }: { low: number | null; high: number | null }): string {
  return low === null ? NONE : `${percent(low)} to ${percent(high)}`;
}

/** The 95% interval of a plain share of `trials`. */
export const rangeOf = (share: number | null, trials: number) =>
  share === null ? NONE : range(interval(share, trials));

export const points = (difference: number, digits = 2) =>
  `${difference > 0 ? "+" : ""}${decimal(100 * difference, digits)} points`;

const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
export const when = (time: string) => DATE_AND_TIME.format(new Date(time));

/** `not_codable` gives "Not codable". */
export const inWords = (name: string) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** For a table's cell, beside the value. */
export const shortRange = ({ low, high }: { low: number; high: number }, digits = 0) =>
  `${decimal(100 * low, digits)}–${decimal(100 * high, digits)}`;

export function signedPercent(share: number | null): string {
  return share === null ? NONE : `${share >= 0.005 ? "+" : ""}${Math.round(100 * share)}%`;
}

export const signed = (value: number) => `${value > 0 ? "+" : ""}${decimal(value, 4)}`;

export function congressesInWords(numbers: readonly number[]): string {
  return `Congress${numbers.length > 1 ? "es" : ""} ${numbers.join(", ")}`;
}

import type { Random } from "../../learn/random.ts";

export function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function oneOf<T>(items: readonly T[], random: Random): T {
  return items[below(items.length, random)];
}

/** Earlier items are likelier. */
export function skewedOneOf<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() ** 2 * items.length)];
}

export function exponential(mean: number, random: Random): number {
  return -mean * Math.log(1 - random());
}

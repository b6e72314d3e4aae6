import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { readBills } from "../src/formats/bills/read-bills.ts";
import { seededRandom, shuffle } from "../src/learn/random.ts";
import type { CodedBill } from "../src/topics/bills.ts";

/** A path in the folder of real data, which is kept outside the project. docs/benchmarks.md describes it. */
export function sharedPath(...parts: string[]): string {
  return resolve(process.env.HOPPER_SHARED ?? "../shared", ...parts);
}

export const quiet = { onWarning: () => {} };

export const topicFile = (name: number | string) => sharedPath("data/topics", `${name}.csv.gz`);
export const allTopicFiles = () =>
  readdirSync(sharedPath("data/topics")).map((name) => sharedPath("data/topics", name));
export const congressFile = (congress: number) => sharedPath("data/congress", String(congress), "bills.csv.gz");

export function congresses(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function billsOf(...paths: string[]): Promise<CodedBill[]> {
  return readBills(paths, { coded: false, warn: quiet.onWarning });
}

export function shuffled<T>(items: readonly T[], seed: number): T[] {
  const copy = [...items];
  shuffle(copy, seededRandom(seed));
  return copy;
}

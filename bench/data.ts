import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { readBills } from "../src/formats/bills/read-bills.ts";
import { writeTable } from "../src/formats/tables/write-table.ts";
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
/** The Congresses that are coded in pap-legacy. */
export const legacyTopicFiles = () => [...congresses(103, 109), 111, 112].map(topicFile);
export const congressFolder = (congress: number) => sharedPath("data/congress", String(congress));
export const congressFile = (congress: number) => resolve(congressFolder(congress), "bills.csv.gz");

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

export const recentBills = () => billsOf(...[...congresses(109, 116), 118, 119].map(congressFile));

/** The real titles, then titles spliced from two real ones each, until there are enough. All are distinct. */
export function distinctTitles(real: string[], count: number): string[] {
  const titles = new Set(real);
  for (let seed = 1; titles.size < count; seed++) {
    for (const [index, other] of shuffled(real, seed).entries()) {
      const [head, tail] = [real[index].split(" "), other.split(" ")];
      titles.add([...head.slice(0, head.length >> 1), ...tail.slice(tail.length >> 1)].join(" "));
    }
  }
  return [...titles].slice(0, count);
}

export async function writeCsv(path: string, columns: (keyof CodedBill)[], bills: Partial<CodedBill>[]) {
  async function* batches() {
    for (let at = 0; at < bills.length; at += 1000) {
      yield bills.slice(at, at + 1000).map((bill) => columns.map((column) => String(bill[column] ?? "")));
    }
  }
  await writeTable({ path }, columns, batches());
}

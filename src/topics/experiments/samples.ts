import { InputError } from "../../errors/input-error.ts";
import { Counts } from "../../learn/counts.ts";
import { type Random, seededRandom, shuffle } from "../../learn/random.ts";
import { twinGroups } from "../training/examples.ts";
import type { Corpus, CorpusBill } from "./corpus.ts";
import type { ExperimentSettings } from "./design.ts";

export const TEST_TITLES_A_TOPIC = 100;
/** The most of a topic that is kept back for testing. */
export const TEST_SHARE = 0.25;

/** The same for every part of a draw, so that its conditions differ by nothing else. */
export function randomFor({ seed }: ExperimentSettings, draw: number): Random {
  return seededRandom(Math.imul(seed, 1_000_003) + draw);
}

/** The corpus in random order. Unless repeats are kept, a title stands once, as one of its bills picked at random. */
export function drawn({ bills }: Corpus, keepRepeats: boolean, random: Random): CorpusBill[] {
  const units = keepRepeats ? [...bills] : twinGroups(bills).map((twins) => twins[Math.floor(random() * twins.length)]);
  shuffle(units, random);
  return units;
}

/** Takes the first so many of each topic, given how many it has. A topic is never padded. */
export function takeByTopic(bills: readonly CorpusBill[], quota: (available: number) => number) {
  const available = Counts.from(bills.map(({ label }) => label));
  const room = new Map([...available].map(([label, count]) => [label, quota(count)]));
  const [taken, rest]: CorpusBill[][] = [[], []];
  for (const bill of bills) {
    const left = room.get(bill.label) as number;
    room.set(bill.label, left - 1);
    (left > 0 ? taken : rest).push(bill);
  }
  return { taken, rest };
}

/** The test titles do not depend on `size`, and a larger training sample holds each smaller one. */
export function stratifiedSplit(bills: readonly CorpusBill[], size: number) {
  const { taken: test, rest } = takeByTopic(bills, (count) =>
    Math.min(TEST_TITLES_A_TOPIC, Math.round(TEST_SHARE * count)),
  );
  if (test.length === 0) {
    throw new InputError(
      "No topic has two titles, so none can be held out. Check that the right column gives the codes.",
    );
  }
  return { training: takeByTopic(rest, () => size).taken, test };
}

export function withNewTitles(test: readonly CorpusBill[], training: readonly CorpusBill[]): CorpusBill[] {
  const known = new Set(training.map(({ hash }) => hash));
  return test.filter(({ hash }) => !known.has(hash));
}

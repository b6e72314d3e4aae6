import type { Random } from "../../learn/random.ts";
import type { Docket } from "./docket.ts";
import type { Question } from "./situation.ts";
import { SOURCE } from "./sources.ts";

/** A pending bill on some day, to learn from. */
export interface Snapshot extends Question {
  readonly importance: number;
  /** Bits of `SOURCE` to hide, so that the model learns to do without them. */
  readonly hidden: number;
}

/** Each bill is seen on its first day, and at one age from each of the other spans. */
const AGES = [
  [0, 0],
  [1, 45],
  [46, 180],
  [181, 730],
];
/** Failures are many and alike, so this share of them stands in for all. */
const FAILURES_KEPT = [1, 0.5, 0.3, 0.3];

const { title, topics, network, parties, seats, referrals, signatures, history, senate, passages } = SOURCE;
/** The share of snapshots from which some sources are hidden, and each one's chance to be among them. */
const HIDING_SHARE = 0.25;
const HIDING: readonly (readonly [number, number])[] = [
  [history, 0.5],
  [senate, 0.4],
  [seats, 0.45],
  [referrals, 0.3],
  [signatures, 0.35],
  [parties | seats, 0.3],
  [passages, 0.15],
  [title, 0.08],
  [topics, 0.15],
  [network, 0.2],
];

export function snapshotsOf({ filings, records, term }: Docket, random: Random): Snapshot[] {
  const snapshots: Snapshot[] = [];
  for (const [bill, { introduced }] of filings.entries()) {
    const { passed_house, passed_house_date } = records[bill];
    if (passed_house && passed_house_date === null) continue;
    for (const [span, [from, to]] of AGES.entries()) {
      const day = introduced + from + Math.floor(random() * (to - from + 1));
      const kept = passed_house ? 1 : FAILURES_KEPT[span];
      if (day >= (passed_house_date ?? term.last) || random() >= kept) continue;
      const hidden =
        random() < HIDING_SHARE
          ? HIDING.reduce((bits, [some, chance]) => (random() < chance ? bits | some : bits), 0)
          : 0;
      snapshots.push({ bill, day, importance: 1 / kept, hidden });
    }
  }
  return snapshots;
}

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

/**
 * Each bill is seen once in each span of days, counted from its introduction or from the end of the term. Failures
 * are many and alike, so some stand in for all: the share is `kept` times the importance of their Congress.
 */
const SPANS = [
  { since: "introduction", from: 0, to: 0, kept: 1.7, weight: 1 },
  { since: "introduction", from: 1, to: 45, kept: 0.55, weight: 1 },
  { since: "introduction", from: 46, to: 180, kept: 0.3, weight: 1 },
  { since: "introduction", from: 181, to: 730, kept: 0.3, weight: 1 },
  { since: "end", from: -120, to: -31, kept: 0.1, weight: 0.4 },
  { since: "end", from: -30, to: -1, kept: 0.1, weight: 0.4 },
] as const;

const { title, topics, network, parties, seats, referrals, signatures, history, senate, passages } = SOURCE;
/** The share of snapshots from which some sources are hidden, and each one's chance to be among them. */
const HIDING_SHARE = 0.25;
const HIDDEN_COPIES = 2;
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

export function snapshotsOf({ filings, records, term }: Docket, importance: number, random: Random): Snapshot[] {
  const snapshots: Snapshot[] = [];
  const hide = () => HIDING.reduce((bits, [some, chance]) => (random() < chance ? bits | some : bits), 0);
  for (const [bill, { introduced }] of filings.entries()) {
    const { passed_house, passed_house_date, outcome_unknown } = records[bill];
    if (outcome_unknown || (passed_house && passed_house_date === null)) continue;
    for (const { since, from, to, kept, weight } of SPANS) {
      const day = (since === "end" ? term.last : introduced) + from + Math.floor(random() * (to - from + 1));
      const chance = passed_house ? 1 : Math.min(1, kept * importance);
      if (day < introduced || day >= (passed_house_date ?? term.last) || random() >= chance) continue;
      const add = (share: number, hidden: number) =>
        snapshots.push({ bill, day, importance: (share * weight * importance) / chance, hidden });
      if (!passed_house) add(1, random() < HIDING_SHARE ? hide() : 0);
      else {
        // Passages are too few to leave to chance how many of them lose each source.
        add(1 - HIDING_SHARE, 0);
        for (let copy = 0; copy < HIDDEN_COPIES; copy++) add(HIDING_SHARE / HIDDEN_COPIES, hide());
      }
    }
  }
  return snapshots;
}

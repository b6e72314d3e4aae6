import { sumOf } from "../../learn/arrays.ts";
import { Counts } from "../../learn/counts.ts";
import { arcsineInterval } from "../../learn/proportions.ts";
import { type Stratum, stratify, trialsIn } from "./strata.ts";
import type { Audited, ShareTally, Topic } from "./tally.ts";

/** Anscombe's 3/8, shared between the two rates that make up a correction. */
const IMAGINED_CASES = 3 / 16;

export interface Share {
  /** Bills whose code is this topic now, and their share of all that have a code. */
  readonly counted: number;
  readonly uncorrected: number | null;
  /** Of all the period's bills. Null when none has so much as a guess. */
  readonly share: number | null;
  /** A 95% interval, widened to allow for any outcome of the bills that no audit speaks for. */
  readonly low: number;
  readonly high: number;
}

export interface PeriodShares {
  readonly bills: number;
  /** Standing on the machine's word. */
  readonly unchecked: number;
  /** Of those, the bills with a chance of selection at which no audit has been done. */
  readonly unaudited: number;
  readonly audited: number;
  readonly waiting: number;
  readonly shares: Share[];
}

interface Range {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The share of each of `topics`, with the machine's part corrected by the audit. docs/publishing.md has the method. */
export function correctedShares(tally: ShareTally, topics: readonly Topic[]): PeriodShares {
  const cohorts = [...tally.cohorts.values()];
  const audits = cohorts.flatMap((cohort) => cohort.audits);
  const strata = stratify(cohorts.filter(({ isAudited }) => isAudited));
  const unaudited = new Counts<Topic>();
  for (const cohort of cohorts.filter(({ isAudited }) => !isAudited)) {
    for (const [topic, bills] of [...cohort.unchecked.values()].flatMap((counts) => [...counts]))
      unaudited.add(topic, bills);
  }
  const unchecked = uncheckedIn([...strata.values()]) + unaudited.total;
  const waiting = tally.waiting.total;
  const bills = tally.known.total + audits.length + unchecked + waiting;
  const placed = bills - tally.waiting.of(undefined);

  // Until a mismatch is ruled on, either side may be right.
  const [asCoded, asAccepted] = [
    (audit: Audited) => audit.topic,
    (audit: Audited) => (audit.isUndecided ? audit.stratum : audit.topic),
  ].map((topicOf) => acceptedUnder(strata, audits, topicOf));

  const shares = topics.map((topic): Share => {
    const [one, other] = [asCoded(topic), asAccepted(topic)];
    const known = tally.known.of(topic);
    const guessed = unaudited.of(topic) + (topic === null ? 0 : tally.waiting.of(topic));
    const counted = tally.counted.of(topic);
    return {
      counted,
      uncorrected: tally.counted.total > 0 ? counted / tally.counted.total : null,
      share: placed > 0 ? (known + one.value + guessed) / placed : null,
      low: (known + Math.min(one.low, other.low)) / bills,
      high: Math.min(1, (known + Math.max(one.high, other.high) + unaudited.total + waiting) / bills),
    };
  });
  return { bills, unchecked, unaudited: unaudited.total, audited: audits.length, waiting, shares };
}

const uncheckedIn = (strata: readonly Stratum[]) => sumOf(strata.map(({ unchecked }) => unchecked.total));

/** How many of the audited cohorts' bills belong to a topic: the audited ones, those that stay, and those that come. */
function acceptedUnder(strata: Map<string, Stratum>, audits: readonly Audited[], topicOf: (audit: Audited) => Topic) {
  const audited = new Counts<Topic>();
  for (const audit of audits) audited.add(topicOf(audit));
  const estimates = new Map([...strata.values()].map((stratum) => [stratum, stratum.estimate(topicOf)]));
  return (topic: Topic): Range => {
    const own = topic === null ? undefined : strata.get(topic);
    const parts = [own ? [own] : [], [...strata.values()].filter((stratum) => stratum !== own)].map((some) =>
      rangeOf(sumOf(some.map((stratum) => estimates.get(stratum)?.of(topic) ?? 0)), topic, some),
    );
    // The method of variance estimates recovery (Zou and Donner, 2008), which keeps each part's skew.
    const value = audited.of(topic) + sumOf(parts.map((part) => part.value));
    return {
      value,
      low: value - Math.hypot(...parts.map((part) => part.value - part.low)),
      high: value + Math.hypot(...parts.map((part) => part.high - part.value)),
    };
  };
}

/** The audits give a rate for the picked bills too, so all of its error falls on the unchecked ones that are left. */
function rangeOf(value: number, topic: Topic, strata: readonly Stratum[]): Range {
  const bills = uncheckedIn(strata);
  const trials = bills === 0 ? 0 : trialsIn(strata);
  if (trials === 0) return { value, low: 0, high: bills };
  const spokenFor = bills + sumOf(strata.map(({ picked }) => picked.total));
  const found = sumOf(strata.map(({ picked }) => picked.of(topic)));
  const { low, high } = arcsineInterval(Math.min(1, (value + found) / spokenFor), trials, IMAGINED_CASES);
  return { value, low: Math.max(0, spokenFor * low - found), high: Math.min(bills, spokenFor * high - found) };
}

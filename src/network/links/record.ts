import { columnTotals, type Matrix, rowTotals, totalOf, transposed, vectorOf } from "../../learn/dense.ts";
import { isServing } from "../house.ts";
import { Interests } from "./interests.ts";
import type { Snapshot } from "./snapshot.ts";
import { edgesOf, logsOf, tiesOf } from "./ties.ts";
import { type Committees, committeesOf, type Roster, rosterOf } from "./traits.ts";

/** The counts that every method draws on. A matrix has a row for each cosponsor and a column for each sponsor. */
export interface SigningRecord extends Snapshot {
  readonly size: number;
  readonly ties: Matrix;
  readonly edges: Matrix;
  /** Fowler's weights: each signature is one over the bill's number of cosponsors. */
  readonly closeTies: Matrix;
  /** Each signature fades with its age. */
  readonly freshTies: Matrix;
  readonly lastTies: Matrix | null;
  readonly roster: Roster | null;
  readonly committees: Committees | null;
  readonly topics: Interests;
  /** The chance that each member is still in the House, and so can bring in another bill. */
  readonly presence: Float64Array;
  /** What each member is like as a cosponsor, and as a sponsor. */
  readonly asCosponsor: Readonly<Record<string, Float64Array | null>>;
  readonly asSponsor: Readonly<Record<string, Float64Array | null>>;
}

const FADING_DAYS = 60;
/** Most rosters have no dates, and a member who has been silent this long has usually left. */
const LONG_SILENCE_DAYS = 55;
const STILL_THERE = 0.2;

export const faded = (daysAgo: number, days = FADING_DAYS) => Math.exp(-daysAgo / days);

export function recordOf(snapshot: Snapshot): SigningRecord {
  const { bills, history } = snapshot;
  const size = snapshot.members.length;
  const ties = tiesOf(size, bills);
  const silence = silenceOf(snapshot);
  const counts = {
    ...snapshot,
    presence: Float64Array.from(snapshot.members, (member, at) =>
      isServing(member, snapshot.day) ? (silence[at] > LONG_SILENCE_DAYS ? STILL_THERE : 1) : 0,
    ),
    size,
    ties,
    edges: edgesOf(ties),
    closeTies: tiesOf(size, bills, ({ signers }) => 1 / signers.length),
    freshTies: tiesOf(size, bills, ({ daysAgo }, at) => faded(daysAgo[at])),
    lastTies: history && tiesOf(size, history.bills),
    roster: rosterOf(snapshot),
    committees: committeesOf(snapshot),
    topics: new Interests(size, bills, ({ topic }) => topic),
  };
  return { ...counts, asCosponsor: cosponsorColumns(counts, silence), asSponsor: sponsorColumns(counts) };
}

/** Days since each member was last put on a bill, beyond the median member's, since a recess silences everyone. */
function silenceOf({ members, bills }: Snapshot): Float64Array {
  const silence = new Float64Array(members.length).fill(365);
  for (const { sponsor, age, signers, daysAgo } of bills) {
    if (sponsor >= 0) silence[sponsor] = Math.min(silence[sponsor], age);
    for (const [at, member] of signers.entries()) silence[member] = Math.min(silence[member], daysAgo[at]);
  }
  const usual = silence.toSorted()[members.length >> 1];
  return silence.map((days) => Math.max(0, days - usual));
}

type Counts = Omit<SigningRecord, "asCosponsor" | "asSponsor">;

/** Against the average member's, so that a busy Congress or a late date does not shift it. */
function relative(counts: Float64Array): Float64Array {
  const mean = totalOf(counts) / counts.length || 1;
  return counts.map((count) => Math.log(count / mean + 0.05));
}

/** Newcomers count as average. */
function lastCongress({ history }: Counts, counts: Float64Array): Float64Array {
  return relative(counts).map((value, member) => (history?.served[member] ? value : 0));
}

// The prefixes `last_`, `roster_`, `seat_` and `referral_` name what a column needs, for `withGaps`.
function cosponsorColumns(counts: Counts, silence: Float64Array) {
  const { size, bills, ties, freshTies, closeTies, edges, lastTies, history, roster } = counts;
  const [late, latelyLate] = [new Float64Array(size), new Float64Array(size)];
  for (const { signers, daysAgo, age } of bills) {
    for (const [at, member] of signers.entries()) {
      if (daysAgo[at] >= age) continue;
      late[member]++;
      latelyLate[member] += faded(daysAgo[at]);
    }
  }
  return {
    signatures: relative(rowTotals(ties)),
    partners: logsOf(rowTotals(edges)),
    fresh_signatures: relative(rowTotals(freshTies)),
    small_bill_signatures: relative(rowTotals(closeTies)),
    late_signatures: relative(late),
    fresh_late_signatures: relative(latelyLate),
    silence: silence.map((days) => Math.log1p(days / 7)),
    last_signatures: lastTies && lastCongress(counts, rowTotals(lastTies)),
    last_served: history?.served ?? null,
    roster_majority: roster?.inMajority ?? null,
    roster_freshman: roster?.isFreshman ?? null,
    roster_crossing: roster && crossingShares(ties, roster),
  };
}

function sponsorColumns(counts: Counts) {
  const { size, bills, ties, edges, freshTies, lastTies, roster } = counts;
  const [sponsored, fresh] = [new Float64Array(size), new Float64Array(size)];
  for (const { sponsor, age } of bills.filter((bill) => bill.sponsor >= 0)) {
    sponsored[sponsor]++;
    fresh[sponsor] += faded(age, 2 * FADING_DAYS);
  }
  return {
    sponsor_popularity: relative(columnTotals(edges)),
    sponsor_fresh_signatures: relative(columnTotals(freshTies)),
    sponsor_bills: relative(sponsored),
    sponsor_fresh_bills: relative(fresh),
    sponsor_activity: relative(rowTotals(freshTies)),
    last_sponsor_popularity: lastTies && lastCongress(counts, columnTotals(edgesOf(lastTies))),
    roster_sponsor_majority: roster?.inMajority ?? null,
    roster_sponsor_crossing: roster && crossingShares(transposed(ties), roster),
  };
}

/** The share of each row that is with another party, drawn toward a quarter where there is little to go on. */
function crossingShares({ rows, values }: Matrix, { party }: Roster): Float64Array {
  return vectorOf(rows, (member) => {
    let [across, all] = [2, 8];
    for (let other = 0; other < rows; other++) {
      all += values[member * rows + other];
      if (!party.isShared(member, other)) across += values[member * rows + other];
    }
    return across / all;
  });
}

/** The offset that takes every chance toward nothing as the Congress runs out. */
export const timeOffset = ({ daysLeft }: Snapshot) => Math.log((daysLeft + 0.1) / 365);

/** The sponsors for whom a member has signed nothing yet. */
export function candidatesOf({ members, edges, size }: SigningRecord, member: number): number[] {
  return [...members.keys()].filter((sponsor) => sponsor !== member && edges.values[member * size + sponsor] === 0);
}

import type { Day } from "../days.ts";
import { type ByCohort, rolesOn } from "./cohorts.ts";
import type { Docket, Filing } from "./docket.ts";
import { NO_PAST, type Precedent, precedentsOf } from "./precedents.ts";
import { type Relatives, relativesOf } from "./relatives.ts";
import type { Matches } from "./similar-titles.ts";
import { SOURCE } from "./sources.ts";
import { type Support, supportOf } from "./support.ts";
import { Sweep, timelineOf } from "./sweep.ts";
import type { Tally } from "./tally.ts";

/** A bill, by its position in the docket, at the end of a day no earlier than its first. */
export interface Question {
  readonly bill: number;
  readonly day: Day;
}

/** All that a forecast may know. It holds only while it is being visited, as the sweep then moves on. */
export interface Situation {
  readonly house: Pick<Docket, "number" | "term" | "members" | "roster">;
  readonly bill: Filing;
  readonly day: Day;
  readonly sweep: Sweep;
  readonly cohorts: ByCohort<Tally>;
  /** The sponsor's, on the bill's committees. */
  readonly roles: number;
  readonly support: Support;
  readonly relatives: Relatives;
  readonly precedent: Precedent;
  /** The share of this Congress's bills that pass, by its record so far. */
  readonly rate: number;
  /** Bits of `SOURCE`. */
  readonly lacks: number;
}

/** Visits the situation of each question, in order of day, with the question's position. */
export type Observer = (questions: readonly Question[], visit: (situation: Situation, at: number) => void) => void;

/** A young Congress is taken to pass bills at the usual rate, with the weight of this many bills. */
const USUAL = { rate: 0.1, bills: 300 };

/**
 * With more outcomes missing than this, the House would look slow, so its passages are not read. Fewer are read as
 * not yet passed: records cut at a day may blank just the later passages, and to set those apart would foretell them.
 */
const MAX_UNKNOWN_SHARE = 0.2;

/** `withheld` has bits of `SOURCE` to treat as lacking. */
export function observerOf(docket: Docket, previous: Docket | null, withheld = 0): Observer {
  const timeline = timelineOf(docket);
  const precedents = precedentsOf(previous ?? NO_PAST);
  const signerRecords = Float64Array.from(docket.members, (member) => precedents.signerRecord(member.legislator_id));
  const searches: { house: Matches; senate: Matches; precedent: Precedent }[] = new Array(docket.filings.length);
  const search = (bill: Filing, cohorts: readonly number[]) => ({
    house: docket.similarInHouse(bill.vector),
    senate: docket.similarInSenate(bill.vector),
    precedent: precedents.of(bill, cohorts),
  });
  return (questions, visit) => {
    const sweep = new Sweep(timeline);
    for (const at of [...questions.keys()].sort((a, b) => questions[a].day - questions[b].day)) {
      const { day, bill: position } = questions[at];
      sweep.advanceTo(day);
      const bill = docket.filings[position];
      const progress = sweep.bills[position];
      const cohorts = sweep.cohortsOf(position);
      const all = cohorts.congress;
      searches[position] ??= search(bill, docket.cohorts[position]);
      const situation = {
        house: docket,
        bill,
        day,
        sweep,
        cohorts,
        roles: rolesOn(bill, bill.sponsor),
        support: supportOf(docket, sweep, signerRecords, { bill, progress, day }),
        relatives: relativesOf(docket.filings, sweep, searches[position], position, day),
        precedent: searches[position].precedent,
        rate: (all.passed + USUAL.rate * USUAL.bills) / (all.exposure(day) + USUAL.bills),
        lacks: lacksOf(docket, bill, sweep, all.passed) | (previous ? 0 : SOURCE.history) | withheld,
      };
      visit(situation, at);
    }
  };
}

/** A kind of dated record is lacking until the first one comes, since whether any will come is not yet known. */
function lacksOf({ roster }: Docket, bill: Filing, sweep: Sweep, passages: number): number {
  const hasSeats = bill.committees.length > 0 ? bill.panels.length > 0 : roster.panels.size > 0;
  return (
    (bill.title === "" ? SOURCE.title : 0) |
    (bill.title !== "" && bill.topic === null ? SOURCE.topics : 0) |
    (Number.isNaN(bill.side) ? SOURCE.parties : 0) |
    (hasSeats ? 0 : SOURCE.seats) |
    (bill.committees.length > 0 ? 0 : SOURCE.referrals) |
    (sweep.ties.signatures > 0 ? 0 : SOURCE.signatures) |
    (sweep.senateBills.length > 0 ? 0 : SOURCE.senate) |
    (passages > 0 && sweep.unknownOutcomes <= MAX_UNKNOWN_SHARE * sweep.bills.length ? 0 : SOURCE.passages)
  );
}

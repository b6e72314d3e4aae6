import type { Day } from "../days.ts";
import { type ByCohort, byCohort } from "./cohorts.ts";
import type { Docket } from "./docket.ts";
import { Tally } from "./tally.ts";
import { Ties } from "./ties.ts";

/** The days between fresh measures of centrality, which is too slow to take daily. */
const CENTRALITY_EVERY = 28;

/** One bill as it stands. */
export interface Progress {
  /** Members, in order of signing, and the day that each signed. */
  readonly signers: number[];
  readonly signedOn: Day[];
  hasPassed: boolean;
}

/** All that happened on one day. Bills are positions in the docket. */
interface Events {
  readonly day: Day;
  readonly introduced: number[];
  /** A bill and a member, in turn. */
  readonly signed: number[];
  readonly passed: number[];
  senateBills: number;
  readonly senateBillsPassed: number[];
}

export interface Timeline {
  readonly docket: Docket;
  readonly days: readonly Events[];
  /** Kept from one sweep for the next, by period. */
  readonly centralities: Map<number, Float64Array>;
}

/** What has no date never happens. What is dated before its bill happens on the bill's first day. */
export function timelineOf(docket: Docket): Timeline {
  const days = new Map<Day, Events>();
  const on = (day: Day) =>
    days.getOrInsertComputed(day, () => ({
      day,
      introduced: [],
      signed: [],
      passed: [],
      senateBills: 0,
      senateBillsPassed: [],
    }));
  for (const [bill, { signers, passed_house_date }] of docket.records.entries()) {
    const { introduced } = docket.filings[bill];
    on(introduced).introduced.push(bill);
    for (const { member, date } of signers) if (date !== null) on(Math.max(date, introduced)).signed.push(bill, member);
    if (passed_house_date !== null) on(Math.max(passed_house_date, introduced)).passed.push(bill);
  }
  for (const [bill, { introduced, passed_house_date }] of docket.senateBills.entries()) {
    on(introduced).senateBills++;
    if (passed_house_date !== null) on(Math.max(passed_house_date, introduced)).senateBillsPassed.push(bill);
  }
  return { docket, days: [...days.values()].sort((a, b) => a.day - b.day), centralities: new Map() };
}

/** Plays a Congress forward. Features read only this and the filings, so they cannot see past its day. */
export class Sweep {
  /** The bills introduced so far, by position in the docket. */
  readonly bills: Progress[] = [];
  /** For each Senate bill introduced so far, whether the House has passed it. */
  readonly senateBills: boolean[] = [];
  readonly ties: Ties;
  /** How many of the bills so far have no outcome in the records. */
  unknownOutcomes = 0;
  /** As it stood at the start of the present period. */
  centrality: Float64Array;
  readonly #timeline: Timeline;
  readonly #tallies = new Map<number, Tally>();
  #played = 0;
  #period = 0;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    this.ties = new Ties(timeline.docket.roster.sides);
    this.centrality = new Float64Array(timeline.docket.members.length).fill(1);
  }

  /** Moves to the end of a day, which is never earlier than the last one. */
  advanceTo(day: Day): void {
    const { docket, centralities } = this.#timeline;
    const period = Math.floor((Math.min(day, docket.term.last) - docket.term.first) / CENTRALITY_EVERY);
    if (period > this.#period) {
      this.#playTo(docket.term.first + period * CENTRALITY_EVERY - 1);
      this.#period = period;
      this.centrality = centralities.getOrInsertComputed(period, () => this.ties.centrality());
    }
    this.#playTo(day);
  }

  cohortsOf(bill: number): ByCohort<Tally> {
    return byCohort(this.#timeline.docket.cohorts[bill], (number) => this.#tally(number));
  }

  #tally(number: number): Tally {
    let tally = this.#tallies.get(number);
    if (!tally) {
      tally = new Tally();
      this.#tallies.set(number, tally);
    }
    return tally;
  }

  #playTo(day: Day): void {
    const { days } = this.#timeline;
    while (this.#played < days.length && days[this.#played].day <= day) this.#play(days[this.#played++]);
  }

  #play({ day, introduced, signed, passed, senateBills, senateBillsPassed }: Events): void {
    const { filings, cohorts, records } = this.#timeline.docket;
    for (const bill of introduced) {
      for (const number of cohorts[bill]) this.#tally(number).introduce(day);
      this.bills.push({ signers: [], signedOn: [], hasPassed: false });
      if (records[bill].outcome_unknown) this.unknownOutcomes++;
    }
    for (let at = 0; at < signed.length; at += 2) this.#sign(signed[at], signed[at + 1], day);
    for (const bill of passed) {
      const progress = this.bills[bill];
      progress.hasPassed = true;
      for (const number of cohorts[bill]) this.#tally(number).pass(day);
      if (filings[bill].sponsor >= 0) for (const member of progress.signers) this.ties.credit(member);
    }
    for (let count = 0; count < senateBills; count++) this.senateBills.push(false);
    for (const bill of senateBillsPassed) this.senateBills[bill] = true;
  }

  #sign(bill: number, member: number, day: Day): void {
    const { sponsor } = this.#timeline.docket.filings[bill];
    const { signers, signedOn, hasPassed } = this.bills[bill];
    signers.push(member);
    signedOn.push(day);
    if (sponsor < 0) return;
    this.ties.add(member, sponsor);
    if (hasPassed) this.ties.credit(member);
  }
}

import { type ByCohort, byCohort, excess } from "./cohorts.ts";
import type { Docket, Filing } from "./docket.ts";

export interface Outcomes {
  bills: number;
  passed: number;
  /** Had each bill passed at the rate of its sponsor's side. */
  expected: number;
}

/** How the previous Congress treated bills like this one. */
export interface Precedent {
  readonly cohorts: ByCohort<Outcomes>;
  /** Of the most similar title, of the most similar that passed only the House, and that passed both chambers. */
  readonly nearest: number;
  readonly nearestPassed: number;
  readonly nearestEnacted: number;
  readonly nearestOwn: number;
  /** The id of the bill behind `nearestPassed`. */
  readonly passedId: string | null;
  readonly neighbourRecord: number;
  /** Of the earlier version of this bill, where there is one. */
  readonly earlierCosponsors: number;
  readonly earlierSide: number;
}

/** A finished Congress as a guide to the next. */
export interface Precedents {
  of(bill: Filing, cohorts: readonly number[]): Precedent;
  /** How well the bills that someone signed did. */
  signerRecord(legislatorId: string): number;
}

/** Titles at least this similar are versions of one bill. */
export const SAME_BILL = 0.7;

/** How many bills a neighbour counts as. */
export const weightOf = (similarity: number) => 4 * similarity * similarity * similarity;

const none = (): Outcomes => ({ bills: 0, passed: 0, expected: 0 });

const NOTHING = none();

function count(outcomes: Outcomes, passed: boolean, rate: number, weight = 1): void {
  outcomes.bills += weight;
  outcomes.passed += weight * Number(passed);
  outcomes.expected += weight * rate;
}

type Past = Pick<Docket, "filings" | "cohorts" | "records" | "members" | "similarInHouse">;

export const NO_PAST: Past = {
  filings: [],
  cohorts: [],
  records: [],
  members: [],
  similarInHouse: () => ({ positions: [], similarities: [] }),
};

/** It reads Senate passage, not enactment, since a law may be signed after the next Congress has begun. */
export function precedentsOf({ filings, cohorts, records, members, similarInHouse }: Past): Precedents {
  const judged = [...records.keys()].filter((at) => !records[at].outcome_unknown);
  const sides = new Map(filings.map(({ side }) => [side, none()]));
  for (const at of judged) count(sides.get(filings[at].side) as Outcomes, records[at].passed_house, 0);
  const rates = filings.map(({ side }) => sides.get(side) as Outcomes).map(({ passed, bills }) => passed / bills);
  const byNumber = new Map<number, Outcomes>();
  const signed = new Map(members.map(({ legislator_id }) => [legislator_id, none()]));
  const signedAt = [...signed.values()];
  for (const at of judged) {
    const { passed_house, signers } = records[at];
    for (const number of cohorts[at]) {
      count(byNumber.getOrInsertComputed(number, none), passed_house, rates[at]);
    }
    for (const { member } of signers) count(signedAt[member], passed_house, rates[at], signers.length ** -0.5);
  }
  return {
    signerRecord(legislatorId) {
      const { passed, expected } = signed.get(legislatorId) ?? none();
      return excess(passed, expected);
    },
    of(bill, numbers) {
      const found = { nearest: 0, nearestPassed: 0, nearestEnacted: 0, nearestOwn: 0, passedId: null as string | null };
      const neighbours = none();
      let earlier = -1;
      const { positions, similarities } = similarInHouse(bill.vector);
      for (let match = 0; match < positions.length; match++) {
        const at = positions[match];
        const similarity = similarities[match];
        const { passed_house, passed_senate, sponsor_id, bill_id, outcome_unknown } = records[at];
        if (outcome_unknown) continue;
        count(neighbours, passed_house, rates[at], weightOf(similarity));
        if (similarity >= found.nearest && similarity >= SAME_BILL) earlier = at;
        found.nearest = Math.max(found.nearest, similarity);
        if (sponsor_id === bill.sponsor_id) found.nearestOwn = Math.max(found.nearestOwn, similarity);
        if (passed_house && passed_senate) found.nearestEnacted = Math.max(found.nearestEnacted, similarity);
        else if (passed_house && similarity > found.nearestPassed) {
          found.nearestPassed = similarity;
          found.passedId = bill_id;
        }
      }
      return {
        ...found,
        cohorts: byCohort(numbers, (number) => byNumber.get(number) ?? NOTHING),
        neighbourRecord: excess(neighbours.passed, neighbours.expected),
        earlierCosponsors: records[earlier]?.signers.length ?? Number.NaN,
        earlierSide: filings[earlier]?.side ?? Number.NaN,
      };
    },
  };
}

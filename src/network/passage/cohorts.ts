import type { Filing } from "./docket.ts";
import { ROLE } from "./roster.ts";

/** The roles that someone holds on the committees that a bill went to. */
export function rolesOn({ panels }: Filing, member: number): number {
  let roles = 0;
  for (const panel of panels) roles |= panel.roles[member];
  return roles;
}

/** The sponsor's side, and whether none, few or many of each side signed on the first day. */
export function backingOf({ side, originals: { majority, minority } }: Filing): string {
  const size = (count: number) => (count === 0 ? "none" : count < 25 ? "few" : "many");
  return `${side} ${size(majority)} ${size(minority)}`;
}

/** Sets of bills that have something in common, and whose fate says something of one another's. */
const KEYS = {
  congress: () => "",
  side: (bill) => `${bill.side}`,
  day: (bill) => `${bill.introduced}`,
  sponsor: (bill) => `${bill.sponsor_id}`,
  sponsor_day: (bill) => `${bill.sponsor_id} ${bill.introduced}`,
  sponsor_committee: (bill) => `${bill.sponsor_id} ${bill.committees[0]}`,
  sponsor_topic: (bill) => `${bill.sponsor_id} ${bill.topic}`,
  committee: (bill) => `${bill.committees[0]}`,
  committee_day: (bill) => `${bill.committees[0]} ${bill.introduced}`,
  committee_insiders: (bill) => `${bill.committees[0]} ${bill.side} ${rolesOn(bill, bill.sponsor) & ROLE.member}`,
  committee_batch: (bill) => `${bill.committees[0]} ${bill.introduced} ${bill.place.isAhead}`,
  committee_side: (bill) => `${bill.committees[0]} ${bill.side}`,
  committee_backing: (bill) => `${bill.committees[0]} ${backingOf(bill)}`,
  backing: backingOf,
  role: (bill) => `${bill.side} ${rolesOn(bill, bill.sponsor)}`,
  committee_topic: (bill) => `${bill.committees[0]} ${bill.topic}`,
  topic: (bill) => `${bill.topic}`,
  subtopic: (bill) => `${bill.subtopic}`,
  opening: (bill) => bill.title.split(" ", 6).join(" "),
} satisfies Record<string, (bill: Filing) => string>;

export type Cohort = keyof typeof KEYS;
export type ByCohort<T> = Readonly<Record<Cohort, T>>;

export const COHORTS = Object.keys(KEYS) as Cohort[];

/** Gives each bill one value for each of its cohorts, which it shares with the other bills of that cohort. */
export function cohortTable<T>(create: () => T): (bill: Filing) => ByCohort<T> {
  const tables = COHORTS.map(() => new Map<string, T>());
  return (bill) => {
    const found = {} as Record<Cohort, T>;
    for (const [at, cohort] of COHORTS.entries()) {
      const key = KEYS[cohort](bill);
      found[cohort] = tables[at].get(key) ?? create();
      tables[at].set(key, found[cohort]);
    }
    return found;
  };
}

/** The log of how many passed over how many were expected to, drawn toward zero where few were expected. */
export function excess(passed: number, expected: number): number {
  return Math.log((passed + 1) / (expected + 1));
}

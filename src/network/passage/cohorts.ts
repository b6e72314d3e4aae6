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

/** Bills that name no sponsor are not all one person's. */
const sponsorOf = (bill: Filing) => bill.sponsor_id ?? bill.bill_id;

/** Sets of bills that have something in common, and whose fate says something of one another's. */
const KEYS = {
  congress: () => "",
  side: (bill) => `${bill.side}`,
  day: (bill) => `${bill.introduced}`,
  sponsor: (bill) => `${sponsorOf(bill)}`,
  sponsor_day: (bill) => `${sponsorOf(bill)} ${bill.introduced}`,
  sponsor_committee: (bill) => `${sponsorOf(bill)} ${bill.committees[0]}`,
  sponsor_topic: (bill) => `${sponsorOf(bill)} ${bill.topic}`,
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

const COHORTS = Object.keys(KEYS) as Cohort[];

/** Gives each bill a number for each of its cohorts. No two cohorts have the same. */
export function cohortNumbering(): (bill: Filing) => number[] {
  const tables = Object.values(KEYS).map((keyOf) => ({ keyOf, numbers: new Map<string, number>() }));
  let count = 0;
  return (bill) =>
    tables.map(({ keyOf, numbers }) => {
      const key = keyOf(bill);
      const number = numbers.get(key) ?? count;
      if (number === count) numbers.set(key, count++);
      return number;
    });
}

/** Names a bill's cohort numbers, with what `find` has under each. */
export function byCohort<T>(numbers: readonly number[], find: (number: number) => T): ByCohort<T> {
  // Copying a whole object keeps its fields fast, where adding this many one by one would not.
  const found: Record<Cohort, unknown> = { ...KEYS };
  for (let at = 0; at < COHORTS.length; at++) found[COHORTS[at]] = find(numbers[at]);
  return found as ByCohort<T>;
}

/** The log of how many passed over how many were expected to, drawn toward zero where few were expected. */
export function excess(passed: number, expected: number): number {
  return Math.log((passed + 1) / (expected + 1));
}

import type { Day } from "./days.ts";

/** A bill or a resolution. */
export interface Measure {
  /** Such as `116-HR-1`. */
  readonly bill_id: string;
  /** Empty where the source has none. */
  readonly title: string;
  readonly introduced: Day | null;
  readonly sponsor_id: string | null;
  /** Ids such as `HSWM`. Referrals have no dates, so later ones are among them. */
  readonly committees: readonly string[];
  readonly committee_names: readonly string[];
  /** Assigned some time after introduction, so no forecast may use it. */
  readonly policy_area: string | null;
  readonly passed_house: boolean;
  /** The records do not say whether it passed the House, so its `passed_house: false` is no failure. */
  readonly outcome_unknown?: true;
  readonly passed_house_date: Day | null;
  readonly passed_senate: boolean;
  readonly became_law: boolean;
  readonly became_law_date: Day | null;
  /** The classifier's codes for the title, once `withTopics` has added them. */
  readonly topic?: string | null;
  readonly subtopic?: string | null;
}

export interface Signature {
  readonly bill_id: string;
  readonly legislator_id: string;
  readonly date: Day | null;
  /** `true` when the day is unknown. */
  readonly withdrawn: Day | boolean;
}

export interface Legislator {
  /** A Bioguide id. */
  readonly legislator_id: string;
  readonly chamber: "house" | "senate";
  readonly name: string;
  /** `D`, `R`, `I` or another party's name. */
  readonly party: string | null;
  readonly state: string | null;
  readonly gender: "F" | "M" | null;
  readonly icpsr: string | null;
  readonly thomas: string | null;
  readonly first_congress: number | null;
  /** Service in this Congress and chamber, where the roster says. */
  readonly served_from: Day | null;
  readonly served_to: Day | null;
}

export interface Seat {
  /** Over four characters for a subcommittee, whose first four are its committee's. */
  readonly committee_id: string;
  readonly legislator_id: string;
  readonly side: "majority" | "minority" | null;
  readonly rank: number | null;
  readonly title: string | null;
  readonly as_of: Day | null;
}

/** The records of one Congress. Any list but `bills` may be empty. */
export interface Congress {
  readonly number: number;
  readonly bills: readonly Measure[];
  readonly signatures: readonly Signature[];
  readonly legislators: readonly Legislator[];
  readonly seats: readonly Seat[];
}

export function isHouseMeasure({ bill_id }: Pick<Measure, "bill_id">): boolean {
  return bill_id.includes("-H");
}

export function isHouseBill({ bill_id }: Pick<Measure, "bill_id">): boolean {
  return bill_id.includes("-HR-");
}

/** Whether these records are invented ones, even after a trip through files. */
export function isSynthetic({ bills }: Pick<Congress, "bills">): boolean {
  return bills.some(({ sponsor_id }) => sponsor_id?.startsWith("SYN-"));
}

/** What every list shows of a member. */
export const personOf = ({ legislator_id, name, party, state }: Legislator) => ({ legislator_id, name, party, state });

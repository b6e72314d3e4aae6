import { counted } from "../../errors/wording.ts";
import { STOP_WORDS } from "../../text/word-forms.ts";
import { isoDateOf } from "../days.ts";
import type { BillKind } from "./bill-kinds.ts";
import { RESERVED_NUMBERS } from "./features/bill-features.ts";
import type { Group } from "./features/feature.ts";
import { SAME_BILL } from "./precedents.ts";
import { ROLE } from "./roster.ts";
import type { Situation } from "./situation.ts";
import { SOURCE } from "./sources.ts";
import type { TermReading } from "./term-scores.ts";

export interface Reason {
  readonly group: Group;
  /** What the group adds to the log odds of passing, beside the average bill's. */
  readonly effect: number;
  /** The facts behind it. */
  readonly text: string;
}

const MAX_REASONS = 4;
const MIN_EFFECT = 0.1;
/** Not a number, nor a term that stands for a word's root or a title's opening. */
const PLAIN_WORD = /^\p{L}{3,}$/u;

/** `sign` is 1 where the group raises the chance and -1 where it lowers it. */
type Wording = (situation: Situation, sign: number, terms: TermReading) => string;

const KIND_WORDS: Partial<Record<BillKind, string>> = {
  naming: "names a building or a place",
  honour: "commemorates someone or something",
  appropriation: "makes appropriations",
  renewal: "authorises funds, or renews or extends something",
  tariff: "changes a tariff",
  private: "is for one person's relief",
};

const often = (sign: number) => `${sign > 0 ? "more" : "less"} often than others`;
const has = (situation: Situation, source: number) => (situation.lacks & source) === 0;

function title({ bill }: Situation, sign: number, terms: TermReading): string {
  const kind = bill.kinds.map((name) => KIND_WORDS[name]).find(Boolean);
  if (kind) return `the title reads like that of a bill that ${kind}`;
  const telling: string[] = [];
  for (const term of terms.tellingWords(sign)) {
    const isPlain = term.split(" ").every((word) => PLAIN_WORD.test(word) && !STOP_WORDS.has(word));
    if (isPlain && telling.push(`"${term}"`) === 2) break;
  }
  return `bills with titles like this pass ${often(sign)}${telling.length > 0 ? ` (${telling.join(", ")})` : ""}`;
}

function sponsor({ house, bill }: Situation): string {
  const { first_congress } = house.members[bill.sponsor];
  const roles = house.roster.roles[bill.sponsor];
  const office = roles & ROLE.chair ? "chairs a committee" : roles & ROLE.subchair ? "chairs a subcommittee" : null;
  const service = first_congress === null ? null : `first served in Congress ${first_congress}`;
  const facts = [office, service].filter(Boolean).join(" and ");
  return facts === "" ? "the sponsor's standing in the House" : `the sponsor ${facts}`;
}

/** A seat is worth less in the minority, and the group's effect counts that, so the words name the side. */
function sponsorRole({ roles, bill }: Situation): string {
  if (roles & ROLE.chair) return "the sponsor chairs a committee that has the bill";
  if (roles & ROLE.subchair) return "the sponsor chairs a subcommittee of a committee that has the bill";
  if (roles & ROLE.ranking) return "the sponsor is the ranking member of a committee that has the bill";
  if (roles === 0) return "the sponsor sits on no committee that has the bill";
  return `the sponsor is ${bill.side === 0 ? "a minority" : "a"} member of a committee that has the bill`;
}

function record(situation: Situation, cohort: "sponsor" | "committee", noun: string): string {
  const { bills, passed } = situation.cohorts[cohort];
  const before = situation.precedent.cohorts[cohort];
  const parts = [
    has(situation, SOURCE.passages)
      ? `${passed} of ${counted(bills, "bill")} passed so far`
      : `${counted(bills, "bill")} so far`,
    ...(before.bills > 0 ? [`${before.passed} of ${before.bills} passed in the last Congress`] : []),
  ];
  return `${noun}: ${parts.join(", and ")}`;
}

function cosponsors(situation: Situation): string {
  const { count, majority, minority, recent } = situation.support;
  if (count === 0) return "it has no cosponsor";
  const sides = has(situation, SOURCE.parties) ? ` (${majority} majority, ${minority} minority)` : "";
  return `it has ${counted(count, "cosponsor")}${sides}${recent > 0 ? `, ${recent} of them recent` : ""}`;
}

function committeeSupport({ support: { majorityInsiders, minorityInsiders, roles } }: Situation): string {
  if (majorityInsiders + minorityInsiders === 0) return "no cosponsor sits on its committees";
  const leaders = [roles & ROLE.chair ? ["a chair"] : [], roles & ROLE.ranking ? ["a ranking member"] : []].flat();
  const including = leaders.length > 0 ? `, including ${leaders.join(" and ")}` : "";
  return `on its committees, ${majorityInsiders} of the majority and ${minorityInsiders} of the minority signed${including}`;
}

function earlierBills({ precedent }: Situation, sign: number): string {
  if (sign > 0 && precedent.nearestPassed >= 0.5) return `a similar bill, ${precedent.passedId}, passed the last House`;
  if (sign < 0 && precedent.nearest >= SAME_BILL && precedent.nearestPassed + precedent.nearestEnacted < SAME_BILL) {
    return "a bill with much the same title failed in the last Congress";
  }
  return precedent.nearest === 0
    ? "the last Congress had no bill like it"
    : "how similar bills did in the last Congress";
}

function companions({ relatives }: Situation, sign: number): string {
  if (sign > 0 && relatives.companion >= SAME_BILL) return "it has a Senate companion";
  if (sign < 0 && relatives.companionPassed >= SAME_BILL) return "the House has passed a similar Senate bill";
  if (relatives.passed >= SAME_BILL) return "a bill with a similar title has already passed this House";
  if (Math.max(relatives.earlier, relatives.later) >= SAME_BILL) return "another House bill has much the same title";
  return "how many similar bills this Congress has, and how they have done";
}

function introduction({ bill, cohorts }: Situation): string {
  if (bill.number <= RESERVED_NUMBERS) return "it has one of the numbers that the leaders reserve";
  const { bills, passed } = cohorts.day;
  const batch = bill.committees.length > 0 ? `, ${cohorts.committee_day.bills} of them for its committee` : "";
  const fate = passed > 0 ? `; ${passed} passed since` : "";
  return `${counted(bills, "bill")} came in on ${isoDateOf(bill.introduced)}${batch}${fate}`;
}

const WORDINGS: Record<Group, Wording> = {
  title,
  topic: ({ bill }, sign) => `bills on its topic${bill.subtopic ? ` (code ${bill.subtopic})` : ""} pass ${often(sign)}`,
  party: ({ bill }) => `the sponsor is in the ${bill.side === 1 ? "majority" : "minority"}`,
  sponsor,
  sponsor_role: sponsorRole,
  sponsor_record: (situation) => record(situation, "sponsor", "the sponsor's record"),
  committee: (situation) =>
    record(situation, "committee", `the record of its committee, ${situation.bill.committees[0]}`),
  cosponsors,
  committee_support: committeeSupport,
  network: (_, sign) =>
    `its backers' places in the network are like those behind bills that ${sign > 0 ? "pass" : "fail"}`,
  earlier_bills: earlierBills,
  companions,
  introduction,
  time: ({ bill, day, house }) =>
    `it is ${counted(day - bill.introduced, "day")} old, with ${counted(house.term.last - day, "day")} left`,
  congress: ({ cohorts }) =>
    `this House has passed ${cohorts.congress.passed} of ${counted(cohorts.congress.bills, "bill")} so far`,
};

/** The groups that move the forecast most, either way, largest first. */
export function reasonsFor(situation: Situation, effects: ReadonlyMap<Group, number>, terms: TermReading): Reason[] {
  return [...effects]
    .filter(([, effect]) => Math.abs(effect) >= MIN_EFFECT)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))
    .slice(0, MAX_REASONS)
    .map(([group, effect]) => ({ group, effect, text: WORDINGS[group](situation, Math.sign(effect), terms) }));
}

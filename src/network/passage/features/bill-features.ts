import { BILL_KINDS } from "../bill-kinds.ts";
import { excess } from "../cohorts.ts";
import { SOURCE } from "../sources.ts";
import { type Feature, features } from "./feature.ts";

const { title, seats, topics, referrals, history, senate, passages, signatures, parties } = SOURCE;
const { log, log1p } = Math;

/** The leaders keep the first numbers for the bills that they care most about. */
export const RESERVED_NUMBERS = 10;

/** Nearness counts for much more as it comes close to identity. */
const sharp = (similarity: number) => similarity ** 2;

export const BILL_FEATURES: Feature[] = [
  ...features("title", title, {
    title_score: (_, scores) => scores.title,
    title_length: ({ bill }) => log1p(bill.title.length),
    ...Object.fromEntries(BILL_KINDS.map((kind) => [`kind_${kind}`, ({ bill }) => bill.kinds.includes(kind)])),
  }),
  ...features("title", title | referrals, { title_score_in_committee: (_, scores) => scores.titleInCommittee }),
  ...features("title", title, { law_score: (_, scores) => scores.law }),
  ...features("topic", title | topics, { topic_score: (_, scores) => scores.topic }),
  ...features("committee", referrals, {
    committee_score: (_, scores) => scores.committee,
    referrals: ({ bill }) => log(bill.committees.length),
  }),
  ...features("sponsor_role", referrals | seats | parties | signatures, {
    standing_score: (_, scores) => scores.standing,
  }),
  ...features("introduction", 0, {
    reserved_number: ({ bill }) => bill.number <= RESERVED_NUMBERS,
    place_in_day: ({ bill }) => log1p(bill.place.position),
    share_of_day_before: ({ bill, cohorts }) => (bill.place.position + 0.5) / cohorts.day.bills,
    ahead_of_alphabet: ({ bill }) => bill.place.isAhead,
    overtaken: ({ bill }) => bill.place.overtaken,
    weekday: ({ bill }) => (bill.introduced + 4) % 7,
  }),
  ...features("time", 0, {
    age: ({ bill, day }) => log1p(day - bill.introduced),
    age_in_years: ({ bill, day }) => (day - bill.introduced) / 365,
    is_new: ({ bill, day }) => day === bill.introduced,
    days_left: ({ house, day }) => log(10 + Math.max(0, house.term.last - day)),
    closing_days: ({ house, day }) => Math.exp(Math.min(0, day - house.term.last) / 20),
    // A new bill is hurt less by a late date, as it may have been written for a vote that is already planned.
    young_and_late: ({ house, bill, day }) =>
      Math.exp((bill.introduced - day) / 40) * log(740 / (10 + Math.max(0, house.term.last - day))),
    introduced_on: ({ house, bill }) => (bill.introduced - house.term.first) / 365,
    opening_days: ({ house, bill }) => Math.exp(Math.min(0, house.term.first - bill.introduced) / 20),
  }),
  ...features("earlier_bills", title | history, {
    nearest_before: ({ precedent }) => sharp(precedent.nearest),
    nearest_passed_before: ({ precedent }) => sharp(precedent.nearestPassed),
    nearest_enacted_before: ({ precedent }) => sharp(precedent.nearestEnacted),
    nearest_own_before: ({ precedent }) => sharp(precedent.nearestOwn),
    neighbours_before: ({ precedent }) => precedent.neighbourRecord,
    earlier_cosponsors: ({ precedent }) => log1p(precedent.earlierCosponsors),
  }),
  ...features("earlier_bills", title | history | parties, {
    earlier_side_change: ({ precedent, bill }) => bill.side - precedent.earlierSide || 0,
  }),
  ...features("companions", title, {
    nearest_earlier: ({ relatives }) => sharp(relatives.earlier),
    nearest_later: ({ relatives }) => sharp(relatives.later),
    nearest_own: ({ relatives }) => sharp(relatives.own),
    neighbours: ({ relatives }) => log1p(relatives.neighbours),
  }),
  ...features("companions", title | passages, {
    nearest_passed: ({ relatives }) => sharp(relatives.passed),
    neighbours_so_far: ({ relatives, rate }) => excess(relatives.neighboursPassed, rate * relatives.neighbourExposure),
  }),
  ...features("companions", title | signatures, {
    twin_lead: ({ relatives, support }) => log1p(Math.max(0, relatives.twinCosponsors - support.count)),
  }),
  ...features("companions", title | senate, {
    companion: ({ relatives }) => sharp(relatives.companion),
    companion_passed: ({ relatives }) => sharp(relatives.companionPassed),
  }),
];

import { type Cohort, excess } from "../cohorts.ts";
import { SOURCE } from "../sources.ts";
import { type Feature, features, type Group } from "./feature.ts";

const { title, signatures, topics, parties, seats, referrals, history, passages } = SOURCE;
const { log, log1p } = Math;

function soFar(cohort: Cohort, group: Group, needs: number): Feature[] {
  return features(group, needs | passages, {
    [`${cohort}_so_far`]: ({ cohorts, rate, day }) =>
      excess(cohorts[cohort].passed, rate * cohorts[cohort].exposure(day)),
  });
}

/** How the bills of a cohort have done in this Congress, and how they did in the last. */
function record(cohort: Cohort, group: Group, needs: number): Feature[] {
  const before = features(group, needs | history, {
    [`${cohort}_before`]: ({ precedent: { cohorts } }) => excess(cohorts[cohort].passed, cohorts[cohort].expected),
  });
  return [...soFar(cohort, group, needs), ...before];
}

export const RECORD_FEATURES: Feature[] = [
  ...record("sponsor", "sponsor_record", 0),
  ...record("sponsor_committee", "sponsor_record", referrals),
  ...record("committee", "committee", referrals),
  ...record("committee_side", "committee", referrals | parties),
  ...soFar("committee_backing", "committee", referrals | parties | signatures),
  ...soFar("backing", "cosponsors", parties | signatures),
  ...soFar("role", "sponsor_role", referrals | seats | parties),
  ...soFar("committee_batch", "introduction", referrals),
  ...soFar("committee_insiders", "committee", referrals | seats | parties),
  ...record("topic", "topic", title | topics),
  ...record("subtopic", "topic", title | topics),
  ...record("sponsor_topic", "topic", title | topics),
  ...record("committee_topic", "topic", title | topics | referrals),
  ...record("opening", "title", title),
  ...soFar("side", "party", parties),
  ...soFar("day", "introduction", 0),
  ...soFar("committee_day", "introduction", referrals),
  ...features("congress", passages, { congress_so_far: ({ rate }) => log(rate) }),
  ...features("sponsor_record", 0, {
    sponsor_output: ({ cohorts }) => log((cohorts.sponsor.bills + 2) / (cohorts.congress.bills / 440 + 2)),
  }),
  ...features("sponsor_record", history, {
    sponsor_output_before: ({ precedent }) => log1p(precedent.cohorts.sponsor.bills),
  }),
  ...features("sponsor_record", referrals, {
    sponsor_focus: ({ cohorts }) => cohorts.sponsor_committee.bills / (cohorts.sponsor.bills + 2),
  }),
  ...features("introduction", 0, {
    bills_that_day: ({ cohorts }) => log(cohorts.day.bills),
    sponsor_bills_that_day: ({ cohorts }) => log(cohorts.sponsor_day.bills),
  }),
  ...features("introduction", referrals, {
    committee_bills_that_day: ({ cohorts }) => log(cohorts.committee_day.bills),
    ahead_together: ({ bill, cohorts }) => (bill.place.isAhead ? log(cohorts.committee_batch.bills) : 0),
    // Bills are often introduced together just before their committee takes them up.
    committee_burst: ({ cohorts }) =>
      excess(cohorts.committee_day.bills - 1, (cohorts.day.bills * cohorts.committee.bills) / cohorts.congress.bills),
  }),
  ...features("introduction", referrals | seats | parties, {
    insiders_burst: ({ cohorts, day }) => {
      const { recentBills, bills } = cohorts.committee_insiders;
      return excess(recentBills.on(day), (cohorts.congress.recentBills.on(day) * bills) / cohorts.congress.bills);
    },
  }),
  ...features("committee", referrals | passages, {
    committee_lately: ({ cohorts, day }) => log1p(cohorts.committee.recentPassages.on(day)),
  }),
  ...features("committee", referrals, {
    committee_load: ({ cohorts }) => log((cohorts.committee.bills + 2) / (cohorts.congress.bills + 40)),
  }),
];

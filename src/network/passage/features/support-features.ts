import { excess } from "../cohorts.ts";
import { ROLE } from "../roster.ts";
import type { Situation } from "../situation.ts";
import { SOURCE } from "../sources.ts";
import { choosinessOf, crossingOf, type Support } from "../support.ts";
import { type Feature, features, type Reading } from "./feature.ts";

const { signatures, network, parties, seats, referrals, history, passages } = SOURCE;
const { log, log1p, min } = Math;

type Sum = { [Key in keyof Support]: Support[Key] extends number ? Key : never }[keyof Support];

const logOf =
  (sum: Sum): Reading =>
  ({ support }) =>
    log1p(support[sum]);
const meanOf =
  (sum: Sum): Reading =>
  ({ support }) =>
    support[sum] / support.count;
const across = ({ support, bill }: Situation) => (bill.side === 1 ? support.minority : support.majority);
const insiders = ({ support }: Situation) => support.majorityInsiders + support.minorityInsiders;
const ofSponsor =
  (read: (now: Situation, sponsor: number) => number): Reading =>
  (now) =>
    now.bill.sponsor < 0 ? Number.NaN : read(now, now.bill.sponsor);

export const SUPPORT_FEATURES: Feature[] = [
  ...features("cosponsors", signatures, {
    cosponsors: logOf("count"),
    no_cosponsor: ({ support }) => support.count === 0,
    share_of_house: ({ support }) => support.count / 435,
    later_cosponsors: logOf("later"),
    recent_cosponsors: logOf("recent"),
    days_since_signature: ({ support, day }) => log1p(day - support.lastSigned),
  }),
  ...features("cosponsors", signatures | parties, {
    majority_cosponsors: logOf("majority"),
    minority_cosponsors: logOf("minority"),
    bipartisan: (now) => across(now) > 0,
    minority_with_majority: (now) => now.bill.side === 0 && across(now) > 0,
    share_across: (now) => across(now) / (now.support.count + 1),
    balance: (now) => min(across(now), now.support.count + 1 - across(now)) / (now.support.count + 1),
    same_state_share: ({ support }) => support.sameState / (support.count + 1),
    delegation_signed: ({ support, house: { roster, members }, bill }) =>
      support.sameState / (roster.delegations.get(members[bill.sponsor].state) ?? Number.NaN),
    cosponsor_seniority: meanOf("seniority"),
  }),
  ...features("cosponsors", signatures | seats | parties, {
    leaders_signed: logOf("leaders"),
    any_chair_signed: ({ support }) => (support.rolesAnywhere & ROLE.chair) > 0,
  }),
  ...features("committee_support", signatures | seats | referrals, {
    majority_insiders: logOf("majorityInsiders"),
    minority_insiders: logOf("minorityInsiders"),
    insider_share: (now) => insiders(now) / (now.support.count + 1),
    later_insiders: logOf("laterInsiders"),
    later_insider_share: ({ support }) => support.laterInsiders / (support.later + 1),
    recent_insiders: logOf("recentInsiders"),
    insiders_of_both_sides: ({ support, roles, bill }) =>
      support.majorityInsiders + Number(roles > 0 && bill.side === 1) > 0 &&
      support.minorityInsiders + Number(roles > 0 && bill.side === 0) > 0,
    chair_signed: ({ support }) => (support.roles & ROLE.chair) > 0,
    chair_among_few: ({ support }) => Number((support.roles & ROLE.chair) > 0) / Math.sqrt(support.count + 1),
    ranking_signed: ({ support }) => (support.roles & ROLE.ranking) > 0,
    subchair_signed: ({ support }) => (support.roles & ROLE.subchair) > 0,
    subranking_signed: ({ support }) => (support.roles & ROLE.subranking) > 0,
  }),
  ...features("network", signatures | network, {
    sponsor_centrality: ofSponsor(({ sweep }, sponsor) => log(sweep.centrality[sponsor])),
    sponsor_supporters: ofSponsor(({ sweep: { ties } }, sponsor) =>
      excess(ties.supporters[sponsor], ties.edges / ties.signers),
    ),
    sponsor_draw: ofSponsor(({ sweep, cohorts }, sponsor) =>
      log1p(sweep.ties.received[sponsor] / cohorts.sponsor.bills),
    ),
    sponsor_choosiness: ofSponsor(({ sweep }, sponsor) => choosinessOf(sweep, sponsor)),
    cosponsor_centrality: meanOf("centrality"),
    cosponsor_choosiness: meanOf("choosiness"),
    top_choosiness: ({ support }) => support.topChoosiness,
    cosponsor_familiarity: ({ support }) => log(0.002 + support.familiarity / support.count),
  }),
  ...features("network", signatures | network | parties, {
    sponsor_crossing: ofSponsor(({ sweep }, sponsor) => crossingOf(sweep, sponsor)),
    sponsor_reach_across: ofSponsor(
      ({ sweep: { ties } }, at) => (ties.receivedAcross[at] + 2) / (ties.received[at] + 8),
    ),
    cosponsor_crossing: meanOf("crossing"),
  }),
  // It is zero for all of the majority, so it mostly tells the side.
  ...features("party", signatures | network | parties, {
    minority_sponsor_crossing: ofSponsor(({ sweep, bill }, sponsor) => (1 - bill.side) * crossingOf(sweep, sponsor)),
  }),
  ...features("network", signatures | network | passages, { cosponsors_so_far: meanOf("recordSoFar") }),
  ...features("network", signatures | network | history, { cosponsors_before: meanOf("recordBefore") }),
];

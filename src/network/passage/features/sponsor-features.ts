import { ROLE } from "../roster.ts";
import type { Situation } from "../situation.ts";
import { SOURCE } from "../sources.ts";
import { seniorityOf } from "../support.ts";
import { type Feature, features } from "./feature.ts";

const { parties, seats, referrals } = SOURCE;

const WITHOUT_A_VOTE = new Set(["AS", "DC", "GU", "MP", "PR", "VI"]);

const leadRoles = ({ bill }: Situation) => bill.panels[0].roles[bill.sponsor];
const rolesAnywhere = ({ house, bill }: Situation) => house.roster.roles[bill.sponsor];

export const SPONSOR_FEATURES: Feature[] = [
  ...features("party", parties, { majority: ({ bill }) => bill.side }),
  ...features("sponsor", parties, {
    seniority: ({ house, bill }) => seniorityOf(house, bill.sponsor),
    new_in_majority: ({ house, bill }) => bill.side * Number(seniorityOf(house, bill.sponsor) === 0),
    delegate: ({ house, bill }) => WITHOUT_A_VOTE.has(house.members[bill.sponsor].state ?? ""),
  }),
  ...features("sponsor", parties | seats, {
    chairs_any: (now) => (rolesAnywhere(now) & ROLE.chair) > 0,
    subchairs_any: (now) => (rolesAnywhere(now) & ROLE.subchair) > 0,
    has_no_seat: (now) => rolesAnywhere(now) === 0,
  }),
  ...features("sponsor_role", seats | referrals, {
    ...Object.fromEntries(
      Object.entries(ROLE).map(([name, role]) => [`sponsor_${name}`, ({ roles }) => (roles & role) > 0]),
    ),
    on_lead_committee: (now) => leadRoles(now) > 0,
    chairs_lead_committee: (now) => (leadRoles(now) & ROLE.chair) > 0,
    committee_rank: ({ bill }) => Math.log(bill.panels[0].ranks[bill.sponsor] || Number.NaN),
  }),
  ...features("sponsor_role", seats | referrals | parties, {
    majority_insider: ({ roles, bill }) => (roles & ROLE.member) * bill.side,
  }),
];

import { Counts } from "../../learn/counts.ts";
import type { Random } from "../../learn/random.ts";
import type { Legislator, Seat } from "../congress.ts";
import { below, exponential, skewedOneOf } from "./draws.ts";
import { FIELDS, type Field } from "./fields.ts";

/** No real Congress has had this number. It would meet in 2185. */
export const SYNTHETIC_CONGRESS = 199;

const STATES = "CA TX FL NY PA IL OH GA NC MI NJ VA WA AZ MA TN IN MD MO WI CO MN SC AL OR".split(" ");
const MAX_TERMS = 12;
const FRIENDS = 6;

/** A member, with the leanings that the records do not show. */
export interface Character {
  readonly legislator: Legislator;
  readonly inMajority: boolean;
  readonly interests: readonly Field[];
  readonly committees: ReadonlySet<string>;
  /** How readily they sign, around 1. */
  readonly zeal: number;
  /** Positions of those whose bills they favour, in every Congress. */
  readonly friends: ReadonlySet<number>;
}

export function syntheticMembers(count: number, congress: number, random: Random): Character[] {
  return Array.from({ length: count }, (_, position) => {
    const label = String(position + 1).padStart(3, "0");
    // By position, so that the majority holds in a House of any size.
    const inMajority = (position % 9) % 2 === 0;
    const interests = Array.from({ length: 3 }, () => skewedOneOf(FIELDS, random));
    const legislator: Legislator = {
      legislator_id: `SYN-${label}`,
      chamber: "house",
      name: `Member ${label}`,
      party: inMajority ? "D" : "R",
      state: skewedOneOf(STATES, random),
      gender: random() < 0.3 ? "F" : "M",
      icpsr: null,
      thomas: null,
      first_congress: Math.min(congress, SYNTHETIC_CONGRESS - below(MAX_TERMS, random)),
      served_from: null,
      served_to: null,
    };
    return {
      legislator,
      inMajority,
      interests,
      committees: new Set(interests.slice(0, 2).map(({ committee_id }) => committee_id)),
      zeal: 0.4 + exponential(0.6, random),
      friends: new Set(Array.from({ length: FRIENDS }, () => below(count, random))),
    };
  });
}

/** On each side of a committee, the first member leads. */
export function syntheticSeats(members: readonly Character[]): Seat[] {
  const taken = new Counts<string>();
  return members.flatMap(({ legislator: { legislator_id }, inMajority, committees }) =>
    [...committees].map((committee_id) => {
      const [side, leader] = inMajority ? (["majority", "Chair"] as const) : (["minority", "Ranking Member"] as const);
      taken.add(committee_id + side);
      const rank = taken.of(committee_id + side);
      return { committee_id, legislator_id, side, rank, title: rank === 1 ? leader : null, as_of: null };
    }),
  );
}

import { Counts } from "../../learn/counts.ts";
import type { Seat } from "../congress.ts";
import { termOf } from "../days.ts";
import { type House, isServing } from "../house.ts";

/** What someone is on a committee, as bits. */
export const ROLE = { member: 1, chair: 2, ranking: 4, subchair: 8, subranking: 16 } as const;

/** Arrays are by position in `House.members`. */
export interface Panel {
  readonly roles: Uint8Array;
  /** The place in the order of one's own side, from 1. Zero for an outsider. */
  readonly ranks: Uint8Array;
}

/** All that the undated lists of members and seats say. Arrays are by position in `House.members`. */
export interface Roster {
  /** 1 for the majority, 0 for the minority, NaN where it is not known. */
  readonly sides: Float32Array;
  /** The roles held on any committee. */
  readonly roles: Uint8Array;
  readonly panels: ReadonlyMap<string, Panel>;
  readonly delegations: ReadonlyMap<string | null, number>;
}

/** A committee's id, from its own or a subcommittee's. */
export const committeeOf = (id: string) => id.slice(0, 4);

export function rosterOf(house: House): Roster {
  const size = house.members.length;
  const panels = new Map<string, Panel>();
  const roles = new Uint8Array(size);
  const seatSides = new Float32Array(size).fill(Number.NaN);
  for (const seat of house.seats.filter(({ committee_id }) => committee_id[0] === "H")) {
    const committee = committeeOf(seat.committee_id);
    const member = house.positions.get(seat.legislator_id);
    const panel = panels.getOrInsertComputed(committee, () => ({
      roles: new Uint8Array(size),
      ranks: new Uint8Array(size),
    }));
    if (member === undefined) continue;
    panel.roles[member] |= roleOf(seat);
    roles[member] |= roleOf(seat);
    if (committee === seat.committee_id) panel.ranks[member] = seat.rank ?? 0;
    if (seat.side !== null) seatSides[member] = Number(seat.side === "majority");
  }
  const majority = majorityParty(house, seatSides);
  const sides = seatSides.map((side, member) => {
    const { party } = house.members[member];
    return party === null ? side : Number(party === majority);
  });
  return { sides, roles, panels, delegations: Counts.from(house.members.flatMap(({ state }) => state ?? [])) };
}

function roleOf({ committee_id, rank, side }: Seat): number {
  if (rank !== 1 || side === null) return ROLE.member;
  const [chair, ranking] = committee_id.length > 4 ? [ROLE.subchair, ROLE.subranking] : [ROLE.chair, ROLE.ranking];
  return ROLE.member | (side === "majority" ? chair : ranking);
}

/** The committee rosters settle it where they can, since replacements can tip a count of a close House. */
function majorityParty({ members, number }: House, seatSides: Float32Array): string | null | undefined {
  const known = members.filter(({ party }) => party !== null);
  const candidates = [
    members.filter(({ party }, member) => party !== null && seatSides[member] === 1),
    known.filter((member) => isServing(member, termOf(number).first + 7)),
    known,
  ];
  const voters = candidates.find((list) => list.length > 0) ?? [];
  return Counts.from(voters.map(({ party }) => party)).commonestFirst()[0]?.[0];
}

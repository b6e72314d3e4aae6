import { Counts } from "../../learn/counts.ts";
import { type Matrix, vectorOf, zeros } from "../../learn/dense.ts";
import type { Snapshot } from "./snapshot.ts";

/** Something that members have one of, such as a party. */
export class Trait {
  readonly #codes: number[];
  readonly #kinds: number;

  constructor(values: readonly (string | null)[]) {
    const kinds = [...new Set(values)];
    this.#codes = values.map((value) => (value === null ? -1 : kinds.indexOf(value)));
    this.#kinds = kinds.length;
  }

  isShared(first: number, second: number): boolean {
    return this.#codes[first] >= 0 && this.#codes[first] === this.#codes[second];
  }

  /** For each member, the share of these people who are of the member's kind. */
  sharesAmong(people: readonly number[]): Float64Array {
    const codes = this.#codes;
    const shares = new Float64Array(this.#kinds + 1);
    for (const person of people) if (codes[person] >= 0) shares[codes[person] + 1] += 1 / people.length;
    return vectorOf(codes.length, (member) => shares[codes[member] + 1]);
  }
}

export interface Roster {
  readonly party: Trait;
  readonly state: Trait;
  readonly gender: Trait;
  readonly inMajority: Float64Array;
  readonly isFreshman: Float64Array;
}

export interface Committees {
  /** The members of each committee and subcommittee. */
  readonly seated: ReadonlyMap<string, readonly number[]>;
  /** How many committees, and how many subcommittees, two members share. */
  readonly shared: Matrix;
  readonly sharedSubcommittees: Matrix;
}

export function rosterOf(snapshot: Snapshot): Roster | null {
  const { members, number } = snapshot;
  if (members.every(({ party }) => party === null)) return null;
  const majority = majorityOf(snapshot);
  return {
    party: new Trait(members.map(({ party }) => party)),
    state: new Trait(members.map(({ state }) => state)),
    gender: new Trait(members.map(({ gender }) => gender)),
    inMajority: Float64Array.from(members, ({ party }) => Number(party === majority)),
    isFreshman: Float64Array.from(members, ({ first_congress }) => Number(first_congress === number)),
  };
}

/** The seats say it best: early in a close Congress, more of the minority may have signed something. */
function majorityOf({ members, positions, seats }: Snapshot): string | null {
  const seated = seats.filter(({ side }) => side === "majority");
  const voters =
    seated.length > 0 ? seated.map((seat) => members[positions.get(seat.legislator_id) as number]) : members;
  return Counts.from(voters.map(({ party }) => party)).commonestFirst()[0][0];
}

const isSubcommittee = (id: string) => id.length > 4;

export function committeesOf({ members, positions, seats }: Snapshot): Committees | null {
  if (seats.length === 0) return null;
  const size = members.length;
  const seated = new Map<string, number[]>();
  for (const { committee_id, legislator_id } of seats) {
    const member = positions.get(legislator_id) as number;
    const others = seated.getOrInsert(committee_id, []);
    if (!others.includes(member)) others.push(member);
  }
  const [shared, sharedSubcommittees] = [zeros(size), zeros(size)];
  for (const [id, people] of seated) {
    const { values } = isSubcommittee(id) ? sharedSubcommittees : shared;
    for (const first of people) for (const second of people) values[first * size + second]++;
  }
  return { seated, shared, sharedSubcommittees };
}

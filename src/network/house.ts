import type { Congress, Legislator, Measure, Signature } from "./congress.ts";
import type { Day } from "./days.ts";

/** The graph's measures and the forecasts of cosponsors take time in the cube of this. No House has had 460. */
export const MAX_MEMBERS = 1000;

/** One person's signature on a bill. */
export interface Signer extends Pick<Signature, "date" | "withdrawn"> {
  /** A position in `House.members`. */
  readonly member: number;
}

export interface HouseBill extends Measure {
  /** A position in `House.members`, or -1. */
  readonly sponsor: number;
  /** Each cosponsor once, earliest first and undated last. The sponsor is not among them. */
  readonly signers: readonly Signer[];
}

/** The House of one Congress, with people as positions in one list. */
export interface House {
  readonly number: number;
  /** In order of id. */
  readonly members: readonly Legislator[];
  readonly positions: ReadonlyMap<string, number>;
  readonly bills: readonly HouseBill[];
  readonly seats: Congress["seats"];
  /** False when the members are known only from the bills that they sponsored or signed. */
  readonly hasRoster: boolean;
}

const byDate = (a: Signer, b: Signer) => (a.date ?? Number.MAX_SAFE_INTEGER) - (b.date ?? Number.MAX_SAFE_INTEGER);

/** Someone who is on a bill but not on the roster is a member of whom nothing else is known. */
export function houseOf(congress: Congress, isIncluded: (bill: Measure) => boolean): House {
  const measures = congress.bills.filter(isIncluded);
  const signatures = new Map(measures.map(({ bill_id }) => [bill_id, [] as Signature[]]));
  const roster = congress.legislators.filter(({ chamber }) => chamber === "house");
  const people = new Map(roster.map((member) => [member.legislator_id, member]));
  const meet = (id: string) => people.has(id) || people.set(id, unlisted(id));
  for (const { sponsor_id } of measures) if (sponsor_id !== null) meet(sponsor_id);
  for (const signature of congress.signatures) {
    if (signatures.get(signature.bill_id)?.push(signature)) meet(signature.legislator_id);
  }
  const members = [...people.keys()].sort().map((id) => people.get(id) as Legislator);
  const positions = new Map(members.map(({ legislator_id }, position) => [legislator_id, position]));
  const bills = measures.map((bill) => {
    const sponsor = positions.get(bill.sponsor_id ?? "") ?? -1;
    const signers = (signatures.get(bill.bill_id) as Signature[])
      .map(({ legislator_id, date, withdrawn }) => ({
        member: positions.get(legislator_id) as number,
        date,
        withdrawn,
      }))
      .filter(({ member }) => member !== sponsor);
    return { ...bill, sponsor, signers: onceEach(signers.sort(byDate)) };
  });
  return { number: congress.number, members, positions, bills, seats: congress.seats, hasRoster: roster.length > 0 };
}

/** Someone who withdrew and signed again counts from the first signature, and stands as the last one does. */
function onceEach(signers: readonly Signer[]): Signer[] {
  const kept = new Map<number, Signer>();
  for (const signer of signers) {
    const earlier = kept.get(signer.member);
    kept.set(signer.member, earlier ? { ...earlier, withdrawn: earlier.withdrawn && signer.withdrawn } : signer);
  }
  return [...kept.values()];
}

function unlisted(legislator_id: string): Legislator {
  return {
    legislator_id,
    chamber: "house",
    name: legislator_id,
    party: null,
    state: null,
    gender: null,
    icpsr: null,
    thomas: null,
    first_congress: null,
    served_from: null,
    served_to: null,
  };
}

/** Where the roster has no dates, everyone serves throughout. */
export function isServing({ served_from, served_to }: Legislator, day: Day): boolean {
  return (served_from ?? day) <= day && day <= (served_to ?? day);
}

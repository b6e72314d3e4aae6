import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import type { Topic } from "../../topics/codebooks/codebook.ts";
import { knownOn } from "../as-of.ts";
import { type Congress, isHouseMeasure, isSynthetic } from "../congress.ts";
import type { Day } from "../days.ts";
import { type House, type HouseBill, houseOf, MAX_MEMBERS } from "../house.ts";

/** One member's signatures on another's bills. Both are positions in `Graph.members`. */
export interface Edge {
  readonly cosponsor: number;
  readonly sponsor: number;
  readonly bills: readonly HouseBill[];
  /** Fowler's: each bill adds one over its number of cosponsors. */
  readonly weight: number;
  /** Of the dated signatures. */
  readonly first: Day | null;
  readonly last: Day | null;
}

/** A House whose bills hold only the signatures that stand. */
export interface Graph extends House {
  /** By cosponsor, then by sponsor. */
  readonly edges: readonly Edge[];
  readonly synthetic: boolean;
  readonly asOf: Day | null;
  readonly topic: Topic | null;
}

export interface GraphScope {
  /** The network as it stood at the end of this day. */
  readonly asOf?: Day;
  /** Only the bills of this major, which `withTopics` gives. Every member stays. */
  readonly topic?: Topic;
}

export function graphOf(congress: Congress, { asOf, topic }: GraphScope = {}): Graph {
  if (asOf !== undefined) checkDated(congress);
  const house = houseOf(asOf === undefined ? congress : seatedBy(knownOn(congress, asOf), asOf), isHouseMeasure);
  const size = house.members.length;
  if (size > MAX_MEMBERS) {
    throw new InputError(
      `Congress ${congress.number} has ${grouped(size)} House members, and the limit is ${grouped(MAX_MEMBERS)}. ` +
        "Check that its tables name each member by one id.",
    );
  }
  const bills = house.bills
    .filter((bill) => topic === undefined || bill.topic === topic.code)
    .map((bill) => ({ ...bill, signers: bill.signers.filter(({ withdrawn }) => withdrawn === false) }));
  return {
    ...house,
    bills,
    edges: edgesOf(bills, size),
    synthetic: isSynthetic(congress),
    asOf: asOf ?? null,
    topic: topic ?? null,
  };
}

/** Those who arrive later would count as isolates. Those who have left stay, as their signatures do. */
function seatedBy(congress: Congress, day: Day): Congress {
  const active = new Set([
    ...congress.bills.filter(isHouseMeasure).map(({ sponsor_id }) => sponsor_id),
    ...congress.signatures.filter(isHouseMeasure).map(({ legislator_id }) => legislator_id),
  ]);
  const legislators = congress.legislators.filter(
    ({ legislator_id, served_from }) => (served_from ?? day) <= day || active.has(legislator_id),
  );
  return { ...congress, legislators };
}

function checkDated({ number, bills, signatures }: Congress): void {
  const refuseUndated = (kind: string, dates: readonly (Day | null)[]) => {
    if (dates.length === 0 || dates.some((date) => date !== null)) return;
    throw new InputError(
      `The records of Congress ${number} have no ${kind} dates, so its network on a given day is unknown. ` +
        "Leave the date out to get the network of the whole Congress.",
    );
  };
  refuseUndated(
    "signature",
    signatures.filter(isHouseMeasure).map(({ date }) => date),
  );
  refuseUndated(
    "introduction",
    bills.filter(isHouseMeasure).map(({ introduced }) => introduced),
  );
}

function edgesOf(bills: readonly HouseBill[], size: number): Edge[] {
  type Tally = { -readonly [Key in keyof Edge]: Edge[Key] } & { bills: HouseBill[] };
  const pairs = new Array<Tally | undefined>(size * size);
  for (const bill of bills) {
    const { sponsor, signers } = bill;
    if (sponsor < 0) continue;
    for (const { member: cosponsor, date } of signers) {
      const pair = cosponsor * size + sponsor;
      pairs[pair] ??= { cosponsor, sponsor, bills: [], weight: 0, first: null, last: null };
      const edge = pairs[pair];
      edge.bills.push(bill);
      edge.weight += 1 / signers.length;
      if (date === null) continue;
      edge.first = Math.min(edge.first ?? date, date);
      edge.last = Math.max(edge.last ?? date, date);
    }
  }
  return pairs.filter((edge) => edge !== undefined);
}

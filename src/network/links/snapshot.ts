import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import { knownOn } from "../as-of.ts";
import { type Congress, isHouseBill, type Legislator, type Seat } from "../congress.ts";
import { type Day, termOf } from "../days.ts";
import { type House, houseOf, MAX_MEMBERS } from "../house.ts";

/** An H.R. bill as it stood on the day, or a draft. People are positions in `Snapshot.members`. */
export interface KnownBill {
  /** Null for a draft. */
  readonly bill_id: string | null;
  readonly title: string;
  readonly topic: string | null;
  readonly subtopic: string | null;
  readonly committees: readonly string[];
  /** -1 when the sponsor is unknown or is not among the members. */
  readonly sponsor: number;
  /** Days since it was introduced. */
  readonly age: number;
  readonly hasPassed: boolean;
  /** Earliest first, with how many days ago each signed. */
  readonly signers: readonly number[];
  readonly daysAgo: readonly number[];
}

export interface PastBill extends Pick<KnownBill, "bill_id" | "title" | "sponsor" | "signers" | "hasPassed"> {
  /** All its cosponsors, with those who have since left, and those of them who took over a season to sign. */
  readonly cosponsors: number;
  readonly stragglers: number | null;
}

/** The last Congress, as far as it concerns the present members. */
export interface History {
  /** Lower than the one before, when the records have a gap. */
  readonly number: number;
  readonly bills: readonly PastBill[];
  /** 1 for each member who was on one of its bills. */
  readonly served: Float64Array;
}

/** All that a forecast may see. Nothing in it depends on what happened after `day`. */
export interface Snapshot {
  readonly number: number;
  readonly day: Day;
  readonly daysLeft: number;
  /** Those who have sponsored or signed a bill by the day, in order of id. A roster also lists later arrivals. */
  readonly members: readonly Legislator[];
  readonly positions: ReadonlyMap<string, number>;
  /** The rest of the roster. No score depends on them. */
  readonly idle: readonly Legislator[];
  /** People on bills whom the roster lacks, and who are left out. */
  readonly unlisted: readonly string[];
  readonly bills: readonly KnownBill[];
  readonly seats: readonly Seat[];
  readonly history: History | null;
}

const SEASON_DAYS = 90;

export const onBill = ({ sponsor, signers }: Pick<KnownBill, "sponsor" | "signers">): readonly number[] =>
  sponsor < 0 ? signers : [sponsor, ...signers];

export function draftOf(draft: Pick<KnownBill, "title" | "topic" | "subtopic" | "sponsor">): KnownBill {
  return { ...draft, bill_id: null, committees: [], age: 0, hasPassed: false, signers: [], daysAgo: [] };
}

/** `previous` is the House of the last Congress. */
export function snapshotOf(congress: Congress, day: Day, previous: House | null): Snapshot {
  const house = houseOf(knownOn(congress, day), isHouseBill);
  const active = activeIn(house);
  const roster = new Set(congress.legislators.filter(({ chamber }) => chamber === "house").map(idOf));
  const isListed = (member: Legislator) => !house.hasRoster || roster.has(member.legislator_id);
  const members = house.members.filter((member, position) => active.has(position) && isListed(member));
  if (members.length > MAX_MEMBERS) {
    throw new InputError(
      `${grouped(members.length)} people are on the H.R. bills of Congress ${congress.number}, and the limit is ` +
        `${grouped(MAX_MEMBERS)}. Check that its tables name each member by one id.`,
    );
  }
  const positions = new Map(members.map((member, position) => [member.legislator_id, position]));
  const places = placesIn(house, positions);
  const bills = house.bills.map((bill): KnownBill => {
    const signers = bill.signers.filter(({ member }) => places[member] >= 0);
    return {
      bill_id: bill.bill_id,
      title: bill.title,
      topic: bill.topic ?? null,
      subtopic: bill.subtopic ?? null,
      committees: bill.committees,
      sponsor: places[bill.sponsor] ?? -1,
      age: day - (bill.introduced as Day),
      hasPassed: bill.passed_house,
      signers: signers.map(({ member }) => places[member]),
      daysAgo: signers.map(({ date }) => day - (date as Day)),
    };
  });
  return {
    number: congress.number,
    day,
    daysLeft: Math.max(0, termOf(congress.number).last - day),
    members,
    positions,
    idle: house.members.filter((_, position) => !active.has(position)),
    unlisted: house.members.filter((member) => !isListed(member)).map(idOf),
    bills,
    seats: house.seats.filter(({ legislator_id }) => positions.has(legislator_id)),
    history: previous && historyOf(previous, positions),
  };
}

const idOf = ({ legislator_id }: Legislator) => legislator_id;

/** For each member of the House, a position among the snapshot's members, or -1. */
export function placesIn({ members }: House, positions: Snapshot["positions"]): number[] {
  return members.map(({ legislator_id }) => positions.get(legislator_id) ?? -1);
}

function activeIn({ bills }: House): Set<number> {
  const active = new Set<number>();
  for (const { sponsor, signers } of bills) {
    active.add(sponsor);
    for (const { member } of signers) active.add(member);
  }
  return active;
}

function historyOf(house: House, positions: Snapshot["positions"]): History | null {
  const places = placesIn(house, positions);
  const served = new Float64Array(positions.size);
  for (const member of activeIn(house)) if (places[member] >= 0) served[places[member]] = 1;
  const bills = house.bills.map(({ bill_id, title, sponsor, signers, introduced, passed_house }) => ({
    bill_id,
    title,
    sponsor: places[sponsor] ?? -1,
    hasPassed: passed_house,
    cosponsors: signers.length,
    stragglers:
      introduced === null || signers.some(({ date }) => date === null)
        ? null
        : signers.filter(({ date }) => (date as Day) > introduced + SEASON_DAYS).length,
    signers: signers.map(({ member }) => places[member]).filter((place) => place >= 0),
  }));
  return bills.some(({ signers }) => signers.length > 0) ? { number: house.number, bills, served } : null;
}

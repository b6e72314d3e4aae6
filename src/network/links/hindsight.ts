import { entryOf, type Matrix, zeros } from "../../learn/dense.ts";
import { type Day, dayOf, firstYearOf } from "../days.ts";
import type { House, HouseBill } from "../house.ts";
import { candidatesOf, type SigningRecord } from "./record.ts";
import { draftOf, type KnownBill, placesIn } from "./snapshot.ts";
import type { Lesson } from "./walk/supervised-walk.ts";

// What happened after a snapshot's day. Only training and evaluation import this file.

export interface Sequel {
  readonly bill: KnownBill;
  /** The members who signed after the day. */
  readonly signers: readonly number[];
  /** Ids of those who did so and were on no bill before it. */
  readonly newcomers: readonly string[];
}

/** 31 December of the first year. */
export const midtermOf = (congress: number): Day => dayOf(`${firstYearOf(congress)}-12-31`);

const signersAfter = ({ signers }: HouseBill, day: Day) =>
  signers.filter(({ date }) => date !== null && date > day).map(({ member }) => member);

/** For each member, the sponsors with no edge yet, split by whether one formed. */
export function lessonsOf(
  record: SigningRecord,
  house: House,
  counts: (bill: HouseBill) => boolean = () => true,
): Lesson[] {
  const places = placesIn(house, record.positions);
  const formed: Matrix = zeros(record.size);
  for (const bill of house.bills.filter((bill) => places[bill.sponsor] >= 0 && counts(bill))) {
    for (const member of signersAfter(bill, record.day)) {
      if (places[member] >= 0) formed.values[places[member] * record.size + places[bill.sponsor]] = 1;
    }
  }
  return record.members.map((_, source) => {
    const open = candidatesOf(record, source);
    return {
      source,
      linked: open.filter((sponsor) => entryOf(formed, source, sponsor) > 0),
      unlinked: open.filter((sponsor) => entryOf(formed, source, sponsor) === 0),
    };
  });
}

export const isInformative = ({ linked, unlinked }: Lesson) => linked.length > 0 && unlinked.length > 0;

/** Each bill known on the day, and then, as drafts, those introduced in the next `draftDays`. */
export function sequelsOf(record: SigningRecord, house: House, draftDays = 0): Sequel[] {
  const places = placesIn(house, record.positions);
  const known = new Map(record.bills.map((bill) => [bill.bill_id, bill]));
  const idle = new Set(record.idle.map(({ legislator_id }) => legislator_id));
  return house.bills.flatMap((whole) => {
    const { title, topic = null, subtopic = null, introduced } = whole;
    if (introduced === null || introduced > record.day + draftDays) return [];
    const bill = known.get(whole.bill_id) ?? draftOf({ title, topic, subtopic, sponsor: places[whole.sponsor] ?? -1 });
    const later = signersAfter(whole, record.day);
    const signers = later.map((member) => places[member]).filter((place) => place >= 0);
    const newcomers = later.map((member) => house.members[member].legislator_id).filter((id) => idle.has(id));
    return bill.sponsor < 0 ? [] : [{ bill, signers, newcomers }];
  });
}

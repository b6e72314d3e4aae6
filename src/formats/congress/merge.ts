import type { Congress, Legislator, Measure, Seat, Signature } from "../../network/congress.ts";
import { memberKey } from "./roster-rows.ts";

export function emptyCongress(number: number): Congress {
  return { number, bills: [], signatures: [], legislators: [], seats: [] };
}

/** The newer records win where both have a value. What only the older ones know is kept. */
export function mergeCongresses(older: Congress, newer: Congress): Congress {
  const bills = mergedBy(older.bills, newer.bills, ({ bill_id }) => bill_id, mergeBills);
  const [before, after] = [older, newer].map(({ signatures }) => Map.groupBy(signatures, ({ bill_id }) => bill_id));
  return {
    number: newer.number,
    bills: bills.sort(byTypeAndNumber),
    signatures: bills.flatMap(({ bill_id }) => mergeSignatures(before.get(bill_id) ?? [], after.get(bill_id) ?? [])),
    legislators: mergeMembers(older.legislators, newer.legislators),
    seats: mergeSeats(older.seats, newer.seats),
  };
}

/** An outcome is never taken back, so a stale file cannot undo a passage. */
export function mergeBills(older: Measure, newer: Measure): Measure {
  const gain =
    newer.committees.length - older.committees.length || newer.committee_names.length - older.committee_names.length;
  const { committees, committee_names } = gain >= 0 ? newer : older;
  const { outcome_unknown: _, ...facts } = filledIn(newer, older);
  return {
    ...facts,
    title: newer.title || older.title,
    committees,
    committee_names,
    passed_house: newer.passed_house || older.passed_house,
    passed_senate: newer.passed_senate || older.passed_senate,
    became_law: newer.became_law || older.became_law,
    ...(newer.outcome_unknown && older.outcome_unknown && { outcome_unknown: true }),
  };
}

/** Of one bill. For each person, the account with more dates and withdrawals stands. */
export function mergeSignatures(older: readonly Signature[], newer: readonly Signature[]): readonly Signature[] {
  if (older.length === 0 || newer.length === 0) return older.length === 0 ? newer : older;
  const detail = (signatures: Signature[]) =>
    signatures
      .flatMap(({ date, withdrawn }) => [date !== null, withdrawn !== false, typeof withdrawn === "number"])
      .filter(Boolean).length;
  const byPerson = (signatures: readonly Signature[]) => [
    ...Map.groupBy(signatures, (one) => one.legislator_id).values(),
  ];
  const better = (before: Signature[], after: Signature[]) => {
    const ended = [...endedBefore(before, after), ...endedBefore(after, before)];
    const [old, recent] = [before, after].map((account) => account.filter((one) => !ended.includes(one)));
    return [...ended, ...(detail(recent) >= detail(old) ? recent : old)];
  };
  return mergedBy(byPerson(older), byPerson(newer), ([first]) => first.legislator_id, better).flat();
}

/** Signatures withdrawn before the other account starts. The person signed again, so the two do not disagree. */
function endedBefore(account: readonly Signature[], other: readonly Signature[]): Signature[] {
  return account.filter(
    ({ date: signed, withdrawn }) =>
      typeof withdrawn === "number" &&
      other.every(({ date }) => date !== null && withdrawn <= date && (signed === null || signed < date)),
  );
}

export function mergeMembers(older: readonly Legislator[], newer: readonly Legislator[]): Legislator[] {
  const members = mergedBy(older, newer, memberKey, (before, after) => ({
    ...filledIn(after, before),
    name: after.name === after.legislator_id ? before.name : after.name,
  }));
  return members.sort((a, b) => (memberKey(a) < memberKey(b) ? -1 : 1));
}

/** A committee's seats are one snapshot, or it could have two chairs. */
function mergeSeats(older: readonly Seat[], newer: readonly Seat[]): Seat[] {
  const [before, after] = [older, newer].map((seats) => [...Map.groupBy(seats, (seat) => seat.committee_id).values()]);
  const later = (a: Seat[], b: Seat[]) => ((a[0].as_of ?? Number.NaN) > (b[0].as_of ?? Number.NaN) ? a : b);
  return mergedBy(before, after, ([first]) => first.committee_id, later).flat();
}

function filledIn<T extends object>(record: T, fallback: T): T {
  return { ...fallback, ...Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null)) };
}

function mergedBy<T>(
  older: readonly T[],
  newer: readonly T[],
  keyOf: (item: T) => string,
  merge: (a: T, b: T) => T,
): T[] {
  const merged = new Map<string, T>();
  for (const item of [...older, ...newer]) {
    const earlier = merged.get(keyOf(item));
    merged.set(keyOf(item), earlier ? merge(earlier, item) : item);
  }
  return [...merged.values()];
}

function byTypeAndNumber({ bill_id: a }: Measure, { bill_id: b }: Measure): number {
  const [typeA, typeB] = [a.slice(0, a.lastIndexOf("-")), b.slice(0, b.lastIndexOf("-"))];
  if (typeA !== typeB) return typeA < typeB ? -1 : 1;
  return a.length - b.length || (a < b ? -1 : 1);
}

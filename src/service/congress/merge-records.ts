import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { counted, grouped } from "../../errors/wording.ts";
import { emptyCongress } from "../../formats/congress/merge.ts";
import type { FolderSummary } from "../../formats/congress/recorded.ts";
import type { Congress } from "../../network/congress.ts";
import { isSynthetic } from "../../network/congress.ts";
import type { Store } from "../../store/store.ts";
import { forTheService } from "./advice.ts";
import { packed, unpacked } from "./packing.ts";
import { bytesOf, replaceCongress } from "./stored-congresses.ts";

export type CongressChange = Omit<FolderSummary, "folder">;

/** Stores what `merge` makes of a Congress. If another job stores first, it merges again, into that job's records. */
export async function mergeIntoStore(
  store: Store,
  number: number,
  merge: (known: Congress, warn: Warn) => Congress,
  { warn, dryRun = false }: { warn: Warn; dryRun?: boolean },
): Promise<{ congress: Congress; change: CongressChange }> {
  for (;;) {
    const [before] = await store.congresses.get([String(number)]);
    const bytes = before && (await bytesOf(store, before.value));
    if (bytes === null) continue;
    const known = bytes ? unpacked(bytes) : emptyCongress(number);
    const warnings: string[] = [];
    const congress = merge(known, (warning) => void warnings.push(warning));
    checkUnmixed(congress);
    const isSettled = dryRun || isDeepStrictEqual(known, congress);
    if (!isSettled && !(await replaceCongress(store, before, packed(congress)))) continue;
    for (const warning of warnings) warn(forTheService(warning));
    return { congress, change: changeBetween(known, congress) };
  }
}

function checkUnmixed({ number, bills }: Congress): void {
  if (!isSynthetic({ bills }) || bills.every((bill) => isSynthetic({ bills: [bill] }))) return;
  throw new InputError(`Congress ${number} would hold both synthetic records and others. Remove it first.`);
}

function changeBetween(known: Congress, congress: Congress): CongressChange {
  const { number, bills, signatures, legislators, seats } = congress;
  const before = new Map(known.bills.map((bill) => [bill.bill_id, bill]));
  return {
    congress: number,
    bills: bills.length,
    new_bills: bills.length - before.size,
    changed_bills: bills.filter((bill) => !isDeepStrictEqual(bill, before.get(bill.bill_id) ?? bill)).length,
    signatures: signatures.length,
    legislators: legislators.length,
    seats: seats.length,
  };
}

export function describeChange(change: CongressChange): string {
  const { congress, bills, new_bills, changed_bills, signatures, legislators, seats } = change;
  const changes = `${grouped(new_bills)} new, ${grouped(changed_bills)} changed`;
  const others = `${counted(signatures, "signature")}, ${counted(legislators, "member")} and ${counted(seats, "committee seat")}`;
  return `Congress ${congress} has ${counted(bills, "bill")} (${changes}), ${others}.`;
}

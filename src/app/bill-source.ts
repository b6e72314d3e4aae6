import { basename } from "node:path";
import { InputError } from "../errors/input-error.ts";
import { readBills } from "../formats/bills/read-bills.ts";
import { type Bill, type CodedBill, checkBill } from "../topics/bills.ts";

/** The path of a table, several paths, or bills. */
export type BillSource<T extends Bill> = string | readonly string[] | readonly T[];

export async function billsFrom<T extends Bill>(
  source: BillSource<T>,
  options: Parameters<typeof readBills>[1],
): Promise<readonly (T | CodedBill)[]> {
  const items = typeof source === "string" ? [source] : source;
  if (!Array.isArray(items)) throw new InputError("Give the path of a table, or an array of paths or of bills.");
  if (items.every((item) => typeof item === "string")) return readBills(items, options);
  return items.map((bill: T, index) => {
    checkBill(bill, index);
    return { place: { source: `item ${index}` }, ...bill };
  });
}

const pathsIn = (source: BillSource<Bill>) => [source].flat().filter((item) => typeof item === "string");

/** For a report, which others will read: names without their folders. */
export function describeSource(source: BillSource<Bill>): string {
  const names = pathsIn(source).map((path) => (path === "-" ? "standard input" : basename(path)));
  return names.join(", ") || "the bills given";
}

export function withoutFolders(messages: readonly string[], source: BillSource<Bill>): string[] {
  const paths = pathsIn(source);
  return messages.map((message) => paths.reduce((text, path) => text.split(path).join(basename(path)), message));
}

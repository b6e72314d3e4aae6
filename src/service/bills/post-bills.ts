import { faultIn, tidied } from "../../coding/bill-facts.ts";
import type { BillFacts } from "../../coding/bill-record.ts";
import type { Person } from "../../coding/people.ts";
import { invalid } from "../../errors/refusal.ts";
import { cellValue } from "../../formats/bills/cell-value.ts";
import type { Context } from "../context.ts";
import { paced } from "../pacing.ts";
import { noEffects, type Received, receive } from "./receive.ts";

export type PostedBill = Pick<BillFacts, "bill_id" | "title"> & Partial<BillFacts>;

/** Stores all the bills, or none if any is at fault. One result for each, in order. */
export async function postBills({ store, live }: Context, posted: readonly PostedBill[], person: Person) {
  const all: BillFacts[] = [];
  for await (const slice of paced(posted, ({ title }) => title)) all.push(...slice.map(factsOf));
  const distinct = new Map<string, BillFacts>();
  for (const [index, facts] of all.entries()) {
    const fault = faultIn(facts);
    if (fault) throw invalid(`bills[${index}].${fault.field}`, `${fault.problem}.`);
    const earlier = distinct.get(facts.bill_id);
    if (earlier && earlier.title !== facts.title) {
      throw invalid(`bills[${index}].bill_id`, `bills[${all.indexOf(earlier)}] has the same id and another title.`);
    }
    if (!earlier) distinct.set(facts.bill_id, facts);
  }

  const arrivals = [...distinct.values()].map((facts) => ({ facts }));
  const options = { importer: person.name, overwrite: false, dryRun: false };
  const counts = noEffects();
  const results = new Map<string, ReturnType<typeof resultOf>>();
  for await (const batch of paced(arrivals, ({ facts }) => facts.title)) {
    for (const received of await receive(store, await live.refresh(), batch, options)) {
      counts[received.effect]++;
      results.set(received.bill.bill_id, resultOf(received));
    }
  }
  return { ...counts, bills: all.flatMap(({ bill_id }) => results.get(bill_id) ?? []) };
}

/** Text is read as a table's cell would be, so that a bill is the same through either door. */
function factsOf({ bill_id, title, congress = null, year, committees, policy_area }: PostedBill): BillFacts {
  return tidied({
    bill_id: cellValue(bill_id) ?? "",
    title: cellValue(title) ?? "",
    congress,
    year,
    committees: cellValue(committees),
    policy_area: cellValue(policy_area),
  });
}

function resultOf({ bill: { bill_id, status, major, minor, title_changed }, effect }: Received) {
  return { bill_id, effect, status, major, minor, title_changed };
}

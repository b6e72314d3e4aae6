import type { Person } from "../../coding/people.ts";
import { filterTerms, termsOf } from "../../coding/terms.ts";
import type { Store } from "../../store/store.ts";
import { viewsFor } from "../bills/bill-view.ts";
import { searchTerms } from "../bills/find-bills.ts";
import { type Paging, pageOf } from "../paging.ts";

/** One bill stands for its twins. */
async function titlesWith(store: Store, person: Person, terms: readonly string[], paging: Paging) {
  const { values, next_cursor } = await pageOf(store.bills, terms, paging);
  const byCoding = new Map(values.map((bill) => [bill.decided_by, bill]));
  const bills = await viewsFor(store, person, [...byCoding.values()]);
  return { bills: bills.filter(({ withheld }) => !withheld), next_cursor };
}

/** Disagreements, audit mismatches and questions, oldest bill first. */
export function listDisputes(store: Store, person: Person, paging: Paging) {
  return titlesWith(store, person, filterTerms({ status: "disputed" }), paging);
}

/** The master coder's rulings, by words of the title or of the reason. */
export async function listRulings(
  store: Store,
  person: Person,
  { q, major, ...paging }: Paging & { q?: string; major?: string },
) {
  const words = (await searchTerms(store, { q })).flatMap((ruling) => termsOf({ ruling }));
  const terms = [...words, ...(await searchTerms(store, { major, source: "adjudicated" }))];
  return titlesWith(store, person, terms, { ...paging, order: "newest" });
}

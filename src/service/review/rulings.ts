import type { Person } from "../../coding/people.ts";
import { filterTerms, termsOf } from "../../coding/terms.ts";
import type { Store } from "../../store/store.ts";
import { pageWithoutWithheld, searchTerms } from "../bills/find-bills.ts";
import type { Paging } from "../paging.ts";

/** One bill stands for its twins. */
async function titlesWith(store: Store, person: Person, terms: readonly string[], paging: Paging) {
  const { bills, next_cursor } = await pageWithoutWithheld(store, person, terms, paging);
  const byCoding = new Map(bills.map((bill) => [bill.codings.findLast(({ in_force }) => in_force)?.id, bill]));
  return { bills: [...byCoding.values()], next_cursor };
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

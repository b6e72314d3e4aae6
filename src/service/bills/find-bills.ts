import { storedId } from "../../coding/bill-facts.ts";
import type { BillRecord } from "../../coding/bill-record.ts";
import type { Person } from "../../coding/people.ts";
import { type BillFilter, filterTerms } from "../../coding/terms.ts";
import { invalid, Refusal } from "../../errors/refusal.ts";
import { quoted } from "../../errors/wording.ts";
import { getOne } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { searchStems } from "../../text/title-index.ts";
import { CodeMatcher } from "../../topics/codebooks/code-matcher.ts";
import { type Paging, pageOf, pageOfViews } from "../paging.ts";
import { codebookOf } from "../project.ts";
import { viewsFor } from "./bill-view.ts";

/** The filters that say nothing of how a bill was or will be coded. */
const NEUTRAL_FILTERS = ["q", "congress", "measure"];

export interface BillSearch extends BillFilter {
  /** Words that the title must have, in any form. */
  readonly q?: string;
}

export async function findBill(store: Store, id: string, congress?: number): Promise<BillRecord> {
  const bill = await getOne(store.bills, storedId(id.trim(), congress));
  if (!bill) throw new Refusal("not_found", `There is no bill ${quoted(id)}.`);
  return bill;
}

/** In the order that they were first stored. */
export async function listBills(
  store: Store,
  person: Person,
  { limit, cursor, order, ...search }: BillSearch & Paging,
) {
  const isCoder = person.role === "coder";
  if (isCoder && (search.awaits !== undefined || search.audited !== undefined)) {
    throw new Refusal("forbidden", "A coder cannot pick out the bills that are checked.");
  }
  const [terms, paging] = [await searchTerms(store, search), { limit, cursor, order }];
  if (isCoder && Object.keys(search).some((name) => !NEUTRAL_FILTERS.includes(name))) {
    return pageWithoutWithheld(store, person, terms, paging);
  }
  const { values, next_cursor } = await pageOf(store.bills, terms, paging);
  return { bills: await viewsFor(store, person, values), next_cursor };
}

/** Merely being listed under a code, or leaving a gap in the list, would give a withheld bill away. */
export async function pageWithoutWithheld(store: Store, person: Person, terms: readonly string[], paging: Paging) {
  const { values, next_cursor } = await pageOfViews(store.bills, terms, paging, async (bills) =>
    (await viewsFor(store, person, bills)).map((view) => (view.withheld ? null : view)),
  );
  return { bills: values, next_cursor };
}

export async function searchTerms(store: Store, { q, ...filter }: BillSearch): Promise<string[]> {
  const stems = [...new Set(searchStems(q ?? ""))];
  if (q?.trim() && stems.length === 0) {
    throw invalid("q", 'words as common as "the" and "act" are not indexed. Add a more telling one.');
  }
  const { major, predicted_major } = filter;
  if (major === undefined && predicted_major === undefined) return [...stems, ...filterTerms(filter)];
  const matcher = new CodeMatcher(await codebookOf(store));
  const codes = {
    major: majorNamed(matcher, major, "major"),
    predicted_major: majorNamed(matcher, predicted_major, "predicted_major"),
  };
  return [...stems, ...filterTerms({ ...filter, ...codes })];
}

/** The code of a major that is given by its code or its name. */
export function majorNamed(matcher: CodeMatcher, text: string | undefined, field: string): string | undefined {
  const major = text === undefined ? undefined : matcher.major(text);
  if (text === undefined || major) return major?.code;
  throw invalid(field, `${quoted(text)} is no major topic in ${matcher.codebook.name}. GET /v1/codebook lists them.`);
}

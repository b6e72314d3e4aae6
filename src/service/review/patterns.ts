import type { BillRecord } from "../../coding/bill-record.ts";
import { describePattern, fits, type Pattern, patternTerms } from "../../coding/rules.ts";
import { invalid } from "../../errors/refusal.ts";
import { Counts } from "../../learn/counts.ts";
import { pagesOf, valuesOf } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { normalTitle } from "../../text/title-index.ts";
import { MAX_BATCH_BILLS } from "./batches.ts";

const MAX_BILLS_PREVIEWED = 50_000;
const EXAMPLES = 20;

export type PatternRequest = Partial<Pattern>;

export function patternOf({ begins_with, contains, measure = null }: PatternRequest): Pattern {
  const normal = (text: string | null | undefined) => normalTitle(text ?? "") || null;
  const pattern = { begins_with: normal(begins_with), contains: normal(contains), measure };
  if (patternTerms(pattern).length > 0) return pattern;
  throw invalid("pattern", 'give a kind of measure, or a word more telling than "to", "the" or "act".');
}

/** What a pattern matches now. The waiting titles are listed for an admin who would rather make a batch of them. */
export async function previewPattern(store: Store, request: PatternRequest) {
  const pattern = patternOf(request);
  const groups = {
    waiting: new Matches(MAX_BATCH_BILLS),
    accepted: new Matches(EXAMPLES),
    by_people: new Matches(EXAMPLES),
  };
  let seen = 0;
  for await (const page of pagesOf(store.bills, patternTerms(pattern), { newestFirst: true })) {
    for (const bill of valuesOf(page).filter(({ bill_id, title }) => fits(pattern, bill_id, normalTitle(title)))) {
      groups[bill.decided_by ? "by_people" : bill.status === "review" ? "waiting" : "accepted"].add(bill);
    }
    seen += page.length;
    if (seen >= MAX_BILLS_PREVIEWED) break;
  }
  return {
    description: describePattern(pattern),
    complete: seen < MAX_BILLS_PREVIEWED,
    waiting: groups.waiting.view(),
    accepted: groups.accepted.view(),
    by_people: groups.by_people.view(),
  };
}

class Matches {
  readonly #listed: number;
  readonly #majors = new Counts<string | null>();
  readonly #titles = new Map<string, { bill_id: string; title: string; major: string | null }>();
  #bills = 0;

  constructor(listed: number) {
    this.#listed = listed;
  }

  add({ bill_id, title, title_key, status, major: given, prediction }: BillRecord): void {
    const major = status === "review" ? prediction.predicted_major : given;
    this.#bills++;
    this.#majors.add(major);
    if (this.#titles.size < this.#listed) this.#titles.set(title_key, { bill_id, title, major });
  }

  view() {
    const majors = this.#majors.commonestFirst().map(([major, bills]) => ({ major, bills }));
    return { bills: this.#bills, majors, titles: [...this.#titles.values()] };
  }
}

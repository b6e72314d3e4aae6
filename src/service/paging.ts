import { setImmediate } from "node:timers/promises";
import { valuesOf } from "../store/documents.ts";
import type { Collection } from "../store/store.ts";

export interface Paging {
  readonly limit: number;
  /** The `next_cursor` of the page before. */
  readonly cursor?: string;
  readonly order?: "oldest" | "newest";
}

/** Read beyond what is still needed, once some documents have been passed over. */
const SPARE = 20;
const MAX_PASSED_OVER = 5000;

/** A cursor is a position, so documents that come or change between pages never cause a skip or a repeat. */
export function pageOf<T>(collection: Collection<T>, terms: readonly string[], paging: Paging) {
  return pageOfViews(collection, terms, paging, async (values) => values);
}

/** The same, of what `viewsOf` makes of each document. One that it makes null is passed over, and leaves no gap. */
export async function pageOfViews<T, View>(
  collection: Collection<T>,
  terms: readonly string[],
  { limit, cursor, order }: Paging,
  viewsOf: (values: T[]) => Promise<(View | null)[]>,
): Promise<{ values: View[]; next_cursor: string | null }> {
  const shown: { view: View; position: number }[] = [];
  const pageUpTo = (position: number | null) => ({
    values: shown.slice(0, limit).map(({ view }) => view),
    next_cursor: position === null ? null : String(position),
  });
  let after = cursor === undefined ? undefined : Number(cursor);
  for (let seen = 0; ; await setImmediate()) {
    const wanted = limit + 1 - shown.length + (seen > 0 ? SPARE : 0);
    const found = await collection.find({ terms, after, newestFirst: order === "newest", limit: wanted });
    for (const [at, view] of (await viewsOf(valuesOf(found))).entries()) {
      if (view !== null) shown.push({ view, position: found[at].position });
    }
    if (shown.length > limit) return pageUpTo(shown[limit - 1].position);
    if (found.length < wanted) return pageUpTo(null);
    after = found[wanted - 1].position;
    seen += wanted;
    if (seen >= MAX_PASSED_OVER) return pageUpTo(after);
  }
}

import { valuesOf } from "../store/documents.ts";
import type { Collection } from "../store/store.ts";

export interface Paging {
  readonly limit: number;
  /** The `next_cursor` of the page before. */
  readonly cursor?: string;
  readonly order?: "oldest" | "newest";
}

/** A cursor is a position, so documents that come or change between pages never cause a skip or a repeat. */
export async function pageOf<T>(collection: Collection<T>, terms: readonly string[], { limit, cursor, order }: Paging) {
  const after = cursor === undefined ? undefined : Number(cursor);
  const found = await collection.find({ terms, after, newestFirst: order === "newest", limit: limit + 1 });
  const page = found.slice(0, limit);
  return { values: valuesOf(page), next_cursor: found.length > limit ? String(page[limit - 1].position) : null };
}

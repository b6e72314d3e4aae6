import type { Person } from "../../coding/people.ts";
import { filterTerms } from "../../coding/terms.ts";
import { removeWhere } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { viewsFor } from "../bills/bill-view.ts";
import { type Paging, pageOf } from "../paging.ts";

const MAX_TWINS_LISTED = 20;

/** Surest first. A title drops out once all its bills have been coded again. */
export async function listMiscoded(store: Store, person: Person, paging: Paging) {
  const { values, next_cursor } = await pageOf(store.suspects, [], paging);
  const suspects = [];
  for (const { title_key, kind, model, bills: listed } of values) {
    const stored = await store.bills.get(listed.map(({ bill_id }) => bill_id));
    const open = stored.flatMap((bill, at) =>
      bill && bill.value.decided_by === listed[at].decided_by ? [bill.value] : [],
    );
    if (open.length === 0) await removeWhere(store.suspects, filterTerms({ title_key }));
    else {
      const differing = open.toSorted((a, b) => Number(a.major === open[0].major) - Number(b.major === open[0].major));
      const shown = [...new Set([open[0], ...differing])].slice(0, MAX_TWINS_LISTED);
      suspects.push({
        kind,
        model,
        bill_ids: open.map(({ bill_id }) => bill_id),
        bills: await viewsFor(store, person, shown),
      });
    }
  }
  return { suspects, next_cursor };
}

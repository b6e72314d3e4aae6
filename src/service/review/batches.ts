import { setImmediate } from "node:timers/promises";
import type { Person } from "../../coding/people.ts";
import { filterTerms } from "../../coding/terms.ts";
import { unfamiliarGroups, type WaitingTitle } from "../../coding/unfamiliar.ts";
import { pagesOf, valuesOf } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { phrasesOf } from "../../topics/scope/scope.ts";
import { findBill } from "../bills/find-bills.ts";
import type { Context } from "../context.ts";
import { addCoding, type VerdictRequest, verdictOf } from "./codings.ts";

export const MAX_BATCH_BILLS = 500;
/** About what one Congress sends to review. */
const TITLES_EXAMINED = 6000;

/** What the newest waiting titles have in common that the live model has not seen. */
export async function findBatches({ store, live }: Context) {
  const titles = new Map<string, WaitingTitle>();
  for await (const page of pagesOf(store.bills, filterTerms({ awaits: "review" }), { newestFirst: true })) {
    for (const { title_key, bill_id, title, prediction } of valuesOf(page)) {
      titles.set(title_key, { bill_id, title, reason: prediction.reason });
    }
    if (titles.size >= TITLES_EXAMINED) break;
  }
  const vocabulary = (await live.current()).model?.parameters.ensemble.vocabulary;
  const groups = unfamiliarGroups([...titles.values()], vocabulary ? phrasesOf(vocabulary) : () => false);
  return { titles_examined: titles.size, groups };
}

/** Gives many bills one code, as the person's own. Those that someone has coded are left, unless `replace` is set. */
export async function codeBatch(
  store: Store,
  person: Person,
  request: VerdictRequest & { bill_ids: string[]; replace?: boolean },
) {
  const { bill_ids, replace, ...verdict } = request;
  await verdictOf(store, verdict);
  const chosen = [];
  for (const id of new Set(bill_ids)) chosen.push(await findBill(store, id));
  const open = chosen.filter(({ decided_by }) => replace || decided_by === null);
  let coded = 0;
  for (const { bill_id, title_key } of open) {
    await setImmediate();
    const bill = await findBill(store, bill_id);
    if (bill.title_key !== title_key) continue;
    // By now a twin may have brought it this code, or a coder another.
    if (replace || bill.decided_by === null) await addCoding(store, person, bill, verdict);
    if (replace || bill.decided_by === null || bill.codings.at(-1)?.coder === person.name) coded++;
  }
  return { coded, left: chosen.length - coded };
}

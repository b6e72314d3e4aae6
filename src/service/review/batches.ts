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
const CHARACTERS_EXAMINED = 400;

/** What the newest waiting titles have in common that the live model has not seen. */
export async function findBatches({ store, live }: Context) {
  const titles = new Map<string, WaitingTitle>();
  for await (const page of pagesOf(store.bills, filterTerms({ awaits: "review" }), { newestFirst: true })) {
    for (const { title_key, bill_id, title, prediction } of valuesOf(page)) {
      titles.set(title_key, { bill_id, title: title.slice(0, CHARACTERS_EXAMINED), reason: prediction.reason });
    }
    if (titles.size >= TITLES_EXAMINED) break;
  }
  const vocabulary = (await live.current()).model?.parameters.ensemble.vocabulary;
  // With no model every word is new, and what most titles share says nothing of their topic.
  const groups = vocabulary ? unfamiliarGroups([...titles.values()], phrasesOf(vocabulary)) : [];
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
  const byTitle = new Map<string, string[]>();
  for (const id of new Set(bill_ids)) {
    const { title_key, bill_id } = await findBill(store, id);
    byTitle.getOrInsert(title_key, []).push(bill_id);
  }
  let coded = 0;
  for (const [title_key, ids] of byTitle) {
    await setImmediate();
    // Read again, as a coder may have been quicker.
    const bills = (await store.bills.get(ids)).flatMap((stored) => stored?.value ?? []);
    const [first, ...twins] = bills.filter(
      (bill) => bill.title_key === title_key && (replace || bill.decided_by === null),
    );
    if (!first) continue;
    await addCoding(store, person, first, { ...verdict, from_queue: false, also: twins.map(({ bill_id }) => bill_id) });
    coded += 1 + twins.length;
  }
  return { coded, left: new Set(bill_ids).size - coded };
}

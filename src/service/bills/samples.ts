import type { Person } from "../../coding/people.ts";
import { filterTerms } from "../../coding/terms.ts";
import { readBills } from "../../formats/bills/read-bills.ts";
import { update, updateMany } from "../../store/documents.ts";
import type { Context } from "../context.ts";
import { postBills } from "./post-bills.ts";

/** Spread over the file, so that removing a few samples does not hide the rest. */
const SAMPLE_IDS = Array.from({ length: 20 }, (_, at) => `sample-${String(1 + 21 * at).padStart(3, "0")}`);

/** Their codes were given by a model, so they come without them. */
async function samples({ sampleTitles }: Context) {
  const bills = await readBills([sampleTitles], { coded: false, warn: () => {} });
  return bills.map(({ bill_id, title }) => ({ bill_id: bill_id as string, title }));
}

export async function loadSamples(context: Context, person: Person): Promise<number> {
  return (await postBills(context, await samples(context), person)).added;
}

/** The titles are invented, so the codings that they got while people tried things out go with them. */
export async function removeSamples(context: Context): Promise<number> {
  const { store } = context;
  const invented = await samples(context);
  const ids = invented.map(({ bill_id }) => bill_id);
  const updates = await updateMany(store.bills, ids, (bill, at) =>
    bill?.title === invented[at].title ? undefined : bill,
  );
  const removed = updates.flatMap(({ before, after }) => (before && !after ? [before] : []));
  for (const { title_key } of removed) {
    if ((await store.bills.count(filterTerms({ title_key }))) === 0)
      await update(store.tasks, title_key, () => undefined);
  }
  return removed.length;
}

export async function hasSamples(context: Context): Promise<boolean> {
  return (await context.store.bills.get(SAMPLE_IDS)).some(Boolean);
}

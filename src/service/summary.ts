import { setImmediate } from "node:timers/promises";
import { SOURCES, STATUSES } from "../coding/bill-record.ts";
import { LANES } from "../coding/coding.ts";
import { termsOf } from "../coding/terms.ts";
import { sumOf } from "../learn/arrays.ts";
import type { Collection, Store } from "../store/store.ts";
import { codebookOf } from "./project.ts";

export async function countsBy<Value extends string>(
  collection: Pick<Collection<unknown>, "count">,
  facet: string,
  values: readonly Value[],
): Promise<Record<Value, number>> {
  const counts: [Value, number][] = [];
  for (const value of values) {
    counts.push([value, await collection.count(termsOf({ [facet]: value }))]);
    await setImmediate();
  }
  return Object.fromEntries(counts) as Record<Value, number>;
}

export async function billCounts({ bills }: Store) {
  const by_status = await countsBy(bills, "status", STATUSES);
  return {
    bills: sumOf(Object.values(by_status)),
    by_status,
    by_source: await countsBy(bills, "source", SOURCES),
    awaiting: await countsBy(bills, "awaits", LANES),
    title_changed: await bills.count(termsOf({ title_changed: true })),
  };
}

/** How many bills stand under each major. Machine codes are counted as they are, errors and all. */
export async function topicMix(store: Store, { congress }: { congress?: number }) {
  const topics = [];
  for (const { code: major, name } of (await codebookOf(store)).majors) {
    const bills = await store.bills.count(termsOf({ major, congress }));
    const by_machine = await store.bills.count(termsOf({ machine_major: major, congress }));
    topics.push({ major, name, bills, by_machine });
    await setImmediate();
  }
  return { topics };
}

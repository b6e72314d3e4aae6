import { SOURCES, STATUSES } from "../coding/bill-record.ts";
import { LANES } from "../coding/coding.ts";
import { termsOf } from "../coding/terms.ts";
import type { Collection, Store } from "../store/store.ts";

export async function countsBy<Value extends string>(
  collection: Pick<Collection<unknown>, "count">,
  facet: string,
  values: readonly Value[],
): Promise<Record<Value, number>> {
  const counts: [Value, number][] = [];
  for (const value of values) counts.push([value, await collection.count(termsOf({ [facet]: value }))]);
  return Object.fromEntries(counts) as Record<Value, number>;
}

export async function billCounts({ bills }: Store) {
  const by_status = await countsBy(bills, "status", STATUSES);
  return {
    bills: Object.values<number>(by_status).reduce((sum, count) => sum + count),
    by_status,
    by_source: await countsBy(bills, "source", SOURCES),
    awaiting: await countsBy(bills, "awaits", LANES),
    title_changed: await bills.count(termsOf({ title_changed: true })),
  };
}

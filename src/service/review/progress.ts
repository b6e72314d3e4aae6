import { LANES } from "../../coding/coding.ts";
import type { Person } from "../../coding/people.ts";
import { termsOf } from "../../coding/terms.ts";
import { sumOf } from "../../learn/arrays.ts";
import type { Store } from "../../store/store.ts";
import { inMinutes } from "../context.ts";
import { countsBy } from "../summary.ts";

/** How many titles a person has coded. Days are those of UTC. */
export async function titlesCoded({ tasks }: Store, coder: string) {
  const days = Array.from({ length: 7 }, (_, ago) => `${inMinutes(-ago * 24 * 60).slice(0, 10)} ${coder}`);
  const byDay = Object.values<number>(await countsBy(tasks, "day", days));
  return { total: await tasks.count(termsOf({ coder })), last_7_days: sumOf(byDay) };
}

export async function progressOf(store: Store, { name }: Person) {
  const waiting = Object.values<number>(await countsBy(store.bills, "awaits", LANES));
  return { ...(await titlesCoded(store, name)), waiting: sumOf(waiting) };
}

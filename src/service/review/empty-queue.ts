import type { Obstacle } from "../../coding/task.ts";
import type { Store } from "../../store/store.ts";
import { hasBills } from "../project.ts";

export const EMPTY_REASONS = {
  no_bills: "There are no bills yet. An admin can import some.",
  skipped: "Only bills that you skipped are left.",
  leased: "The bills that are left are with other coders just now.",
  filtered: "No waiting bill matches the filter.",
  own_coding: "The bills that are left need a second coder, and you were the first.",
  all_done: "No bill is waiting for a coder.",
};

export async function whyEmpty(
  store: Store,
  met: ReadonlySet<Obstacle>,
  filter: { congress?: number; major?: string },
) {
  const applies = {
    no_bills: !(await hasBills(store)),
    skipped: met.has("skipped"),
    leased: met.has("leased"),
    filtered: filter.congress !== undefined || filter.major !== undefined,
    own_coding: met.has("own_coding"),
    all_done: true,
  };
  const reasons = Object.keys(EMPTY_REASONS) as (keyof typeof EMPTY_REASONS)[];
  const reason = reasons.find((name) => applies[name]) ?? "all_done";
  return { reason, detail: EMPTY_REASONS[reason] };
}

import { once } from "node:events";
import type { FoldHelp } from "../../topics/training/cross-check.ts";
import { spareThreads, startThread } from "./entries.ts";

/** Fewer bills are done before a thread has warmed up, and with more, a copy for each would take gigabytes. */
const BILLS = { least: 5000, most: 500_000 };

/** Adapting gets none, as its folds are quicker than a copy of the base model. */
export const foldHelp: FoldHelp = async (bills, counter) => {
  const { unsettled, recipe } = bills;
  if (recipe.base || unsettled.length < BILLS.least || unsettled.length > BILLS.most) return [];
  const threads = Array.from({ length: spareThreads() }, () =>
    once(startThread("folds", { workerData: { bills, counter } }), "message"),
  );
  return (await Promise.all(threads)).flatMap(([results]) => results);
};

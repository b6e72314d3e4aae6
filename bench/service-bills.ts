import { loadTopicModel } from "../src/app/index.ts";
import { distinctTitles, recentBills, shuffled } from "./data.ts";

export const BILLS = 500_000;
const A_CONGRESS = 20_000;
export const COLUMNS = ["bill_id", "title", "major", "minor", "codebook", "committees", "policy_area"] as const;

/** Enough to fill a store, and one more Congress. */
export async function serviceBills() {
  const recent = await recentBills();
  const titles = shuffled(distinctTitles([...new Set(recent.map(({ title }) => title))], BILLS + A_CONGRESS), 1);
  // Every tenth bill has a code. It is the shipped model's, which will do for timing.
  const model = await loadTopicModel();
  return titles.map((title, at) => {
    const { committees, policy_area } = recent[at % recent.length];
    const [guess] = at % 10 === 0 ? model.classify([title]) : [];
    const codes = { major: guess?.predicted_major ?? null, minor: guess?.predicted_minor, codebook: "pap-2014" };
    const bill_id = `${94 + Math.floor(at / A_CONGRESS)}-${at % 3 === 0 ? "S" : "HR"}-${1 + (at % A_CONGRESS)}`;
    return { bill_id, title, committees, policy_area, ...codes };
  });
}

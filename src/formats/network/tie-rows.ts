import type { Tie } from "../../network/graph/ties.ts";

export const TIE_COLUMNS = [
  "cosponsor_id",
  "sponsor_id",
  "count",
  "weight",
  "first_date",
  "last_date",
  "topics",
] as const;

export type TieRow = Omit<Tie, "topics"> & { readonly topics: string | null };

/** Topics become `3=5|16=2`. With colons, a spreadsheet would take one topic for a time of day. */
export function tieRow(tie: Tie): TieRow {
  return { ...tie, topics: tie.topics.map(({ code, count }) => `${code}=${count}`).join("|") || null };
}

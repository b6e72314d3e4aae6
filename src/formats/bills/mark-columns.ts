import type { MarkedBill } from "../../topics/evaluation/mark-bills.ts";
import { pluralityOf } from "../../topics/evaluation/marks.ts";
import type { Cell } from "../tables/table.ts";

/** One evaluated bill as a row. All its majors are in the codebook that it was scored in. */
export function markRow(marked: MarkedBill): Record<string, Cell> {
  const { bill, truth, predicted, votes, right, confidence, agreement, decision, reason } = marked;
  const plurality_major = pluralityOf(marked);
  return {
    bill_id: bill.bill_id ?? null,
    title: bill.title,
    major: truth.major,
    predicted_major: predicted,
    right,
    confidence,
    agreement,
    decision,
    reason,
    ...Object.fromEntries(Object.entries(votes).map(([name, vote]) => [`vote_${name}`, vote])),
    plurality_major,
    plurality_right: plurality_major === truth.major,
    title_seen: marked.seen,
  };
}

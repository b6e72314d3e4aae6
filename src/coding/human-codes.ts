import type { HumanCode } from "../topics/retraining/outcome.ts";
import { type BillRecord, codedTitle } from "./bill-record.ts";
import { inForce } from "./coding.ts";

/** What a bill teaches: a person's code for the title that they saw. No machine code gets past here. */
export function humanCodeOf(bill: BillRecord, projectCodebook: string): HumanCode | null {
  if (bill.status !== "coded" || bill.decided_by === null) return null;
  // By the first coding, or every audit that went to a ruling would drop out, and those are the model's mistakes.
  const { suggestion, purpose } = inForce(bill.codings)[0];
  const blind = suggestion === null;
  const { bill_id, congress, committees, policy_area, major, minor } = bill;
  return {
    bill_id,
    title: codedTitle(bill),
    congress,
    committees,
    policy_area,
    major,
    minor,
    codebook: bill.codebook ?? projectCodebook,
    blind,
    // A review is blind only when there was no model to sort the queue.
    picked: !(blind && (purpose === "import" || purpose === "review")),
  };
}

import type { BillRecord } from "./bill-record.ts";
import { inForce } from "./coding.ts";
import { isUndoable } from "./undo.ts";

/** What a blind coding must not see: all but the title, or only what other people said. */
export type Veil = "machine" | "people";

/** A check stays blind while it can still be undone, or its coder could look and then change their answer. */
export function veilFor(coder: string, bill: BillRecord, now: string): Veil | null {
  if (bill.awaits === "audit") return "machine";
  const codings = inForce(bill.codings);
  if (bill.awaits === "second") return codings.some((coding) => coding.coder === coder) ? null : "people";
  const latest = codings.at(-1);
  if (latest?.coder !== coder || !isUndoable(latest, now)) return null;
  return latest.purpose === "audit" ? "machine" : latest.purpose === "second" ? "people" : null;
}

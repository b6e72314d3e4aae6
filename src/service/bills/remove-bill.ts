import { Refusal } from "../../errors/refusal.ts";
import { update } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { findBill } from "./find-bills.ts";

/** For a bill that was stored by mistake. People's work is never removed. */
export async function removeBill(store: Store, id: string): Promise<void> {
  await update(store.bills, (await findBill(store, id)).bill_id, (bill) => {
    if (bill && bill.codings.length > 0) throw new Refusal("conflict", "This bill has codings, so it stays.");
    return undefined;
  });
}

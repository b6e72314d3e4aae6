import { randomUUID } from "node:crypto";
import { newBill, type Routing, withFacts } from "../../coding/arrival.ts";
import type { BillFacts, BillRecord, MachineCode } from "../../coding/bill-record.ts";
import { type ImportedCode, type Importing, withImportedCode } from "../../coding/imported-code.ts";
import { withTask } from "../../coding/task.ts";
import { type Updated, updateMany } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { titleKey } from "../../text/title-index.ts";
import { now } from "../context.ts";

export const EFFECTS = ["added", "retitled", "updated", "unchanged"] as const;
export type Effect = (typeof EFFECTS)[number];

export interface Arrival {
  readonly facts: BillFacts;
  readonly code?: ImportedCode;
  /** The prediction that an export gives, which a new bill keeps. */
  readonly machine?: MachineCode;
}

export interface Received {
  readonly bill: BillRecord;
  readonly effect: Effect;
  /** Whether its code was left out for contradicting a person's. */
  readonly conflicts: boolean;
}

export interface ReceiveOptions extends Pick<Importing, "importer" | "overwrite"> {
  readonly dryRun: boolean;
}

/** Stores a batch of bills with distinct ids, in one write. The same batch again changes nothing. */
export async function receive(
  store: Store,
  routing: Routing,
  arrivals: readonly Arrival[],
  { importer, overwrite, dryRun }: ReceiveOptions,
): Promise<Received[]> {
  const time = now();
  const keys = arrivals.map(({ facts }) => titleKey(facts.title));
  const tasks = await store.tasks.get(keys);
  const conflicts = arrivals.map(() => false);

  function arrived(before: BillRecord | undefined, index: number): BillRecord {
    const { facts, code, machine } = arrivals[index];
    const bill = before
      ? withFacts(before, facts, routing, time)
      : newBill(facts, keys[index], machine ? { sampling: routing.sampling, classify: () => machine } : routing, time);
    if (!code) return bill.title_key === before?.title_key ? bill : withTask(bill, tasks[index]?.value);
    const coded = withImportedCode(bill, code, { id: randomUUID(), importer, overwrite, now: time });
    conflicts[index] = coded === null;
    return coded ?? bill;
  }

  const bills = dryRun ? withoutWrites(store.bills) : store.bills;
  const ids = arrivals.map(({ facts }) => facts.bill_id);
  return (await updateMany(bills, ids, arrived)).map((change, index) => ({
    bill: change.after as BillRecord,
    effect: effectOf(change),
    conflicts: conflicts[index],
  }));
}

function withoutWrites(bills: Store["bills"]): Pick<Store["bills"], "get" | "swap"> {
  return { get: (ids) => bills.get(ids), swap: async (changes) => changes.map(() => true) };
}

function effectOf({ before, after }: Updated<BillRecord>): Effect {
  if (!before) return "added";
  if (before === after) return "unchanged";
  return before.title_key === after?.title_key ? "updated" : "retitled";
}

export function noEffects(): Record<Effect, number> {
  return { added: 0, retitled: 0, updated: 0, unchanged: 0 };
}

import { randomUUID } from "node:crypto";
import { asLateTwin, newBill, type Routing, withFacts } from "../../coding/arrival.ts";
import type { BillFacts, BillRecord, MachineCode, RuleCode, Source } from "../../coding/bill-record.ts";
import { agree } from "../../coding/coding.ts";
import { NOT_DRAWN } from "../../coding/draws.ts";
import { type ImportedCode, type Importing, withImportedCode } from "../../coding/imported-code.ts";
import { type Updated, updateMany, withoutWrites } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { titleKey } from "../../text/title-index.ts";
import { now } from "../context.ts";

export const EFFECTS = ["added", "retitled", "updated", "unchanged"] as const;
export type Effect = (typeof EFFECTS)[number];

export interface Arrival {
  readonly facts: BillFacts;
  readonly code?: ImportedCode;
  /** The prediction that an export gives, which a new bill keeps. */
  readonly machine?: Omit<MachineCode, "rule">;
  /** The same for a rule's code. */
  readonly rule?: RuleCode;
  /** A code that the row says no person gave, and that nothing in the row bears out. */
  readonly claimed?: { readonly source: Source; readonly major: string; readonly minor: string | null };
  /** Whether the row is from an export, with its title as it was. */
  readonly isExported?: boolean;
}

export interface Received {
  readonly bill: BillRecord;
  readonly effect: Effect;
  /** Whether its code was left out for contradicting the stored one, or took the place of a person's. */
  readonly conflicts: boolean;
  readonly replaces: boolean;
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
    const { facts, code, claimed, isExported } = arrivals[index];
    // An export from before a title changed does not change it back.
    const isOutdated = isExported && before?.earlier_titles.some(({ title_key }) => title_key === keys[index]);
    const bill = before
      ? withFacts(before, isOutdated ? { ...facts, title: before.title } : facts, routing, time)
      : newBill(facts, keys[index], asExported(routing, arrivals[index]), time);
    const isFresh = bill.title_key !== before?.title_key && bill.decided_by === null;
    if (code) {
      // A bill that comes with its code was never accepted on the machine's word, so it is not audited.
      const undrawn = isFresh ? { ...bill, ...NOT_DRAWN } : bill;
      const coded = withImportedCode(undrawn, code, { id: randomUUID(), importer, overwrite, now: time });
      conflicts[index] = coded === null;
      return coded ?? bill;
    }
    conflicts[index] = claimed?.source === bill.source && !agree(claimed, bill);
    return isFresh ? asLateTwin(bill, tasks[index]?.value) : bill;
  }

  const bills = dryRun ? withoutWrites(store.bills) : store.bills;
  const ids = arrivals.map(({ facts }) => facts.bill_id);
  return (await updateMany(bills, ids, arrived)).map((change, index) => {
    const [before, bill] = [change.before, change.after as BillRecord];
    const replaces =
      Boolean(before?.decided_by) && before?.decided_by !== bill.decided_by && !agree(before as BillRecord, bill);
    return { bill, effect: effectOf(change), conflicts: conflicts[index], replaces: overwrite && replaces };
  });
}

function asExported(routing: Routing, { machine, rule }: Arrival): Routing {
  if (!machine && !rule) return routing;
  const classify = (facts: BillFacts) => {
    const own = routing.classify(facts);
    return { ...own, ...machine, rule: own.rule ?? rule ?? null };
  };
  return { sampling: routing.sampling, classify };
}

function effectOf({ before, after }: Updated<BillRecord>): Effect {
  if (!before) return "added";
  if (before === after) return "unchanged";
  return before.title_key === after?.title_key ? "updated" : "retitled";
}

export function noEffects(): Record<Effect, number> {
  return { added: 0, retitled: 0, updated: 0, unchanged: 0 };
}

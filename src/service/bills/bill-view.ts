import type { BillRecord } from "../../coding/bill-record.ts";
import { type Veil, veilFor } from "../../coding/blindness.ts";
import { type CodeNamer, codeNamer } from "../../coding/code-names.ts";
import { type Coding, inForce } from "../../coding/coding.ts";
import type { Person } from "../../coding/people.ts";
import { withStanding } from "../../coding/standing.ts";
import { filterTerms } from "../../coding/terms.ts";
import type { Store } from "../../store/store.ts";
import { billUrl } from "../../topics/bill-id.ts";
import { unlabelled } from "../../topics/prediction.ts";
import { now } from "../context.ts";
import { codebookOf } from "../project.ts";

export type BillView = ReturnType<typeof viewOf>;

/** Bills as a person may see them. Every route that shows a bill to a coder goes through here. */
export async function viewsFor(store: Store, person: Person, bills: readonly BillRecord[]): Promise<BillView[]> {
  const namer = codeNamer(await codebookOf(store));
  const veils = person.role === "coder" ? await veilsOver(store, person.name, bills) : new Map<string, Veil>();
  return bills.map((bill) => viewOf(bill, veils.get(bill.title_key) ?? null, person, namer));
}

/** A bill as it is handed over for coding. A check is blind for an admin too. */
export async function viewForCoding(store: Store, person: Person, bill: BillRecord): Promise<BillView> {
  const veil = (await veilsOver(store, person.name, [bill])).get(bill.title_key) ?? null;
  return viewOf(bill, veil, person, codeNamer(await codebookOf(store)));
}

/** By title, since a twin would give the answer away. */
async function veilsOver(store: Store, coder: string, bills: readonly BillRecord[]): Promise<Map<string, Veil>> {
  const veils = new Map<string, Veil>();
  const time = now();
  for (const [title_key, twins] of Map.groupBy(bills, (bill) => bill.title_key)) {
    for (const filter of [{ awaits: "audit" }, { awaits: "second" }, { coder }] as const) {
      const [twin] = await store.bills.find({ terms: filterTerms({ title_key, ...filter }), limit: 1 });
      if (twin) twins.push(twin.value);
    }
    const found = twins.map((bill) => veilFor(coder, bill, time));
    const veil = found.includes("machine") ? "machine" : found.find(Boolean);
    if (veil) veils.set(title_key, veil);
  }
  return veils;
}

/** The bill as it would stand if it had gone to review and only this person had coded it. */
function behindVeil(bill: BillRecord, { name }: Person): BillRecord {
  const codings = bill.codings.filter(({ coder }) => coder === name);
  return withStanding({ ...bill, codings, rule: null, audited_major: null, prediction: unlabelled("no_model") });
}

function viewOf(stored: BillRecord, veil: Veil | null, person: Person, namer: CodeNamer) {
  const bill = veil ? behindVeil(stored, person) : stored;
  const { bill_id, title, congress, committees, policy_area, status, source, title_changed, created_at } = bill;
  const standing = new Set(inForce(bill.codings));
  const isCoder = person.role === "coder";
  return {
    bill_id,
    title,
    congress,
    year: bill.year ?? null,
    committees,
    policy_area,
    status,
    ...namer(bill),
    source,
    rule: source === "rule" && bill.rule ? { id: bill.rule.id, description: bill.rule.description } : null,
    url: billUrl(bill_id),
    title_changed,
    prediction: veil === "machine" ? null : stored.prediction,
    model_version: bill.model_version,
    withheld: veil !== null,
    // Coders work alike on all bills only if they cannot tell which ones are checked.
    awaits: isCoder ? null : stored.awaits,
    audit_chance: isCoder ? null : stored.audit_chance,
    audited: isCoder ? null : stored.audited_major !== null,
    codings: bill.codings.map((coding) => codingView(coding, standing.has(coding), isCoder)),
    earlier_titles: bill.earlier_titles.map((earlier) => ({ title: earlier.title, until: earlier.until })),
    created_at,
  };
}

function codingView(coding: Coding, in_force: boolean, isCoder: boolean) {
  const { id, action, major, minor, note, coder, at, source, purpose, suggestion, bill_id } = coding;
  return {
    id,
    action,
    major,
    minor,
    note,
    coder,
    at,
    source,
    purpose: isCoder && purpose === "second" ? ("review" as const) : purpose,
    suggestion,
    made_on: bill_id,
    apart: coding.apart ?? false,
    undoes: coding.undoes ?? null,
    in_force,
  };
}

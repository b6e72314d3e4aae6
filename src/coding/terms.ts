import { searchStems } from "../text/title-index.ts";
import { measureOf } from "../topics/bill-id.ts";
import { type BillRecord, decidingCoding, type Source, type Status } from "./bill-record.ts";
import { inForce, type Lane } from "./coding.ts";
import { bandTermOf, checkOf } from "./evidence.ts";

/** The ways to pick bills out. A bill must meet all that are given. */
export interface BillFilter {
  readonly status?: Status;
  readonly source?: Source;
  readonly congress?: number;
  readonly measure?: string;
  readonly major?: string;
  readonly minor?: string;
  readonly predicted_major?: string;
  readonly reason?: string;
  readonly model_version?: string;
  readonly title_changed?: boolean;
  readonly awaits?: Lane;
  readonly audited?: boolean;
  readonly coder?: string;
  readonly title_key?: string;
  readonly rule?: string;
  /** Coded by a person, and not by a rule. */
  readonly by_person?: true;
  /** Its prediction has been put to the test. */
  readonly checked?: true;
  /** Audited in its turn. */
  readonly audit_done?: true;
}

type Facets = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** Index terms for the named values that are there. No stem has a colon, so none can pass for one of these. */
export function termsOf(facets: Facets): string[] {
  const terms: string[] = [];
  for (const name in facets) {
    const value = facets[name];
    if (value !== null && value !== undefined) terms.push(`${name}:${value}`);
  }
  return terms;
}

export function filterTerms(filter: BillFilter): string[] {
  return termsOf({ ...filter });
}

export function billTerms(bill: BillRecord): string[] {
  const check = checkOf(bill);
  const terms = termsOf({
    status: bill.status,
    source: bill.source,
    congress: bill.congress,
    measure: measureOf(bill.bill_id),
    major: bill.major,
    minor: bill.minor,
    predicted_major: bill.prediction.predicted_major,
    reason: bill.prediction.reason,
    model_version: bill.model_version,
    title_changed: bill.title_changed,
    awaits: bill.awaits,
    audited: bill.audited_major !== null,
    title_key: bill.title_key,
    rule: bill.rule?.id,
    by_person: (bill.status === "coded" && bill.decided_by !== null) || null,
    checked: check && true,
    audit_done: check?.outOfTurn === false || null,
    band: bandTermOf(bill, check),
    machine_major: bill.source === "machine" ? bill.major : null,
  } satisfies { [Name in Exclude<keyof BillFilter, "coder"> | "band" | "machine_major"]: unknown });
  for (const { coder } of inForce(bill.codings)) terms.push(...termsOf({ coder }));
  const stems = searchStems(bill.title);
  const ruled = bill.source === "adjudicated" ? [...stems, ...searchStems(decidingCoding(bill)?.note ?? "")] : [];
  return terms.concat(stems, ...ruled.map((ruling) => termsOf({ ruling })));
}

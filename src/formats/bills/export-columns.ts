import { type BillRecord, codedTitle, decidingCoding } from "../../coding/bill-record.ts";
import type { CodeNamer } from "../../coding/code-names.ts";
import { inForce } from "../../coding/coding.ts";
import type { Cell } from "../tables/table.ts";
import { PREDICTION_COLUMNS } from "./prediction-columns.ts";

const BILL_COLUMNS = `bill_id congress year title status major major_name minor minor_name codebook source
  coded_by coded_at blind note title_changed coded_title committees policy_area title_key model_version audit_chance audited_major`;

export const EXPORT_COLUMNS = [...BILL_COLUMNS.split(/\s+/), ...PREDICTION_COLUMNS];

export function exportCells(bill: BillRecord, namer: CodeNamer): Cell[] {
  const { major, major_name, minor, minor_name, codebook } = namer(bill);
  const coding = decidingCoding(bill);
  return [
    bill.bill_id,
    bill.congress,
    bill.year ?? null,
    bill.title,
    bill.status,
    major,
    major_name,
    minor,
    minor_name,
    codebook,
    bill.source,
    coding?.coder ?? null,
    coding?.at ?? null,
    coding ? inForce(bill.codings)[0].suggestion === null : null,
    (coding ? coding.note : bill.rule?.description) ?? null,
    bill.title_changed,
    bill.title_changed ? codedTitle(bill) : null,
    bill.committees,
    bill.policy_area,
    bill.title_key,
    bill.model_version,
    bill.audit_chance,
    bill.audited_major,
    ...Object.values(bill.prediction),
  ];
}

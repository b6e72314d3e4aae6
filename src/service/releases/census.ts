import { type BillRecord, SOURCES } from "../../coding/bill-record.ts";
import { inForce } from "../../coding/coding.ts";
import { checkOf } from "../../coding/evidence.ts";
import { Counts } from "../../learn/counts.ts";
import type { Release } from "../../store/records.ts";

export const isUncoded = ({ status }: BillRecord) => status === "review" || status === "disputed";

export class Census {
  readonly #counts = {
    bills: 0,
    uncoded: 0,
    not_codable: 0,
    in_other_codebook: 0,
    recoded: 0,
    unsampled: 0,
    sighted: 0,
    suggested: 0,
  };
  readonly #sources = new Counts<string | null>();
  readonly #models = new Counts<string>();

  count(bill: BillRecord): BillRecord {
    const counts = this.#counts;
    counts.bills++;
    if (isUncoded(bill)) counts.uncoded++;
    else if (bill.status === "not_codable") counts.not_codable++;
    else this.#sources.add(bill.source);
    if (bill.major !== null && bill.codebook !== null) counts.in_other_codebook++;
    if (bill.audited_major !== null && checkOf(bill) && inForce(bill.codings)[0].purpose !== "audit") counts.sighted++;
    if (bill.major !== null && inForce(bill.codings)[0]?.suggestion) counts.suggested++;
    if (bill.source !== "machine") return bill;
    this.#models.add(bill.model_version ?? "unknown");
    if (bill.first_accepted) counts.recoded++;
    if (!bill.audit_chance) counts.unsampled++;
    return bill;
  }

  totals() {
    return {
      ...this.#counts,
      by_source: Object.fromEntries(
        SOURCES.map((source) => [source, this.#sources.of(source)]),
      ) as Release["by_source"],
      models: [...this.#models].map(([version, bills]) => ({ version, bills })),
    };
  }
}

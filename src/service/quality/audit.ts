import { auditEstimate } from "../../coding/audit-estimate.ts";
import { type Check, checkOf } from "../../coding/evidence.ts";
import { filterTerms } from "../../coding/terms.ts";
import { pagesOf, valuesOf } from "../../store/documents.ts";
import { measureOf } from "../../topics/bill-id.ts";
import type { Context } from "../context.ts";

type Audit = Check & { readonly measure: string; readonly model: string };

/** How often the machine's accepted majors were right, by the audits done so far. */
export async function auditReport({ store, live }: Context, { congress }: { congress?: number } = {}) {
  const { target } = await live.refresh();
  const audits: Audit[] = [];
  for await (const page of pagesOf(store.bills, filterTerms({ audited: true, checked: true, congress }))) {
    for (const bill of valuesOf(page)) {
      const labels = { measure: measureOf(bill.bill_id) ?? "other", model: bill.model_version ?? "none" };
      audits.push({ ...(checkOf(bill) as Check), ...labels });
    }
  }
  const by = (facet: "measure" | "model") =>
    [...new Set(audits.map((audit) => audit[facet]))].map((name) => ({
      name,
      ...auditEstimate(
        audits.filter((audit) => audit[facet] === name),
        target,
      ),
    }));
  const [overall, by_measure] = [auditEstimate(audits, target), by("measure")];
  return {
    target,
    alarm: [overall, ...by_measure].some(({ alarm }) => alarm),
    pending: await store.bills.count(filterTerms({ awaits: "audit", congress })),
    overall,
    by_measure,
    by_model: by("model"),
  };
}

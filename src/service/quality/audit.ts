import { auditEstimate } from "../../coding/audit-estimate.ts";
import { type Check, checkOf, inStep } from "../../coding/evidence.ts";
import { filterTerms } from "../../coding/terms.ts";
import { pagesOf, valuesOf } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { measureOf } from "../../topics/bill-id.ts";
import type { Context } from "../context.ts";

type Audit = Check & { readonly measure: string; readonly model: string };

export async function auditProgress({ bills }: Store, congress?: number) {
  return {
    done: await bills.count(filterTerms({ audit_done: true, congress })),
    pending: await bills.count(filterTerms({ awaits: "audit", congress })),
  };
}

/** How often the machine's accepted majors were right, by the audits done so far. */
export async function auditReport({ store, live }: Context, { congress }: { congress?: number } = {}) {
  const { target } = await live.refresh();
  const found: Audit[] = [];
  for await (const page of pagesOf(store.bills, filterTerms({ audited: true, checked: true, congress }))) {
    for (const bill of valuesOf(page)) {
      const labels = { measure: measureOf(bill.bill_id) ?? "other", model: bill.model_version ?? "none" };
      found.push({ ...(checkOf(bill) as Check), ...labels });
    }
  }
  const progress = await auditProgress(store, congress);
  const audits = inStep(found, progress);
  const by = (facet: "measure" | "model") =>
    Array.from(
      Map.groupBy(audits, (audit) => audit[facet]),
      ([name, some]) => ({ name, ...auditEstimate(some, target) }),
    );
  const [overall, by_measure] = [auditEstimate(audits, target), by("measure")];
  return {
    target,
    alarm: [overall, ...by_measure].some(({ alarm }) => alarm),
    pending: progress.pending,
    overall,
    by_measure,
    by_model: by("model"),
  };
}

import { isDeepStrictEqual } from "node:util";
import { reclassified, recoded } from "../../coding/arrival.ts";
import type { BillRecord } from "../../coding/bill-record.ts";
import { filterTerms } from "../../coding/terms.ts";
import { counted } from "../../errors/wording.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { pagesOf, updateMany, withoutWrites } from "../../store/documents.ts";
import type { JobResult } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { type Context, now } from "../context.ts";
import type { ModelInUse } from "./model-in-use.ts";

type MachineStatus = "review" | "accepted";

interface Rescored {
  readonly before: BillRecord;
  readonly after: BillRecord;
}

/** The bills of a status that the model now predicts otherwise. With `apply`, they are changed. */
export async function* rescored(
  store: Store,
  model: ModelInUse,
  { status, apply, progress }: { status: MachineStatus; apply: boolean; progress: Progress },
): AsyncGenerator<Rescored[]> {
  if (model.version === null) return;
  const terms = filterTerms({ status });
  const total = await store.bills.count(terms);
  const afresh = (bill: BillRecord) => {
    if (bill.status !== status) return bill;
    const next = status === "accepted" ? recoded(bill, model, now()) : reclassified(bill, model);
    return next.model_version === bill.model_version && isDeepStrictEqual(next.prediction, bill.prediction)
      ? bill
      : next;
  };
  let seen = 0;
  for await (const page of pagesOf(store.bills, terms)) {
    progress(Math.min(1, seen / total));
    seen += page.length;
    const ids = page.map(({ value }) => value.bill_id);
    const changes = await updateMany(
      apply ? store.bills : withoutWrites(store.bills),
      ids,
      (bill) => bill && afresh(bill),
    );
    yield changes.filter((change): change is Rescored => change.before !== change.after);
  }
}

export async function rescoreWaiting({ store, live }: Context, progress: Progress): Promise<JobResult> {
  const model = await live.refresh();
  const details = { model_version: model.version, rescored: 0, accepted: 0 };
  for await (const changes of rescored(store, model, { status: "review", apply: true, progress })) {
    details.rescored += changes.length;
    details.accepted += changes.filter(({ after }) => after.status === "accepted").length;
  }
  const message = `Rescored ${counted(details.rescored, "waiting bill")} and accepted ${details.accepted} of them.`;
  return { outcome: "rescored", message, details };
}

import { reclassified } from "../../coding/arrival.ts";
import type { BillRecord } from "../../coding/bill-record.ts";
import { filterTerms } from "../../coding/terms.ts";
import { InputError } from "../../errors/input-error.ts";
import { invalid, Refusal } from "../../errors/refusal.ts";
import { counted } from "../../errors/warnings.ts";
import type { Cell } from "../../formats/tables/table.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { getOne, pagesOf, updateMany, valuesOf } from "../../store/documents.ts";
import type { Job, JobResult } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { Context } from "../context.ts";
import { EXAMPLES_IN_RESULT, writeReport } from "../job-reports.ts";
import { liveVersion, projectOf } from "../project.ts";
import type { ModelInUse } from "./live-model.ts";

type MachineStatus = "review" | "accepted";

interface Rescored {
  readonly before: BillRecord;
  readonly after: BillRecord;
}

/** What the model makes of each bill of a status that another model coded. With `apply`, the bills are changed. */
async function* rescored(
  store: Store,
  model: ModelInUse,
  { status, apply, progress }: { status: MachineStatus; apply: boolean; progress: Progress },
): AsyncGenerator<Rescored[]> {
  const terms = filterTerms({ status });
  const total = await store.bills.count(terms);
  const isStale = (bill?: BillRecord): bill is BillRecord =>
    bill?.status === status && bill.model_version !== model.version;
  let seen = 0;
  if (model.version === null) return;
  for await (const page of pagesOf(store.bills, terms)) {
    progress(Math.min(1, seen / total));
    seen += page.length;
    const stale = valuesOf(page).filter(isStale);
    const ids = stale.map(({ bill_id }) => bill_id);
    const changes = apply
      ? await updateMany(store.bills, ids, (bill) => (isStale(bill) ? reclassified(bill, model) : bill))
      : stale.map((before) => ({ before, after: reclassified(before, model) }));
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

const DIFFERENCE_COLUMNS = ["bill_id", "title", "old_major", "old_minor", "new_status", "new_major", "new_minor"];

/** Lists how accepted codes differ under the live model, and for a `recode` job changes them. */
export async function recodeAccepted({ store, live }: Context, job: Job, progress: Progress): Promise<JobResult> {
  const model = await live.refresh();
  const apply = job.type === "recode";
  if (apply && job.parameters.model_version !== model.version) {
    throw new InputError("Another model has gone live since the preview, so nothing was changed. Preview again.");
  }
  const counts = { compared: 0, to_review: 0, major_changed: 0, minor_changed: 0 };
  const examples: unknown[] = [];
  async function* differences(): AsyncGenerator<Cell[][]> {
    for await (const changes of rescored(store, model, { status: "accepted", apply, progress })) {
      counts.compared += changes.length;
      yield changes.flatMap(({ before, after }) => {
        if (after.status !== "accepted") counts.to_review++;
        else if (after.major !== before.major) counts.major_changed++;
        else if (after.minor !== before.minor) counts.minor_changed++;
        else return [];
        const cells = [
          before.bill_id,
          before.title,
          before.major,
          before.minor,
          after.status,
          after.major,
          after.minor,
        ];
        if (examples.length < EXAMPLES_IN_RESULT) {
          examples.push(Object.fromEntries(DIFFERENCE_COLUMNS.map((name, at) => [name, cells[at]])));
        }
        return [cells];
      });
    }
  }
  await writeReport(store, job, DIFFERENCE_COLUMNS, differences());
  const [change, go] = apply ? ["changed", "went"] : ["would change", "would go"];
  return {
    outcome: apply ? "recoded" : "previewed",
    message:
      `Of ${counted(counts.compared, "bill")} that earlier models accepted, ${counts.major_changed} ${change} major, ` +
      `${counts.minor_changed} ${change} subtopic only, and ${counts.to_review} ${go} to review.`,
    details: { model_version: model.version, ...counts, examples },
  };
}

/** The version that a finished preview was made with, which must still be live. */
export async function previewedVersion(store: Store, previewId: string): Promise<string | null> {
  const preview = await getOne(store.jobs, previewId);
  if (preview?.type !== "preview_recode" || preview.state !== "completed") {
    throw invalid("preview", "give the id of a preview_recode job that has completed.");
  }
  const version = liveVersion(await projectOf(store));
  if (preview.result?.details.model_version !== version) {
    throw new Refusal("conflict", "Another model has gone live since that preview. Make a new one.");
  }
  return version;
}

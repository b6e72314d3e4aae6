import type { BillRecord } from "../../coding/bill-record.ts";
import { InputError } from "../../errors/input-error.ts";
import { invalid, Refusal } from "../../errors/refusal.ts";
import { counted } from "../../errors/wording.ts";
import type { Cell } from "../../formats/tables/table.ts";
import { type Progress, Stopped } from "../../jobs/attempt.ts";
import { changeJob } from "../../jobs/job-records.ts";
import { getOne } from "../../store/documents.ts";
import type { Job, JobResult } from "../../store/records.ts";
import type { Context } from "../context.ts";
import { EXAMPLES_IN_RESULT, writeReport } from "../job-reports.ts";
import { rescored } from "./rescoring.ts";

const DIFFERENCE_COLUMNS = ["bill_id", "title", "old_major", "old_minor", "new_status", "new_major", "new_minor"];
const differenceOf = (before: BillRecord, after: BillRecord) => ({
  bill_id: before.bill_id,
  title: before.title,
  old_major: before.major,
  old_minor: before.minor,
  new_status: after.status,
  new_major: after.major,
  new_minor: after.minor,
});

/** A row of a recoding's report, and one of the `examples` in its result. */
export type RecodeDifference = ReturnType<typeof differenceOf>;

/** Lists how accepted codes differ under the live model, and for a `recode` job changes them. */
export async function recodeAccepted({ store, live }: Context, job: Job, progress: Progress): Promise<JobResult> {
  const model = await live.refresh();
  const apply = job.type === "recode";
  if (apply && job.parameters.signature !== model.signature) {
    throw new InputError(
      "The live model or its threshold has changed since the preview, so nothing was changed. Preview again.",
    );
  }
  const counts = { compared: 0, to_review: 0, major_changed: 0, minor_changed: 0 };
  const examples: RecodeDifference[] = [];
  async function* differences(): AsyncGenerator<Cell[][]> {
    for await (const changes of rescored(store, model, { status: "accepted", apply, progress })) {
      counts.compared += changes.length;
      yield changes.flatMap(({ before, after }) => {
        if (after.status !== "accepted") counts.to_review++;
        else if (after.major !== before.major) counts.major_changed++;
        else if (after.minor !== before.minor) counts.minor_changed++;
        else return [];
        const difference = differenceOf(before, after);
        if (examples.length < EXAMPLES_IN_RESULT) examples.push(difference);
        return [Object.values(difference)];
      });
    }
  }
  let stop: Stopped | undefined;
  async function* untilStopped(): AsyncGenerator<Cell[][]> {
    try {
      yield* differences();
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      stop = error;
    }
  }
  await writeReport(store, job, DIFFERENCE_COLUMNS, untilStopped());
  const [change, go] = apply ? ["changed", "went"] : ["would change", "would go"];
  const result = {
    outcome: stop ? "stopped_in_part" : apply ? "recoded" : "previewed",
    message:
      `Of ${counted(counts.compared, "bill")} accepted under another model or threshold, ${counts.major_changed} ${change} major, ` +
      `${counts.minor_changed} ${change} subtopic only, and ${counts.to_review} ${go} to review.`,
    details: { model_version: model.version, signature: model.signature, ...counts, examples },
  };
  if (!stop) return result;
  // The codes that it has changed stay changed, so there must be a record of them.
  await changeJob(store, job.id, () => ({ result }));
  throw stop;
}

/** What a finished preview was made with, which must still be in use. */
export async function previewedSignature({ store, live }: Context, previewId: string): Promise<string> {
  const preview = await getOne(store.jobs, previewId);
  if (preview?.type !== "preview_recode" || preview.state !== "completed") {
    throw invalid("preview", "give the id of a preview_recode job that has completed.");
  }
  const { signature } = await live.refresh();
  if (preview.result?.details.signature !== signature) {
    throw new Refusal("conflict", "The live model or its threshold has changed since that preview. Make a new one.");
  }
  return signature;
}

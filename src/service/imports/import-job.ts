import { randomUUID } from "node:crypto";
import type { Person } from "../../coding/people.ts";
import { readBillTable } from "../../formats/bills/bill-table.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { enqueue } from "../../jobs/job-records.ts";
import type { Job, JobResult } from "../../store/records.ts";
import type { Context } from "../context.ts";
import { EXAMPLES_IN_RESULT, writeReport } from "../job-reports.ts";
import { FOLDERS, storedFile } from "../stored-files.ts";
import { kindOf } from "./file-kind.ts";
import { describeImport, type ImportOptions } from "./import-bills.ts";
import { holdsTitles, importFiles } from "./import-records.ts";

type Parameters = ImportOptions & { readonly filename: string };

/** Keeps an upload in the store, so that its job outlives a restart. One of no known kind is refused at once. */
export async function startImport(
  context: Context,
  upload: AsyncIterable<Uint8Array>,
  parameters: Parameters,
  person: Person,
): Promise<Job> {
  const { store } = context;
  const id = randomUUID();
  const blob = FOLDERS.upload + id;
  await store.blobs.write(blob, upload);
  try {
    const file = await storedFile(store, blob, parameters.filename);
    if (holdsTitles({ file, kind: await kindOf(file, parameters) })) {
      (await readBillTable(file, { ...parameters, coded: false, onBadRow: () => {} })).close();
    }
    return await enqueue(context, { id, type: "import", parameters: { ...parameters }, created_by: person.name });
  } catch (error) {
    await store.blobs.remove(blob);
    throw error;
  }
}

export async function runImport(context: Context, job: Job, progress: Progress): Promise<JobResult> {
  const parameters = job.parameters as unknown as Parameters;
  const file = await storedFile(context.store, FOLDERS.upload + job.id, parameters.filename);
  const files = [{ file, kind: await kindOf(file, parameters) }];
  const report = await importFiles(context, files, { ...parameters, importer: job.created_by, progress });
  const { records } = report;
  async function* problems() {
    yield report.problems.map(({ line, bill_id, problem }) => [line, bill_id, problem]);
    yield (records?.incomplete ?? []).map(({ bill_id, lacks }) => [null, bill_id, `it has no ${lacks} yet.`]);
  }
  await writeReport(context.store, job, ["line", "bill_id", "problem"], problems());
  const isWhole = report.problems.length === 0;
  return {
    outcome: parameters.dryRun ? "checked" : isWhole ? "imported" : "imported_in_part",
    message: describeImport(report, parameters.dryRun),
    details: {
      filename: parameters.filename,
      ...report,
      problems: report.problems.slice(0, EXAMPLES_IN_RESULT),
      ...(records && { records: { ...records, incomplete: records.incomplete.slice(0, EXAMPLES_IN_RESULT) } }),
    },
  };
}

import type { NamedBytes } from "../formats/files/file-source.ts";
import type { Cell } from "../formats/tables/table.ts";
import { tableChunks } from "../formats/tables/write-table.ts";
import { findJob } from "../jobs/job-records.ts";
import type { Job } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { FOLDERS, storedFile } from "./stored-files.ts";

/** A job's result shows this many rows of its report. */
export const EXAMPLES_IN_RESULT = 100;

export function writeReport(store: Store, { id }: Job, columns: string[], rows: AsyncIterable<Cell[][]>) {
  return store.blobs.write(FOLDERS.report + id, tableChunks("csv", columns, rows));
}

export async function reportOf(store: Store, jobId: string): Promise<NamedBytes> {
  const { id } = await findJob(store, jobId);
  return storedFile(store, FOLDERS.report + id, "this job");
}

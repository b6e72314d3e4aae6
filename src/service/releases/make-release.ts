import { createHash, randomUUID } from "node:crypto";
import type { BillRecord } from "../../coding/bill-record.ts";
import { codeNamer } from "../../coding/code-names.ts";
import { filterTerms } from "../../coding/terms.ts";
import { counted } from "../../errors/wording.ts";
import { EXPORT_COLUMNS, exportCells } from "../../formats/bills/export-columns.ts";
import { gzippedIfNamed } from "../../formats/files/gzip.ts";
import type { Cell } from "../../formats/tables/table.ts";
import { tableChunks } from "../../formats/tables/write-table.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { add, getOne, pagesOf, valuesOf } from "../../store/documents.ts";
import type { Job, JobResult, Release, ReleaseFile } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { type Context, now } from "../context.ts";
import { codebookOf } from "../project.ts";
import { auditReport } from "../quality/audit.ts";
import { sharesTable, topicShares } from "../shares.ts";
import { Census, isUncoded } from "./census.ts";
import { CHANGE_COLUMNS, Comparison } from "./changes.ts";
import { methodsParagraph } from "./methods.ts";
import { blobOf, checkReleasable, listReleases, nameTaken, type ReleaseRequest, releaseFile } from "./releases.ts";

/** A release is for others to read, so it leaves out who coded and what they wrote to each other. */
const PRIVATE_COLUMNS = ["coded_by", "note"];
const isPublic = (_: unknown, column: number) => !PRIVATE_COLUMNS.includes(EXPORT_COLUMNS[column]);
const RELEASE_COLUMNS = EXPORT_COLUMNS.filter(isPublic);
const UNCODED_COLUMNS = ["bill_id", "congress", "title", "status", "reason"];

export async function runRelease(context: Context, job: Job, progress: Progress): Promise<JobResult> {
  const request = job.parameters as unknown as ReleaseRequest;
  const made = await getOne(context.store.releases, request.name.toLowerCase());
  const { name, bills, files } =
    made?.job === job.id
      ? made
      : await makeRelease(context, request, { job: job.id, created_by: job.created_by, progress });
  return {
    outcome: "released",
    message: `Froze ${counted(bills, "bill")} as ${name}.`,
    details: { name, sha256: files[0].sha256 },
  };
}

/** All its files are of one moment, while coding goes on. Nothing of it shows until all of it is stored. */
export async function makeRelease(
  context: Context,
  request: ReleaseRequest,
  { progress, ...maker }: Pick<Release, "job" | "created_by"> & { progress: Progress },
): Promise<Release> {
  await checkReleasable(context, request);
  const { store } = context;
  const { name, congress } = request;
  const id = randomUUID();
  const created_at = now();
  await using snapshot = await store.snapshot();
  const files: ReleaseFile[] = [];
  const write = async (file: string, chunks: Chunks) => void files.push(await writeFile(store, id, file, chunks));
  const codebook = await codebookOf(snapshot);
  const namer = codeNamer(codebook);
  const total = await snapshot.bills.count(filterTerms({ congress }));
  let read = 0;
  async function* rows(rowOf: (bill: BillRecord) => Cell[] | null): AsyncGenerator<Cell[][]> {
    for await (const page of pagesOf(snapshot.bills, filterTerms({ congress }))) {
      read += page.length;
      progress(read / (4 * total));
      yield valuesOf(page)
        .map(rowOf)
        .filter((row) => row !== null);
    }
  }
  const releaseRow = (bill: BillRecord) => exportCells(bill, namer).filter(isPublic);

  const census = new Census();
  await write(
    "bills.csv",
    tableChunks(
      "csv",
      RELEASE_COLUMNS,
      rows((bill) => releaseRow(census.count(bill))),
    ),
  );
  await write("uncoded.csv", tableChunks("csv", UNCODED_COLUMNS, rows(uncodedRow)));
  const previous = (await listReleases(snapshot)).find((release) => release.congress === (congress ?? null));
  const comparison = previous && (await Comparison.against(releaseFile(store, previous, "bills.csv")));
  if (comparison) {
    await write("changes.csv", tableChunks("csv", CHANGE_COLUMNS, comparison.rows(RELEASE_COLUMNS, rows(releaseRow))));
  }
  const shares = sharesTable(await topicShares(snapshot, { from: congress, to: congress }));
  await write("shares.csv", tableChunks("csv", shares.columns, shares.rows));

  const {
    overall: { alarm, ...audit },
    pending,
  } = await auditReport({ ...context, store: snapshot }, { congress });
  const { unsampled, sighted, suggested, ...counts } = census.totals();
  const facts = {
    ...{ id, name, congress: congress ?? null, note: request.note || null, created_at, ...maker, ...counts },
    hopper_version: context.version,
    codebook: codebook.name,
    audit: { ...audit, pending, unsampled },
    previous: previous && comparison ? { name: previous.name, ...comparison.counts } : null,
  };
  const methods = methodsParagraph({ ...facts, sighted, suggested }, files[0].sha256);
  await write("methods.txt", [`${methods}\n`, facts.note ? `\n${facts.note}\n` : ""]);
  await write(
    "SHA256SUMS",
    files.map((file) => `${file.sha256}  ${file.name}\n`),
  );
  progress(1);
  const release = { ...facts, methods, files };
  if (!(await add(store.releases, release))) throw nameTaken(name);
  return release;
}

function uncodedRow(bill: BillRecord): Cell[] | null {
  const { bill_id, congress, title, status, prediction } = bill;
  return isUncoded(bill) ? [bill_id, congress, title, status, status === "review" ? prediction.reason : null] : null;
}

type Chunks = AsyncIterable<Uint8Array | string> | Iterable<string>;

async function writeFile({ blobs }: Store, id: string, name: string, chunks: Chunks): Promise<ReleaseFile> {
  const hash = createHash("sha256");
  let bytes = 0;
  async function* hashing(): AsyncGenerator<Uint8Array | string> {
    for await (const chunk of chunks) {
      hash.update(chunk);
      bytes += Buffer.byteLength(chunk);
      yield chunk;
    }
  }
  const blob = blobOf(id, name);
  await blobs.write(blob, gzippedIfNamed(blob, hashing()));
  return { name, bytes, sha256: hash.digest("hex") };
}

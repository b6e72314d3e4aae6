import type { Routing } from "../../coding/arrival.ts";
import { type BillRecord, decidingCoding } from "../../coding/bill-record.ts";
import { Grievance } from "../../errors/warnings.ts";
import { counted, grouped } from "../../errors/wording.ts";
import { type BillColumnOptions, readBillTable } from "../../formats/bills/bill-table.ts";
import { isExportColumn } from "../../formats/bills/provenance.ts";
import type { LeftOut } from "../../formats/congress/recorded.ts";
import type { FileSource } from "../../formats/files/file-source.ts";
import { isFilled } from "../../formats/tables/table.ts";
import type { Progress } from "../../jobs/attempt.ts";
import type { Scheme } from "../../topics/codebooks/codebook.ts";
import { type Arrival, type Effect, noEffects, receive } from "../bills/receive.ts";
import { type CongressChange, describeChange } from "../congress/merge-records.ts";
import type { Context } from "../context.ts";
import { codebookOf } from "../project.ts";
import { Repeats } from "./repeats.ts";
import { RowReader } from "./row-reader.ts";
import { survey } from "./survey.ts";

export const MAX_IMPORT_BYTES = 1_000_000_000;
const MAX_PROBLEMS_LISTED = 100_000;
const BATCH = 1000;
const SAMPLE_ROWS = 5;
/** The share of the job that the first reading takes. */
const SURVEYED = 0.1;

export interface ImportOptions extends BillColumnOptions {
  readonly dryRun?: boolean;
  /** Lets the file's codes replace people's, and its titles replace many stored ones. */
  readonly overwrite?: boolean;
  /** Ignores any codes in the file. */
  readonly uncoded?: boolean;
  readonly codedIn?: Scheme;
}

export interface RowProblem {
  /** Null for public records, whose problem names its own place. */
  readonly line: number | null;
  readonly bill_id: string | null;
  readonly problem: string;
}

export interface ImportReport extends Record<Effect, number> {
  rows: number;
  /** Rows that were not stored, and rows that were but whose code was not. */
  bad_rows: number;
  conflicts: number;
  /** Where the file's bills stand now. */
  readonly statuses: Record<string, number>;
  /** What each column was taken for, and the first rows as they were read. */
  readonly columns: { name: string; read_as: string | null }[];
  readonly sample: Pick<BillRecord, "bill_id" | "title" | "congress" | "status" | "major" | "minor">[];
  readonly ignored_columns: string[];
  readonly warnings: string[];
  readonly problems: RowProblem[];
  /** What became of the public records, if the import had any. */
  readonly records?: {
    readonly congresses: readonly CongressChange[];
    readonly incomplete: LeftOut["incomplete"];
    readonly unread_files: number;
  };
}

export function emptyReport(): ImportReport {
  const lists = { columns: [], sample: [], ignored_columns: [], warnings: [], problems: [] };
  return { rows: 0, ...noEffects(), bad_rows: 0, conflicts: 0, statuses: {}, ...lists };
}

/** Stores the good rows of a table and lists the others. Running it again, after a crash or not, is harmless. */
export async function importBills(
  { store, live }: Context,
  file: FileSource,
  options: ImportOptions & { readonly importer: string; readonly progress: Progress },
): Promise<ImportReport> {
  const { importer, progress, overwrite = false, dryRun = false } = options;
  const codebook = await codebookOf(store);
  const first = await readBillTable(file, { ...options, coded: false, onBadRow: () => {} });
  const report: ImportReport = {
    ...emptyReport(),
    columns: first.roles.map(({ name, role }) => ({ name, read_as: role })),
    ignored_columns: first.roles.filter(({ name, role }) => !role && !isExportColumn(name)).map(({ name }) => name),
    warnings: [...first.warnings],
  };
  const warn = (message: string) => void report.warnings.push(message);
  const note = (kind: "bad_rows" | "conflicts", line: number, bill_id: string | null, problem: string) => {
    report[kind]++;
    if (report.problems.length < MAX_PROBLEMS_LISTED) report.problems.push({ line, bill_id, problem });
  };
  const surveying = { ...options, warn, progress: (done: number) => progress(SURVEYED * done) };
  const codedIn = await survey(store, first, codebook, surveying).finally(first.close);

  const onBadRow = (line: number, problem: string) => note("bad_rows", line, null, problem);
  const table = await readBillTable(file, { ...options, coded: false, onBadRow });
  const reader = new RowReader(table, codebook, { ...options, codedIn });
  const [repeats, replaced] = [new Repeats(), new Grievance()];
  const pending: (Arrival & { line: number })[] = [];

  let storing = Promise.resolve();

  /** One batch is classified while the one before is written. */
  async function storePending(): Promise<void> {
    progress(SURVEYED + (1 - SURVEYED) * (table.progress() ?? 0));
    const earlier = storing;
    storing = storeBatch(pending.splice(0), await live.refresh());
    // Its failure is heard when it is waited for, a batch later.
    storing.catch(() => {});
    await earlier;
  }

  async function storeBatch(batch: typeof pending, routing: Routing): Promise<void> {
    const received = await receive(store, routing, batch, { importer, overwrite, dryRun });
    for (const [index, { bill, effect, conflicts, replaces }] of received.entries()) {
      const { bill_id, title, congress, status, major, minor } = bill;
      if (report.sample.length < SAMPLE_ROWS) report.sample.push({ bill_id, title, congress, status, major, minor });
      if (replaces) replaced.note({ source: table.source, line: batch[index].line }, bill_id);
      report[effect]++;
      report.statuses[bill.status] = (report.statuses[bill.status] ?? 0) + 1;
      if (conflicts) note("conflicts", batch[index].line, bill.bill_id, conflictWith(bill, batch[index]));
    }
  }

  for await (const rows of table.batches) {
    for (const row of rows.filter(isFilled)) {
      const read = reader.read(table.fields(row), row);
      const earlier = "facts" in read ? repeats.of(read, row.line) : undefined;
      if (!("facts" in read)) note("bad_rows", row.line, read.bill_id, read.problem);
      else if (!earlier) pending.push({ ...read, line: row.line });
      else if (earlier.isSame) report.unchanged++;
      else
        note("bad_rows", row.line, read.facts.bill_id, `line ${earlier.line} has this id with another title or code.`);
      if (pending.length >= BATCH) await storePending();
    }
  }
  await storePending();
  await storing;
  reader.reportWarnings(warn);
  replaced.report(
    warn,
    `The file's code ${dryRun ? "would replace" : "replaced"} a person's on ${counted(replaced.count, "bill")}:`,
  );
  report.rows = report.added + report.retitled + report.updated + report.unchanged + report.bad_rows;
  report.problems.sort((a, b) => Number(a.line) - Number(b.line));
  return report;
}

function conflictWith(bill: BillRecord, { code, claimed }: Arrival): string {
  const codes = ({ major, minor }: Pick<BillRecord, "major" | "minor">) =>
    minor ? `${major}/${minor}` : (major ?? "no code");
  if (!code) {
    const advice = "If a person changed it, set the row's source to imported and its status to coded.";
    return `the row gives ${codes(claimed ?? bill)} as a ${bill.source}'s code, but that is ${codes(bill)} here. ${advice}`;
  }
  const coder = decidingCoding(bill)?.coder ?? "an import";
  const stored = bill.status === "disputed" ? "the bill awaits a ruling" : `${coder} gave it ${codes(bill)}`;
  return `the file has ${codes(code)}, but ${stored}, so the file's code was left out. The overwrite option takes it.`;
}

export function describeImport(report: ImportReport, dryRun = false): string {
  const { rows, added, retitled, updated, unchanged, bad_rows, conflicts, records, columns } = report;
  const counts = { new: added, "with a new title": retitled, updated, unchanged, bad: bad_rows };
  const parts = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? [`${grouped(count)} ${kind}`] : []));
  return [
    columns.length > 0
      ? `Read ${counted(rows, "row")}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}.`
      : rows > 0 && `Took ${counted(rows, "bill")} for coding: ${parts.join(", ")}.`,
    ...(records?.congresses.map(describeChange) ?? []),
    records?.incomplete.length && `Left ${counted(records.incomplete.length, "incomplete record")} for a later run.`,
    records?.unread_files && `Could not read ${counted(records.unread_files, "file")}.`,
    conflicts > 0 && `Left out ${counted(conflicts, "code")} that the stored ones contradict.`,
    dryRun && "This was a dry run, so nothing was stored.",
  ]
    .filter(Boolean)
    .join(" ");
}

import { type BillRecord, decidingCoding } from "../../coding/bill-record.ts";
import { counted, grouped } from "../../errors/warnings.ts";
import { type BillColumnOptions, readBillTable } from "../../formats/bills/bill-table.ts";
import { isExportColumn } from "../../formats/bills/provenance.ts";
import type { FileSource } from "../../formats/files/file-source.ts";
import { isBlank } from "../../formats/tables/table.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { hashTitle } from "../../text/title-hash.ts";
import type { Scheme } from "../../topics/codebooks/codebook.ts";
import { type Arrival, type Effect, noEffects, receive } from "../bills/receive.ts";
import type { Context } from "../context.ts";
import { codebookOf } from "../project.ts";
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
  readonly line: number;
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
    rows: 0,
    ...noEffects(),
    bad_rows: 0,
    conflicts: 0,
    statuses: {},
    columns: first.roles.map(({ name, role }) => ({ name, read_as: role })),
    sample: [],
    ignored_columns: first.roles.filter(({ name, role }) => !role && !isExportColumn(name)).map(({ name }) => name),
    warnings: [...first.warnings],
    problems: [],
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
  const repeats = new Repeats();
  const pending: (Arrival & { line: number })[] = [];

  async function storePending(): Promise<void> {
    progress(SURVEYED + (1 - SURVEYED) * (table.progress() ?? 0));
    const batch = pending.splice(0);
    const received = await receive(store, await live.refresh(), batch, { importer, overwrite, dryRun });
    for (const [index, { bill, effect, conflicts }] of received.entries()) {
      const { bill_id, title, congress, status, major, minor } = bill;
      if (report.sample.length < SAMPLE_ROWS) report.sample.push({ bill_id, title, congress, status, major, minor });
      report[effect]++;
      report.statuses[bill.status] = (report.statuses[bill.status] ?? 0) + 1;
      if (conflicts) note("conflicts", batch[index].line, bill.bill_id, conflictWith(bill, batch[index]));
    }
  }

  for await (const rows of table.batches) {
    for (const row of rows.filter(({ cells }) => !cells.every(isBlank))) {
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
  reader.reportWarnings(warn);
  report.rows = report.added + report.retitled + report.updated + report.unchanged + report.bad_rows;
  report.problems.sort((a, b) => a.line - b.line);
  return report;
}

/** Remembers where each id first stood, and a hash of what its row said. */
class Repeats {
  readonly #seen = new Map<string, number>();
  readonly #lines: number[] = [];
  readonly #hashes: number[] = [];

  of({ facts, code }: Arrival, line: number): { line: number; isSame: boolean } | undefined {
    const hash = hashTitle(`${code?.major} ${code?.minor} ${facts.congress} ${facts.title}`);
    const at = this.#seen.get(facts.bill_id);
    if (at !== undefined) return { line: this.#lines[at], isSame: this.#hashes[at] === hash };
    // A copy, since a slice of a file's text would keep all of that text alive.
    this.#seen.set(Buffer.from(facts.bill_id).toString(), this.#lines.length);
    this.#lines.push(line);
    this.#hashes.push(hash);
    return undefined;
  }
}

function conflictWith(bill: BillRecord, { code }: Arrival): string {
  if (!code)
    return "the row's source is a rule, but that rule gave another code. Clear the source to import it as a person's.";
  const codes = ({ major, minor }: { major?: string | null; minor?: string | null }) =>
    minor ? `${major}/${minor}` : (major ?? "no code");
  const coder = decidingCoding(bill)?.coder ?? "an import";
  const stored = bill.status === "disputed" ? "the bill awaits a ruling" : `${coder} gave it ${codes(bill)}`;
  return `the file has ${codes(code)}, but ${stored}, so the file's code was left out. The overwrite option takes it.`;
}

export function describeImport(report: ImportReport, dryRun = false): string {
  const { rows, added, retitled, updated, unchanged, bad_rows, conflicts } = report;
  const counts = { new: added, "with a new title": retitled, updated, unchanged, bad: bad_rows };
  const parts = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? [`${grouped(count)} ${kind}`] : []));
  return [
    `Read ${counted(rows, "row")}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}.`,
    conflicts > 0 && `Left out ${counted(conflicts, "code")} that a person had given otherwise.`,
    dryRun && "This was a dry run, so nothing was stored.",
  ]
    .filter(Boolean)
    .join(" ");
}

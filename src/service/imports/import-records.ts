import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { assembleCongress, congressesOfRosters, congressesWithBills } from "../../formats/congress/assemble.ts";
import { requiredCongress, signaturesOf } from "../../formats/congress/bill-rows.ts";
import { leftOutOf } from "../../formats/congress/convert.ts";
import type { Findings } from "../../formats/congress/findings.ts";
import { TABLES } from "../../formats/congress/layout.ts";
import { emptyCongress, mergeCongresses } from "../../formats/congress/merge.ts";
import type { CongressTables } from "../../formats/congress/read-congress.ts";
import { KINDS, readRecords } from "../../formats/congress/record-reader.ts";
import type { FileSource } from "../../formats/files/file-source.ts";
import { columnKey, listNames } from "../../formats/tables/column-names.ts";
import type { Progress } from "../../jobs/attempt.ts";
import type { Congress, Measure } from "../../network/congress.ts";
import type { Store } from "../../store/store.ts";
import { billsToCode, enterBills } from "../congress/enter-bills.ts";
import { type CongressChange, mergeIntoStore } from "../congress/merge-records.ts";
import { listCongresses } from "../congress/stored-congresses.ts";
import type { Context } from "../context.ts";
import { type FileKind, namedAs } from "./file-kind.ts";
import { type ImportOptions, type ImportReport, importBills } from "./import-bills.ts";

type Importing = ImportOptions & { readonly importer: string; readonly progress: Progress };

export interface KnownFile {
  readonly file: FileSource;
  readonly kind: FileKind;
}

/** The share of the job that reading takes. */
const READ = 0.5;

/** Whether it is read as a table of titles. A Congress's table of bills is one, and is kept as records too. */
export const holdsTitles = ({ kind }: KnownFile) => kind === "titles" || kind === "bills";

/** Imports one table of titles, or any number of files of records, which may need each other. */
export async function importFiles(context: Context, files: KnownFile[], options: Importing): Promise<ImportReport> {
  const [first] = files;
  if (!holdsTitles(first)) return importRecords(context, files, options);
  const report = await importBills(context, first.file, options);
  if (first.kind === "titles") return report;
  const warn = (message: string) => void report.warnings.push(message);
  try {
    const { records } = await storeRecords(context.store, files, { ...options, progress: () => {} }, warn);
    const kept = new Set(Object.keys(TABLES.bills.columns).map(columnKey));
    return { ...report, records, ignored_columns: report.ignored_columns.filter((name) => !kept.has(columnKey(name))) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`Only the titles were taken, and no records of a Congress. ${error.message}`);
    return report;
  }
}

async function importRecords(context: Context, files: KnownFile[], options: Importing): Promise<ImportReport> {
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const bills: Measure[][] = [];
  const reading = { ...options, progress: (done: number) => options.progress(READ * done) };
  const { records, problems } = await storeRecords(context.store, files, reading, warn, (congress, findings) => {
    bills.push(billsToCode(congress, findings, warn));
  });
  const progress = (done: number) => options.progress(READ + (1 - READ) * done);
  const report = await enterBills(context, bills.flat(), { ...options, progress });
  return {
    ...report,
    records,
    warnings: [...warnings, ...report.warnings],
    problems: [...problems.map((problem) => ({ line: null, bill_id: null, problem })), ...report.problems],
  };
}

async function storeRecords(
  store: Store,
  files: KnownFile[],
  { progress, dryRun }: Importing,
  warn: Warn,
  onStored?: (congress: Congress, findings: Findings) => void,
) {
  const named = files.map(({ file, kind }) => namedAs(kind, file));
  const findings = await readRecords(await Promise.all(named), { warn, onProgress: progress });
  // Unread files are listed as problems, so they need no warning.
  const { incomplete } = leftOutOf({ problems: [], incomplete: findings.incomplete }, warn);
  const { problems } = findings;
  if (!holdsTitles(files[0])) warnOfUnreadColumns(findings, warn);
  const loose = takeLooseSignatures(findings);
  const numbers = await congressesFor(store, findings, [...loose.keys()]);
  if (numbers.length === 0 && (incomplete.length === 0 || problems.length > 0)) {
    throw new InputError(`Found no records to import. ${problems[0] ?? `Give ${KINDS}.`}`);
  }
  const congresses: CongressChange[] = [];
  for (const number of numbers) {
    const merge = (known: Congress, warn: Warn) =>
      withSignatures(assembleCongress(known, findings, { warn }), loose.get(number) ?? [], warn);
    const { congress, change } = await mergeIntoStore(store, number, merge, { warn, dryRun });
    if (change.bills === 0) warn(`Congress ${number} has no bills yet. Import or sync them.`);
    congresses.push(change);
    onStored?.(congress, findings);
    progress(1);
  }
  return { records: { congresses, incomplete, unread_files: problems.length }, problems };
}

/** They may be people's codes. */
function warnOfUnreadColumns({ tables }: Findings, warn: Warn): void {
  for (const { bills } of tables.values()) {
    if (!bills?.others.length) continue;
    const advice = "If they hold codes, import that table by itself.";
    warn(`${bills.source}: these columns are not stored: ${listNames(bills.others)}. ${advice}`);
  }
}

type SignatureTable = NonNullable<CongressTables["cosponsors"]>;

/** Tables of cosponsors that came without their bills, by Congress. They are matched to the stored bills. */
function takeLooseSignatures({ tables }: Findings): Map<number, SignatureTable[]> {
  const loose = new Map<number, SignatureTable[]>();
  for (const [folder, { cosponsors, ...others }] of tables) {
    if (!cosponsors || others.bills) continue;
    // It reads only the columns of ids and of Congresses, which both tables have.
    const number = requiredCongress(cosponsors as unknown as NonNullable<CongressTables["bills"]>);
    loose.getOrInsert(number, []).push(cosponsors);
    tables.set(folder, others);
  }
  return loose;
}

function withSignatures(congress: Congress, tables: SignatureTable[], warn: Warn): Congress {
  const { number, bills } = congress;
  if (tables.length === 0) return congress;
  if (bills.length === 0)
    throw new InputError(`import the bills of Congress ${number} before their cosponsors.`, tables[0]);
  const signatures = tables.flatMap((table) => signaturesOf(table, number, bills, warn));
  return mergeCongresses(congress, { ...emptyCongress(number), signatures });
}

/** Rosters that come alone go to the Congresses that they name, or else to all that are stored. */
async function congressesFor(store: Store, findings: Findings, signed: number[]): Promise<number[]> {
  const withBills = [...new Set([...congressesWithBills(findings), ...signed])];
  if (withBills.length > 0) return withBills;
  const ofRosters = congressesOfRosters(findings);
  const stored = (await listCongresses(store)).filter(({ synthetic }) => !synthetic).map(({ congress }) => congress);
  if (findings.tables.size === 0) return stored.length > 0 && ofRosters.length > 0 ? stored : ofRosters;
  if (ofRosters.length > 0) return ofRosters;
  if (stored.length === 1) return stored;
  const [source] = Object.values([...findings.tables.values()][0]).map((table) => table.source);
  throw new InputError("this roster names no Congress. Add a congress column, or zip it with its bills.", { source });
}

import { backUp, restore } from "../app/backups.ts";
import { batchesOf, exportFile, importBatch } from "../app/project-files.ts";
import { warnerOf } from "../app/reporting.ts";
import { readSettings } from "../app/settings.ts";
import { placeOf } from "../app/stores.ts";
import type { Source, Status } from "../coding/bill-record.ts";
import { atPlace } from "../errors/input-error.ts";
import { counted, grouped } from "../errors/wording.ts";
import { nameOf } from "../formats/congress/sources/source-files.ts";
import { listNames } from "../formats/tables/column-names.ts";
import { describeImport, type ImportOptions, type ImportReport } from "../service/imports/import-bills.ts";
import { databaseFiles } from "../store/sqlite/data-folder.ts";
import type { OutputFlags } from "./options.ts";
import { checkNotOverwritten } from "./overwrite.ts";
import { print, withProgress } from "./terminal.ts";

const PROBLEMS_SHOWN = 100;

/** Exits with 2 if any row or code was left out, so that a script does not miss it. */
export async function runImport(files: string[], options: ImportOptions & { json?: boolean }): Promise<void> {
  const settings = readSettings();
  const reports = [];
  for (const batch of await batchesOf(files, options)) {
    const file = nameOf(batch[0].file) + (batch.length > 1 ? ` and ${counted(batch.length - 1, "other")}` : "");
    const report = await withProgress("Importing", true, ({ onProgress }) =>
      importBatch(settings, batch, { ...options, onProgress }),
    );
    reports.push({ file, ...report });
    complain(file, report);
    if (!options.json) await print(`${file}: ${describeImport(report, options.dryRun)}${statusLine(report)}`);
    if (report.problems.length > 0) process.exitCode = 2;
  }
  if (options.json) await print(JSON.stringify(reports, null, 2));
}

function complain(source: string, report: ImportReport): void {
  const { warnings, ignored_columns, problems, bad_rows, conflicts, records } = report;
  for (const warning of warnings) warnerOf({})(warning);
  if (ignored_columns.length > 0)
    console.error(`${source}: these columns are not stored: ${listNames(ignored_columns)}.`);
  for (const { line, problem } of problems.slice(0, PROBLEMS_SHOWN)) {
    console.error(line === null ? problem : atPlace({ source, line }, problem));
  }
  const more = bad_rows + conflicts + (records?.unread_files ?? 0) - PROBLEMS_SHOWN;
  if (more > 0) console.error(`And ${counted(more, "other")}, which --json lists.`);
}

function statusLine({ statuses }: ImportReport): string {
  const counts = Object.entries(statuses).map(([status, count]) => `${status} ${grouped(count)}`);
  return counts.length > 0 ? `\nIts bills by status: ${counts.join(", ")}.` : "";
}

interface ExportFlags extends OutputFlags {
  readonly status?: Status;
  readonly source?: Source;
  readonly congress?: number;
}

export async function runExport({ out, format, status, source, congress }: ExportFlags): Promise<void> {
  const settings = readSettings();
  checkNotOverwritten(out, databaseFiles(settings.dataFolder));
  const isToFile = out !== undefined && out !== "-";
  const bills = await withProgress("Exporting", isToFile, (reporting) =>
    exportFile(settings, { out, format, filter: { status, source, congress }, ...reporting }),
  );
  if (isToFile) console.error(`Wrote ${counted(bills, "bill")} to ${out}.`);
}

export async function runBackup({ out }: { out: string }): Promise<void> {
  const settings = readSettings();
  checkNotOverwritten(out, databaseFiles(settings.dataFolder));
  await backUp(settings, out);
  if (out !== "-") await print(`Wrote ${out}. It holds password hashes, so keep it private.`);
}

export async function runRestore(file: string, options: { replace?: boolean }): Promise<void> {
  const settings = readSettings();
  const aside = await restore(settings, file, options);
  await print(`Restored to ${placeOf(settings).place}.${aside ? ` The database that was there is now ${aside}.` : ""}`);
}

import { statSync } from "node:fs";
import type { SyncReport, SyncSettings } from "../formats/congress/recorded.ts";
import { rereadable } from "../formats/files/input-file.ts";
import { type TableFormat, writeTable } from "../formats/tables/write-table.ts";
import { COMMAND_LINE } from "../service/accounts/users.ts";
import { exportTable } from "../service/bills/export-table.ts";
import type { BillSearch } from "../service/bills/find-bills.ts";
import { syncIntoProject } from "../service/congress/sync.ts";
import { kindOf } from "../service/imports/file-kind.ts";
import { type ImportOptions, type ImportReport, MAX_IMPORT_BYTES } from "../service/imports/import-bills.ts";
import { holdsTitles, importFiles, type KnownFile } from "../service/imports/import-records.ts";
import { noProject, type StoreSettings, withContext, withoutCreating } from "./context.ts";
import { type Reporting, warnerOf } from "./reporting.ts";
import { holdsProject } from "./stores.ts";

// What the commands do to a project. Each may run beside a server.

type FileImport = ImportOptions & Pick<Reporting, "onProgress">;

/** Imports a table of bills, or a file, folder or archive of public records. */
export async function importFile(
  settings: StoreSettings,
  path: string,
  options: FileImport = {},
): Promise<ImportReport> {
  return importBatch(settings, [await knownFile(path, options)], options);
}

async function knownFile(path: string, options: ImportOptions): Promise<KnownFile> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? path : await rereadable(path, MAX_IMPORT_BYTES);
  return { file, kind: await kindOf(file, options) };
}

/** Each table of titles by itself, and then all the records together, since one file of them may need another. */
export async function batchesOf(paths: readonly string[], options: ImportOptions): Promise<KnownFile[][]> {
  const files: KnownFile[] = [];
  for (const path of paths) files.push(await knownFile(path, options));
  const batches = [...files.filter(holdsTitles).map((file) => [file]), files.filter((file) => !holdsTitles(file))];
  return batches.filter((batch) => batch.length > 0);
}

export function importBatch(settings: StoreSettings, files: KnownFile[], options: FileImport): Promise<ImportReport> {
  const importing = { ...options, importer: COMMAND_LINE.name, progress: options.onProgress ?? (() => {}) };
  return (options.dryRun ? withoutCreating : withContext)(settings, (context) =>
    importFiles(context, files, importing),
  );
}

export function syncProject(
  settings: StoreSettings,
  congresses: readonly number[],
  options: SyncSettings & Reporting & { readonly signal?: AbortSignal },
): Promise<Omit<SyncReport, "folder">[]> {
  const { onProgress: progress = () => {} } = options;
  const syncing = { ...options, importer: COMMAND_LINE.name, warn: warnerOf(options), progress };
  return withContext(settings, (context) => syncIntoProject(context, congresses, syncing));
}

export interface ExportOptions extends Reporting {
  /** Standard output when absent. */
  readonly out?: string;
  readonly format?: TableFormat;
  readonly filter?: BillSearch;
}

/** Returns how many bills it wrote. */
export async function exportFile(settings: StoreSettings, options: ExportOptions = {}): Promise<number> {
  if (!(await holdsProject(settings))) warnerOf(options)(noProject(settings));
  return withoutCreating(settings, async ({ store }) => {
    const { columns, rows, count } = await exportTable(store, options.filter ?? {});
    let written = 0;
    async function* counting() {
      for await (const batch of rows) {
        written += batch.length;
        options.onProgress?.(Math.min(1, written / count));
        yield batch;
      }
    }
    await writeTable({ path: options.out, format: options.format }, columns, counting());
    return written;
  });
}

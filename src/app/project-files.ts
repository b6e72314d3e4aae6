import { InputError } from "../errors/input-error.ts";
import { openBackupFile, writeBackupFile } from "../formats/backups/backup-file.ts";
import { rereadable } from "../formats/files/input-file.ts";
import { type TableFormat, writeTable } from "../formats/tables/write-table.ts";
import { COMMAND_LINE } from "../service/accounts/users.ts";
import { backupEntries, restoreEntries } from "../service/backup.ts";
import { type BillSearch, exportTable } from "../service/bills/find-bills.ts";
import {
  type ImportOptions,
  type ImportReport,
  importBills,
  MAX_IMPORT_BYTES,
} from "../service/imports/import-bills.ts";
import { hasBills } from "../service/project.ts";
import { holdsDatabase, replaceDatabase } from "../store/sqlite/data-folder.ts";
import { noProject, type StoreSettings, withContext, withExistingProject, withoutCreating } from "./context.ts";
import { type Reporting, warnerOf } from "./reporting.ts";

// What the commands do to a project. All but restoring may run beside a server.

export async function importFile(
  settings: StoreSettings,
  path: string,
  options: ImportOptions & Pick<Reporting, "onProgress"> = {},
): Promise<ImportReport> {
  const file = await rereadable(path, MAX_IMPORT_BYTES);
  const importing = { ...options, importer: COMMAND_LINE.name, progress: options.onProgress ?? (() => {}) };
  return (options.dryRun ? withoutCreating : withContext)(settings, (context) => importBills(context, file, importing));
}

export interface ExportOptions extends Reporting {
  /** Standard output when absent. */
  readonly out?: string;
  readonly format?: TableFormat;
  readonly filter?: BillSearch;
}

/** Returns how many bills it wrote. */
export function exportFile(settings: StoreSettings, options: ExportOptions = {}): Promise<number> {
  if (!holdsDatabase(settings.dataFolder)) warnerOf(options)(noProject(settings));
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

export async function backUp(settings: StoreSettings, path: string): Promise<void> {
  await withExistingProject(settings, ({ store }) => writeBackupFile(path, backupEntries(store)));
}

/** All or nothing. Returns where the database that was there has been moved, if there was one. */
export async function restore(settings: StoreSettings, path: string, { replace = false } = {}): Promise<string | null> {
  const { dataFolder } = settings;
  const entries = await openBackupFile(path);
  if (!replace && holdsDatabase(dataFolder) && (await withContext(settings, ({ store }) => hasBills(store)))) {
    throw new InputError(`${dataFolder} has bills already. Set HOPPER_DATA to another folder, or add --replace.`);
  }
  return replaceDatabase(dataFolder, (store) => restoreEntries(store, entries));
}

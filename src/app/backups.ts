import { InputError } from "../errors/input-error.ts";
import { openBackupFile, writeBackupFile } from "../formats/backups/backup-file.ts";
import { backupEntries, restoreEntries } from "../service/backup.ts";
import { hasBills } from "../service/project.ts";
import { withExistingProject } from "./context.ts";
import { holdsProject, openStore, placeOf, replaceProject, type StoreSettings } from "./stores.ts";

/** It may run beside a server. A backup of either kind of store restores into both. */
export async function backUp(settings: StoreSettings, path: string): Promise<void> {
  await withExistingProject(settings, ({ store }) => writeBackupFile(path, backupEntries(store)));
}

/** All or nothing. Returns where the project that was there is kept, if there was one. */
export async function restore(settings: StoreSettings, path: string, { replace = false } = {}): Promise<string | null> {
  const entries = await openBackupFile(path);
  if (!replace && (await holdsProject(settings))) {
    const store = await openStore(settings);
    if (await hasBills(store).finally(store.close)) {
      const { place, setting } = placeOf(settings);
      throw new InputError(`The project in ${place} has bills already. Point ${setting} elsewhere, or add --replace.`);
    }
  }
  return replaceProject(settings, (store) => restoreEntries(store, entries));
}

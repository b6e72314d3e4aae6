import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import { errorCode, explainFileError } from "../../formats/files/file-error.ts";
import type { Lock, Store } from "../store.ts";
import { isDamage, RESTORE_ADVICE } from "./errors.ts";
import { tryFileLock } from "./file-lock.ts";
import { openSqliteStore } from "./sqlite-store.ts";

const DATABASE = "hopper.db";
const FILE_SUFFIXES = ["", "-wal", "-shm"];

export function databaseFiles(folder: string): string[] {
  return FILE_SUFFIXES.map((suffix) => join(folder, DATABASE + suffix));
}

export function holdsDatabase(folder: string): boolean {
  return existsSync(join(folder, DATABASE));
}

/** Opens the embedded store, and makes the folder and the database if need be. Many processes may have it open. */
export async function openDataFolder(folder: string): Promise<Store> {
  const inUse = claim(folder, "shared", "a backup is being restored here. Try again when that is done.");
  try {
    const store = await openDatabase(folder, DATABASE);
    return { ...store, close: () => store.close().finally(inUse.release) };
  } catch (error) {
    await inUse.release();
    throw error;
  }
}

/** Fills a new database, and only then puts it in place. Returns where any earlier one was moved. */
export async function replaceDatabase(folder: string, fill: (store: Store) => Promise<void>): Promise<string | null> {
  const inUse = claim(folder, "exclusive", "Hopper is running on this data folder. Stop it first.");
  const draft = `${DATABASE}.restoring`;
  const discardDraft = () => eachFile(folder, draft, (path) => rmSync(path));
  try {
    discardDraft();
    const store = await openDatabase(folder, draft);
    await fill(store).finally(store.close);
    const aside = holdsDatabase(folder) ? `${DATABASE}.replaced-${new Date().toISOString().replace(/\W/g, "")}` : null;
    eachFile(folder, DATABASE, (path, suffix) =>
      aside ? renameSync(path, join(folder, aside + suffix)) : rmSync(path),
    );
    renameSync(join(folder, draft), join(folder, DATABASE));
    return aside && join(folder, aside);
  } finally {
    discardDraft();
    await inUse.release();
  }
}

function eachFile(folder: string, name: string, action: (path: string, suffix: string) => void): void {
  for (const suffix of FILE_SUFFIXES) {
    if (existsSync(join(folder, name + suffix))) action(join(folder, name + suffix), suffix);
  }
}

function claim(folder: string, kind: "shared" | "exclusive", whenHeld: string): Lock {
  blamingFolder(folder, () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  });
  const lock = blamingFolder(folder, () => tryFileLock(folder, "in-use", kind));
  if (!lock) throw new InputError(whenHeld, { source: folder });
  return lock;
}

async function openDatabase(folder: string, name: string): Promise<Store> {
  const path = join(folder, name);
  // It holds password hashes. SQLite gives its other files the same permissions.
  blamingFolder(folder, () =>
    existsSync(path) ? accessSync(path, constants.W_OK) : closeSync(openSync(path, "a", 0o600)),
  );
  return openSqliteStore(path, folder).catch((error) => {
    if (!isDamage(error)) throw error;
    throw new InputError(`this database is damaged. ${RESTORE_ADVICE}`, { source: path });
  });
}

function blamingFolder<T>(folder: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const explained = explainFileError(error, folder, "it cannot be made there.");
    const problem = errorCode(error) === "EEXIST" ? `${folder}: this is a file.` : (explained as Error).message;
    throw new InputError(`Cannot write to the data folder ${problem} Check HOPPER_DATA.`);
  }
}

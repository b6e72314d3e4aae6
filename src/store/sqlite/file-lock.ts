import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Lock } from "../store.ts";
import { Connection } from "./connection.ts";
import { isBusy, isDamage } from "./errors.ts";

const TAKE = { exclusive: "BEGIN EXCLUSIVE", shared: "BEGIN; SELECT count(*) FROM sqlite_schema" };

/**
 * An open transaction on an empty database is a file lock that works on every system and dies with its thread.
 * Its holder must keep a reference to it, since a connection that is collected as garbage closes.
 */
export function tryFileLock(folder: string, name: string, kind: keyof typeof TAKE): Lock | null {
  mkdirSync(join(folder, "locks"), { recursive: true });
  const path = join(folder, "locks", name);
  const connection = new Connection(path);
  try {
    connection.execute(TAKE[kind]);
    return { lost: new AbortController().signal, release: async () => connection.close() };
  } catch (error) {
    connection.close();
    if (isBusy(error)) return null;
    throw isDamage(error) ? new Error(`${path}: this lock file is damaged. Remove it.`) : error;
  }
}

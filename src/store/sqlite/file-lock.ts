import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Lock } from "../store.ts";
import { Connection, isBusy } from "./connection.ts";

const TAKE = { exclusive: "BEGIN EXCLUSIVE", shared: "BEGIN; SELECT count(*) FROM sqlite_schema" };

/** An open transaction on an empty database is a file lock that works on every system and dies with its process. */
export function tryFileLock(folder: string, name: string, kind: keyof typeof TAKE): Lock | null {
  mkdirSync(join(folder, "locks"), { recursive: true });
  const connection = new Connection(join(folder, "locks", name));
  try {
    connection.execute(TAKE[kind]);
    return { lost: new AbortController().signal, release: async () => connection.close() };
  } catch (error) {
    connection.close();
    if (isBusy(error)) return null;
    throw error;
  }
}

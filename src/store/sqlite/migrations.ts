import { InputError } from "../../errors/input-error.ts";
import type { Connection } from "./connection.ts";

/** A table of JSON documents, and an index of their terms that keeps no copy of them. */
const collection = (name: string) => `
  CREATE TABLE ${name} (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    value TEXT NOT NULL
  );
  CREATE VIRTUAL TABLE ${name}_terms USING fts5(
    terms, content='', contentless_delete=1, detail=none, tokenize="ascii tokenchars '_:%'"
  );`;

/** The first takes an empty database to version 1, and so on. One that has been released is never changed. */
export const MIGRATIONS: readonly string[] = [
  `${"project codebook users credentials attempts models jobs tasks rules practice suspects bills".split(" ").map(collection).join("")}
  CREATE INDEX queue ON bills (value->>'rank', value->>'congress', value->>'$.prediction.predicted_major')
    WHERE value->>'rank' IS NOT NULL;
  CREATE TABLE blobs (name TEXT PRIMARY KEY, bytes INTEGER, created_at TEXT NOT NULL);
  CREATE TABLE blob_parts (name TEXT NOT NULL, part INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (name, part));`,
  collection("releases") + collection("congresses"),
];

/** Each migration is made whole or not at all, and by one process only. */
export async function migrate(connection: Connection, source: string, migrations = MIGRATIONS): Promise<void> {
  const version = () => (connection.row<[number]>("PRAGMA user_version") as [number])[0];
  if (version() > migrations.length) {
    throw new InputError(
      `this database has version ${version()}, newer than the ${migrations.length} that this Hopper reads. Upgrade Hopper.`,
      { source },
    );
  }
  while (version() < migrations.length) {
    await connection.write(() => {
      const reached = version();
      if (reached < migrations.length)
        connection.execute(`${migrations[reached]} PRAGMA user_version = ${reached + 1}`);
    });
  }
}

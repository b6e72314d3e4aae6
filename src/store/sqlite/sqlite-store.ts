import { COLLECTION_NAMES, LAYOUTS, type Layout } from "../collections.ts";
import type { Collections, QueueQuery, Store } from "../store.ts";
import { SqliteBlobs } from "./blobs.ts";
import { SqliteCollection } from "./collection.ts";
import { Connection } from "./connection.ts";
import { tryFileLock } from "./file-lock.ts";
import { migrate } from "./migrations.ts";

/** With FULL, a write that has returned survives a power cut. */
const PRAGMAS = `PRAGMA page_size = 8192; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 64000000`;

export async function openSqliteStore(path: string, lockFolder: string): Promise<Store> {
  const connection = new Connection(path);
  try {
    await connection.patiently(() => connection.execute(PRAGMAS));
    await migrate(connection, path);
  } catch (error) {
    connection.close();
    throw error;
  }
  return {
    ...storeOn(connection, path, lockFolder),
    async close() {
      // The driver closes the file only when its statements are collected, so the log is folded in here.
      connection.execute("PRAGMA wal_checkpoint(TRUNCATE)");
      connection.close();
    },
  };
}

function storeOn(connection: Connection, path: string, lockFolder: string): Store {
  const collections = COLLECTION_NAMES.map((name) => [
    name,
    new SqliteCollection(connection, name, LAYOUTS[name] as Layout<unknown>),
  ]);
  return {
    ...(Object.fromEntries(collections) as Collections),
    waiting: async (query) => waiting(connection, query),
    blobs: new SqliteBlobs(connection),
    tryLock: async (name) => tryFileLock(lockFolder, name, "exclusive"),
    async snapshot() {
      const reader = new Connection(path);
      // A transaction takes its view of the database at its first read.
      await reader.patiently(() => reader.execute("PRAGMA query_only = ON; SELECT count(*) FROM project"));
      reader.execute("BEGIN; SELECT count(*) FROM project");
      return storeOn(reader, path, lockFolder);
    },
    close: async () => connection.close(),
  };
}

function waiting(connection: Connection, { after, before, congress, predicted_major, limit }: QueueQuery) {
  const filters = Object.entries({ congress, "$.prediction.predicted_major": predicted_major }).flatMap(
    ([field, value]) => (value === undefined ? [] : [{ test: `AND value->>'${field}' = ?`, value }]),
  );
  const sql = `SELECT value FROM bills WHERE value->>'rank' > ? AND value->>'rank' < ?
    ${filters.map(({ test }) => test).join(" ")} ORDER BY value->>'rank' LIMIT ?`;
  return connection
    .rows<[string]>(sql, [after, before, ...filters.map(({ value }) => value), limit])
    .map(([value]) => JSON.parse(value));
}

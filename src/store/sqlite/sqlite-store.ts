import { COLLECTION_NAMES, LAYOUTS, type Layout } from "../collections.ts";
import type { Collections, QueueQuery, Store } from "../store.ts";
import { SqliteBlobs } from "./blobs.ts";
import { SqliteCollection } from "./collection.ts";
import { type Connection, openConnection } from "./connection.ts";
import { tryFileLock } from "./file-lock.ts";
import { migrate } from "./migrations.ts";
import { Writer } from "./writer.ts";

export async function openSqliteStore(path: string, lockFolder: string): Promise<Store> {
  const connection = await openConnection(path);
  await migrate(connection, path).catch((error) => {
    connection.close();
    throw error;
  });
  const writer = new Writer(path);
  async function close(): Promise<void> {
    try {
      await writer.close();
      // Closing folds the log in only if no other process has the database open.
      connection.execute("PRAGMA wal_checkpoint(TRUNCATE)");
    } finally {
      connection.close();
    }
  }
  let closing: Promise<void> | undefined;
  return {
    ...storeOn(connection, writer, path, lockFolder),
    close: () => {
      closing ??= close();
      return closing;
    },
  };
}

function storeOn(connection: Connection, writer: Writer, path: string, lockFolder: string): Store {
  const collections = COLLECTION_NAMES.map((name) => [
    name,
    new SqliteCollection(connection, writer, name, LAYOUTS[name] as Layout<unknown>),
  ]);
  return {
    ...(Object.fromEntries(collections) as Collections),
    waiting: async (query) => waiting(connection, query),
    blobs: new SqliteBlobs(connection, writer),
    tryLock: async (name) => tryFileLock(lockFolder, name, "exclusive"),
    async snapshot() {
      const reader = await openConnection(path);
      // A transaction takes its view of the database at its first read.
      reader.execute("BEGIN; SELECT count(*) FROM project");
      const snapshot = storeOn(reader, writer, path, lockFolder);
      return { ...snapshot, [Symbol.asyncDispose]: snapshot.close };
    },
    close: async () => connection.close(),
  };
}

/** The filters are read off the one index. An index for each made an import a quarter slower. */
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

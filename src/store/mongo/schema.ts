import { randomUUID } from "node:crypto";
import type { mongo } from "mongoose";
import { InputError } from "../../errors/input-error.ts";
import { COLLECTION_NAMES } from "../collections.ts";

const SCHEMA_VERSION = 1;

/** The list of stored files is kept as any other collection is. */
export const TABLE_NAMES = [...COLLECTION_NAMES, "blobs"] as const;
export type TableName = (typeof TABLE_NAMES)[number];

export const BY_ID = { id: 1 } as const;
export const BY_TERM = { terms: 1, _id: 1 } as const;
export const BY_RANK = { queues: 1, rank: 1, _id: 1 } as const;

const SPENT_ENTRY_SECONDS = 30 * 86_400;

/** The one document that says what a database holds. */
export interface Root {
  readonly _id: "root";
  readonly version: number;
  /** No other database has it, not even one that was restored from the same backup. */
  readonly id: string;
  /** Starts the name of each of the project's collections. Restoring moves to another. */
  readonly prefix: string;
  /** The prefix that a restore is filling. */
  readonly draft?: string;
  /** The tables that have their indexes. */
  readonly tables: readonly string[];
}

export const roots = (db: mongo.Db) => db.collection<Root>("hopper");

export async function findRoot(db: mongo.Db): Promise<Root | null> {
  const root = await roots(db).findOne({ _id: "root" });
  if (root && root.version > SCHEMA_VERSION) {
    throw new InputError(
      `this database has version ${root.version}, newer than the ${SCHEMA_VERSION} that this Hopper reads. Upgrade Hopper.`,
      { source: db.databaseName },
    );
  }
  return root;
}

/** Any number of processes may do this at once. */
export async function establishRoot(db: mongo.Db): Promise<Root> {
  const found = await findRoot(db);
  if (found) return found;
  const root = { version: SCHEMA_VERSION, id: randomUUID(), prefix: "hopper.", tables: [] };
  await roots(db).updateOne({ _id: "root" }, { $setOnInsert: root }, { upsert: true });
  return establishRoot(db);
}

export async function createIndexes(db: mongo.Db, prefix: string): Promise<void> {
  const queue = { key: BY_RANK, partialFilterExpression: { rank: { $exists: true } } };
  await Promise.all([
    ...TABLE_NAMES.map((name) =>
      db
        .collection(prefix + name)
        .createIndexes([{ key: BY_ID }, { key: BY_TERM }, ...(name === "bills" ? [queue] : [])]),
    ),
    // The driver would make this one too, but says nothing if it cannot.
    db.collection(`${prefix}gridfs.chunks`).createIndex({ files_id: 1, n: 1 }, { unique: true }),
    db.collection(`${prefix}log`).createIndexes([
      { key: { written_at: 1 }, sparse: true },
      { key: { spent_at: 1 }, sparse: true, expireAfterSeconds: SPENT_ENTRY_SECONDS },
    ]),
  ]);
}

export async function dropTables(db: mongo.Db, prefix: string): Promise<void> {
  for (const { name } of await db.listCollections({}, { nameOnly: true }).toArray()) {
    if (name.startsWith(prefix)) await db.dropCollection(name);
  }
}

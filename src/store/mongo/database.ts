import { InputError } from "../../errors/input-error.ts";
import { Unavailable } from "../../errors/refusal.ts";
import type { Store } from "../store.ts";
import { asOutage, type Connection, connect } from "./connection.ts";
import { keepHouse } from "./housekeeping.ts";
import { LEASE_MS, Leases } from "./leases.ts";
import type { MongoOptions } from "./options.ts";
import { createIndexes, dropTables, establishRoot, findRoot, roots, TABLE_NAMES } from "./schema.ts";
import { Tables } from "./tables.ts";

// Each side declares itself and then looks for the other, so they cannot both go on.
const [IN_USE, RESTORING] = ["in-use", "restoring"];

export interface MongoStore extends Store {
  /** Tells this database from every other. */
  readonly id: string;
}

/** Opens the store, and makes its collections if need be. Many processes may have it open. */
export async function openMongoStore(
  uri: string,
  { isServing = false, fence }: MongoOptions = {},
): Promise<MongoStore> {
  const connection = await connect(uri, { isPrompt: isServing });
  const { db } = connection;
  const leases = new Leases(db);
  let leave = async () => {};
  try {
    leave = await leases.declare(IN_USE);
    if (await leases.isHeld(RESTORING)) {
      throw new InputError("a backup is being restored here. Try again when that is done.", {
        source: db.databaseName,
      });
    }
    const root = await establishRoot(db);
    if (TABLE_NAMES.some((name) => !root.tables.includes(name))) {
      await createIndexes(db, root.prefix);
      await roots(db).updateOne({ _id: "root" }, { $addToSet: { tables: { $each: [...TABLE_NAMES] } } });
    }
    const tables = new Tables(connection, root.prefix, fence);
    if (isServing) await tables.billTerms.refresh();
    const stopHousekeeping = keepHouse(tables, root, { cachesTerms: isServing });
    async function close(): Promise<void> {
      stopHousekeeping();
      await tables.retire("Hopper is shutting down.");
      await leave();
      await connection.close();
    }
    return { ...tables.store, id: root.id, close };
  } catch (error) {
    await leave();
    await connection.close();
    return asOutage(error);
  }
}

export function holdsMongoProject(uri: string): Promise<boolean> {
  return connected(uri, async ({ db }) => ((await findRoot(db))?.tables.length ?? 0) > 0);
}

/** Fills new collections, and then moves the project to them in one write. Returns the names of any earlier ones. */
export function replaceMongoProject(uri: string, fill: (store: Store) => Promise<void>): Promise<string | null> {
  return connected(uri, async (connection) => {
    const leases = new Leases(connection.db);
    const lock = await leases.tryLock(RESTORING);
    try {
      const check = async () => {
        if (lock && !(await leases.isHeld(IN_USE))) return;
        const advice = `Stop every server and worker first. One that was killed counts for ${LEASE_MS / 1000} seconds more.`;
        throw new InputError(`Hopper is running on this database. ${advice}`, { source: connection.db.databaseName });
      };
      await check();
      return await fillAndSwitch(connection, (store) => fill(store).then(check));
    } finally {
      await lock?.release();
    }
  });
}

async function fillAndSwitch(connection: Connection, fill: (store: Store) => Promise<void>): Promise<string | null> {
  const { db } = connection;
  const old = await establishRoot(db);
  const draft = `hopper-${new Date().toISOString().replace(/\W/g, "")}.`;
  // One that was killed has left its draft. One that has only stalled finds that the draft is no longer its own.
  const { draft: abandoned } = (await roots(db).findOneAndUpdate({ _id: "root" }, { $set: { draft } })) ?? {};
  if (abandoned) await dropTables(db, abandoned);
  const tables = new Tables(connection, draft);
  const close = () => tables.retire("The restore has ended.");
  try {
    await createIndexes(db, draft);
    await fill({ ...tables.store, close }).finally(close);
  } catch (error) {
    await dropTables(db, draft);
    throw error;
  }
  const { matchedCount } = await roots(db).updateOne(
    { _id: "root", draft },
    { $set: { prefix: draft, tables: TABLE_NAMES }, $unset: { draft: true } },
  );
  if (matchedCount === 0) throw new Unavailable("Another restore has taken this one's place.");
  return old.tables.length > 0 ? `the collections ${old.prefix}*` : null;
}

async function connected<T>(uri: string, work: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = await connect(uri);
  return work(connection).catch(asOutage).finally(connection.close);
}

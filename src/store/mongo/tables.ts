import type { mongo } from "mongoose";
import type { BillRecord } from "../../coding/bill-record.ts";
import { Unavailable } from "../../errors/refusal.ts";
import { LAYOUTS, type Layout } from "../collections.ts";
import type { Collection, Collections, Store } from "../store.ts";
import { BLOB_LAYOUT, type BlobRecord, MongoBlobs } from "./blobs.ts";
import { ChangeLog, type Heads, UNWRITTEN } from "./change-log.ts";
import { type CollectionParts, MongoCollection } from "./collection.ts";
import { asOutage, type Connection } from "./connection.ts";
import { Leases } from "./leases.ts";
import type { Fence } from "./options.ts";
import { contentOf, placeInQueue, stored } from "./rows.ts";
import { TABLE_NAMES, type TableName } from "./schema.ts";
import { TableSnapshot } from "./snapshot.ts";
import { Table } from "./table.ts";
import { outlastCaches, TermCache } from "./term-cache.ts";
import { Writer } from "./writer.ts";

/** While this is declared, the log and the files that have lost their names are kept. */
export const READING_SNAPSHOT = "snapshot";

type Access = Pick<CollectionParts<unknown>, "rows" | "write">;

/** The collections under one prefix, as a store. */
export class Tables {
  readonly db: mongo.Db;
  readonly leases: Leases;
  readonly parts: Record<TableName, { table: Table; log: ChangeLog; writer: Writer }>;
  /** Empty until it is first refreshed. */
  readonly billTerms: TermCache;
  readonly store: Omit<Store, "close"> & { readonly blobs: MongoBlobs };
  readonly #prefix: string;
  #whyUnusable: string | undefined;

  constructor({ db }: Connection, prefix: string, fence?: Fence) {
    this.db = db;
    this.#prefix = prefix;
    this.leases = new Leases(db);
    this.parts = byTable((name) => {
      const table = new Table(db.collection(prefix + name));
      const log = new ChangeLog(db, prefix, name, table);
      return { table, log, writer: new Writer(table, log, async () => fence?.(this.store as unknown as Store)) };
    });
    const { table, log } = this.parts.bills;
    this.billTerms = new TermCache(table, log, async () => (await this.heads()).bills ?? UNWRITTEN);
    this.store = this.#storeOn((name) => ({
      rows: () => this.#usable(name === "bills" ? this.billTerms : this.parts[name].table),
      write: async (changes) => {
        const made = await this.#usable(this.parts[name].writer).swap(changes);
        if (name === "bills") await outlastCaches();
        return made;
      },
    }));
  }

  heads(): Promise<Heads> {
    return ChangeLog.heads(this.db, this.#prefix);
  }

  /** Refuses all further work, and lets the writes that were asked for finish. */
  async retire(why: string): Promise<void> {
    this.#whyUnusable ??= why;
    await Promise.all(Object.values(this.parts).map(({ writer }) => writer.finished()));
  }

  #usable<T>(part: T): T {
    if (this.#whyUnusable) throw new Unavailable(this.#whyUnusable);
    return part;
  }

  #storeOn(accessTo: (name: TableName) => Access): Tables["store"] {
    const { blobs, ...collections } = byTable((name): Collection<unknown> => {
      const layout = (name === "blobs" ? BLOB_LAYOUT : LAYOUTS[name]) as Layout<unknown>;
      return new MongoCollection({
        idOf: layout.idOf,
        contentOf: (value) => ({
          ...contentOf(layout, value),
          ...(name === "bills" && placeInQueue(value as BillRecord)),
        }),
        ...accessTo(name),
      });
    });
    return {
      ...(collections as Collections),
      blobs: new MongoBlobs(this.db, this.#prefix, blobs as Collection<BlobRecord>),
      waiting: async (query) =>
        (await this.#usable(this.parts.bills.table).waiting(query).catch(asOutage)).map(
          (row) => stored<BillRecord>(row).value,
        ),
      tryLock: async (name) => this.#usable(this.leases).tryLock(name).catch(asOutage),
      snapshot: () => this.#snapshot().catch(asOutage),
    };
  }

  async #snapshot(): Promise<Store & AsyncDisposable> {
    const close = await this.#usable(this.leases).declare(READING_SNAPSHOT);
    const heads = await this.heads().catch(async (error) => {
      await close();
      throw error;
    });
    const refuse = () => Promise.reject(new Error("A snapshot is only for reading documents and files."));
    const store = this.#storeOn((name) => {
      const rows = new TableSnapshot(this.parts[name].table, this.parts[name].log, heads[name] ?? UNWRITTEN);
      return { rows: () => this.#usable(rows), write: refuse };
    });
    return { ...store, waiting: refuse, close, [Symbol.asyncDispose]: close };
  }
}

function byTable<T>(make: (name: TableName) => T): Record<TableName, T> {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, make(name)])) as Record<TableName, T>;
}

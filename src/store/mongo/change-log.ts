import { setTimeout } from "node:timers/promises";
import type { mongo } from "mongoose";
import { Unavailable } from "../../errors/refusal.ts";
import type { Row, Tombstone } from "./rows.ts";
import type { TableName } from "./schema.ts";
import type { Table } from "./table.ts";

const POLL_MS = 2;
/** A turn takes milliseconds. One that has lasted this long is ended by whoever waits for it. */
export const STUCK_MS = 2000;
const PATIENCE_MS = 15_000;

const JOURNALED = { returnDocument: "after" } as const;
/** If a crash gives a turn out twice, the log still takes only one entry for it. */
const UNJOURNALED = { ...JOURNALED, writeConcern: { w: 1, journal: false } } as const;

/** How far the writing to one table has come. It is free when the turn that was last `taken` is `done`. */
export interface Head {
  readonly taken: number;
  readonly done: number;
  /** The highest that a finished turn has given out. */
  readonly position: number;
  readonly wanted?: boolean;
}

export type Heads = Readonly<Partial<Record<TableName, Head>>>;
export const UNWRITTEN: Head = { taken: 0, done: 0, position: 0 };

/** What one turn changes. */
export interface Entry {
  readonly before: readonly Row[];
  readonly after: readonly (Row | Tombstone)[];
  /** For term caches, as JSON. */
  readonly terms: string;
}

const NO_CHANGE: Entry = { before: [], after: [], terms: "[]" };

type Logged = { _id: string; written_at?: Date; spent_at?: Date } & Partial<Entry>;

/**
 * Puts the writes to one table in one order, with no transaction. A writer takes the next turn, decides, logs an entry
 * under the turn's number, and then copies it to the rows. The first entry under a number is the only one, and anyone
 * can do the copying. So a turn whose writer has died or stalled is ended by logging an empty entry, or else by copying
 * the one that is there.
 */
export class ChangeLog {
  readonly #name: TableName;
  readonly #table: Table;
  /** All heads are in one document, so that one read sees every table at the same moment. */
  readonly #heads: mongo.Collection<{ _id: string } & Heads>;
  readonly #entries: mongo.Collection<Logged>;

  constructor(db: mongo.Db, prefix: string, name: TableName, table: Table) {
    this.#name = name;
    this.#table = table;
    this.#heads = db.collection(`${prefix}heads`);
    this.#entries = db.collection(`${prefix}log`);
  }

  static async heads(db: mongo.Db, prefix: string): Promise<Heads> {
    return (await db.collection<{ _id: string } & Heads>(`${prefix}heads`).findOne({ _id: "heads" })) ?? {};
  }

  /** `decide` is given the highest position so far, and no one else writes meanwhile. It may be called again. */
  async write(decide: (position: number) => Promise<Entry>): Promise<void> {
    for (const deadline = performance.now() + PATIENCE_MS; ;) {
      const head = await this.#takeTurn(deadline);
      const entry = await decide(head.position).catch(async (error) => {
        await this.finish(head);
        throw error;
      });
      if (await this.finish(head, entry)) return;
    }
  }

  /** Ends the turn that a head has taken. Says whether this entry is the one that the turn got. */
  async finish({ taken: turn, position: earlier }: Head, entry = NO_CHANGE): Promise<boolean> {
    const _id = this.#idOf(turn);
    const logging = { $setOnInsert: entry, $currentDate: { written_at: true } } as const;
    const isFirst = (await this.#entries.updateOne({ _id }, logging, { upsert: true })).upsertedCount === 1;
    const { after = [] } = isFirst ? entry : ((await this.#entries.findOne({ _id })) ?? NO_CHANGE);
    await this.#table.write(after);
    // A crash may have taken back the end of the turn before, and with it the position that it reached.
    const position = Math.max(earlier, ...after.map((row) => row._id));
    const head = await this.#changeHead({ $max: this.#fields({ taken: turn, done: turn, position }) }, JOURNALED);
    // A busy writer would otherwise take every turn before a waiting one had looked again.
    if (head.wanted) await setTimeout(2 * POLL_MS);
    return isFirst;
  }

  /** One part of each entry after a turn, in order. It ends with undefined at an entry that has been emptied. */
  async *after<Part extends keyof Entry>(turn: number, part: Part, last = Number.MAX_SAFE_INTEGER) {
    const range = { _id: { $gt: this.#idOf(turn), $lte: this.#idOf(last) } };
    for await (const entry of this.#entries.find(range, { projection: { [part]: 1 }, sort: { _id: 1 } })) {
      const content = entry._id === this.#idOf(++turn) ? (entry[part] as Entry[Part] | undefined) : undefined;
      yield content;
      if (content === undefined) return;
    }
  }

  /** An entry's number is kept much longer than its content, to shut out a writer that wakes very late. */
  async empty({ done }: Head, writtenBefore: Date): Promise<void> {
    await this.#entries.updateMany(
      { written_at: { $lt: writtenBefore }, _id: { $gt: this.#idOf(0), $lte: this.#idOf(done) } },
      { $unset: { before: true, after: true, terms: true, written_at: true }, $currentDate: { spent_at: true } },
      { hint: { written_at: 1 } },
    );
  }

  async #takeTurn(deadline: number): Promise<Head> {
    const name = this.#name;
    const isFree = { [name]: { $exists: true }, $expr: { $eq: [`$${name}.taken`, `$${name}.done`] } };
    const take = { $inc: this.#fields({ taken: 1 }), $set: this.#fields({ wanted: false }) };
    const ask = { $set: this.#fields({ wanted: true }), $max: this.#fields(UNWRITTEN) };
    for (let watched = { turn: -1, since: 0 }; performance.now() < deadline; await setTimeout(POLL_MS)) {
      const heads = await this.#heads.findOneAndUpdate({ _id: "heads", ...isFree }, take, UNJOURNALED);
      if (heads) return heads[name] as Head;
      const head = await this.#changeHead(ask, UNJOURNALED);
      const { taken, done } = head;
      if (taken !== watched.turn) watched = { turn: taken, since: performance.now() };
      else if (taken > done && performance.now() - watched.since > STUCK_MS) await this.finish(head);
    }
    throw new Unavailable("MongoDB is too busy with other writes.");
  }

  async #changeHead(change: mongo.Document, options: mongo.FindOneAndUpdateOptions): Promise<Head> {
    const heads = await this.#heads.findOneAndUpdate({ _id: "heads" }, change, { ...options, upsert: true });
    return heads?.[this.#name] as Head;
  }

  #fields(values: Partial<Head>): mongo.Document {
    return Object.fromEntries(Object.entries(values).map(([field, value]) => [`${this.#name}.${field}`, value]));
  }

  #idOf(turn: number): string {
    return `${this.#name} ${String(turn).padStart(16, "0")}`;
  }
}

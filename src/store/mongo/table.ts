import type { mongo } from "mongoose";
import type { Query, QueueQuery } from "../store.ts";
import { unlessDuplicate } from "./connection.ts";
import { queueName, type Row, type Tombstone, termsToMatch } from "./rows.ts";
import { BY_ID, BY_RANK, BY_TERM } from "./schema.ts";

const VALUE = { id: 1, revision: 1, json: 1 };
/** The first reply would otherwise stop at 101 rows. */
const ALL_AT_ONCE = { batchSize: 10_000 };

/** Where a collection's rows are read from. Those that it gives may lack their terms. */
export interface RowSource {
  withIds(ids: readonly string[]): Promise<Row[]>;
  find(query: Query): Promise<Row[]>;
  count(terms: readonly string[], atMost?: number): Promise<number>;
}

const having = (terms?: readonly string[]) => ({ terms: { $all: termsToMatch(terms) } });

/** The rows of one MongoDB collection. Every query names its index. */
export class Table implements RowSource {
  readonly #rows: mongo.Collection<Row>;

  constructor(rows: mongo.Collection<Row>) {
    this.#rows = rows;
  }

  withIds(ids: readonly string[], { whole = false } = {}): Promise<Row[]> {
    const options = { ...ALL_AT_ONCE, hint: BY_ID, ...(!whole && { projection: VALUE }) };
    return this.#rows.find({ id: { $in: ids } }, options).toArray();
  }

  find({ terms, after, newestFirst, limit }: Query): Promise<Row[]> {
    const beyond = after === undefined ? {} : { _id: newestFirst ? { $lt: after } : { $gt: after } };
    const options = { ...ALL_AT_ONCE, hint: BY_TERM, projection: VALUE, limit };
    return this.#rows
      .find({ ...having(terms), ...beyond }, options)
      .sort({ _id: newestFirst ? -1 : 1 })
      .toArray();
  }

  count(terms: readonly string[], atMost?: number): Promise<number> {
    return this.#rows.countDocuments(having(terms), { hint: BY_TERM, limit: atMost });
  }

  /** Those at these positions that still have the terms. */
  at(positions: readonly number[], { terms, newestFirst }: Query): Promise<Row[]> {
    return this.#rows
      .find({ _id: { $in: positions }, ...having(terms) }, { ...ALL_AT_ONCE, hint: { _id: 1 }, projection: VALUE })
      .sort({ _id: newestFirst ? -1 : 1 })
      .toArray();
  }

  positionsWith(terms: readonly string[]): Promise<number[]> {
    const options = { ...ALL_AT_ONCE, hint: BY_TERM, projection: { _id: 1 } };
    return this.#rows
      .find(having(terms), options)
      .map(({ _id }) => _id)
      .toArray();
  }

  /** A tombstone has none. */
  allTerms(): AsyncIterable<Pick<Row, "_id"> & Partial<Pick<Row, "terms">>> {
    return this.#rows.find({}, { batchSize: 2000, hint: { _id: 1 }, projection: { terms: 1 } });
  }

  waiting({ after, before, limit, ...filter }: QueueQuery): Promise<Row[]> {
    const wanted = { queues: queueName(filter), rank: { $exists: true, $gt: after, $lt: before } };
    return this.#rows.find(wanted, { hint: BY_RANK, projection: VALUE, limit }).sort({ rank: 1, _id: 1 }).toArray();
  }

  /** Doing this again, however late, changes nothing. */
  async write(rows: readonly (Row | Tombstone)[]): Promise<void> {
    const replacements = rows
      .filter(({ revision }) => revision > 1)
      .map((row) => ({
        replaceOne: { filter: { _id: row._id, revision: row.revision - 1 }, replacement: row as Row },
      }));
    if (replacements.length > 0) await this.#rows.bulkWrite(replacements);
    const added = rows.filter(({ revision }) => revision === 1) as Row[];
    if (added.length === 0) return;
    // In order, so that a reader who has seen one position has missed none below it.
    const inserted = await this.#rows.insertMany(added).catch(unlessDuplicate);
    if (inserted) return;
    const upserts = added.map(({ _id, ...row }) => ({
      updateOne: { filter: { _id }, update: { $setOnInsert: row }, upsert: true },
    }));
    await this.#rows.bulkWrite(upserts);
  }
}

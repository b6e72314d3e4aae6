import type { Layout } from "../collections.ts";
import type { Change, Collection, Query, Stored } from "../store.ts";
import { asOutage } from "./connection.ts";
import { type Content, escaped, stored } from "./rows.ts";
import type { RowSource } from "./table.ts";
import type { RowChange } from "./writer.ts";

const IDS_A_QUERY = 5000;

export interface CollectionParts<T> {
  readonly idOf: Layout<T>["idOf"];
  contentOf(value: T): Content;
  /** Throws if the store can no longer be used. */
  rows(): RowSource;
  write(changes: readonly RowChange[]): Promise<boolean[]>;
}

export class MongoCollection<T> implements Collection<T> {
  readonly #parts: CollectionParts<T>;

  constructor(parts: CollectionParts<T>) {
    this.#parts = parts;
  }

  async get(ids: readonly string[]): Promise<(Stored<T> | undefined)[]> {
    const found: (Stored<T> | undefined)[] = [];
    for (let start = 0; start < ids.length; start += IDS_A_QUERY) {
      const keys = ids.slice(start, start + IDS_A_QUERY).map(escaped);
      const rows = new Map((await this.#parts.rows().withIds(keys).catch(asOutage)).map((row) => [row.id, row]));
      found.push(...keys.map((key) => rows.get(key)).map((row) => row && stored<T>(row)));
    }
    return found;
  }

  async find(query: Query): Promise<Stored<T>[]> {
    return (await this.#parts.rows().find(query).catch(asOutage)).map(stored<T>);
  }

  async count(terms: readonly string[], atMost?: number): Promise<number> {
    return this.#parts.rows().count(terms, atMost).catch(asOutage);
  }

  async swap(changes: readonly Change<T>[]): Promise<boolean[]> {
    if (changes.length === 0) return [];
    const { idOf, contentOf, write } = this.#parts;
    const encoded = changes.map(({ before, after }) => ({
      id: escaped(idOf((before?.value ?? after) as T)),
      before: before && { _id: before.position, revision: before.revision },
      after: after && contentOf(after),
      oldBytes: before ? Buffer.byteLength(JSON.stringify(before.value)) : 0,
    }));
    return write(encoded).catch(asOutage);
  }
}

import { workerData } from "piscina";
import { Unavailable } from "../../errors/refusal.ts";
import { openConnection } from "./connection.ts";

export interface EncodedChange {
  /** Of the document as it was read. Null for a new one. */
  readonly position: number | null;
  readonly revision: number | null;
  /** Null to remove it. */
  readonly id: string | null;
  readonly json: string | null;
  /** Null if they stay as they are. */
  readonly terms: string | null;
}

const connection = await openConnection(workerData);

const WRITES = {
  /** Returns how many rows it changed. */
  run(sql: string, values: readonly (string | number | Uint8Array)[]): number {
    return Number(connection.run(sql, values).changes);
  },

  swap(table: string, changes: readonly EncodedChange[]): boolean[] {
    const unchanged = "position = ? AND revision = ?";
    const insert = `INSERT INTO ${table} (id, revision, value) VALUES (?, 1, ?) ON CONFLICT DO NOTHING`;
    const replace = `UPDATE ${table} SET revision = revision + 1, value = ? WHERE ${unchanged}`;
    const remove = `DELETE FROM ${table} WHERE ${unchanged}`;
    const apply = ({ position, revision, id, json }: EncodedChange) => {
      if (position === null) return connection.run(insert, [id, json]);
      if (json === null) return connection.run(remove, [position, revision]);
      return connection.run(replace, [json, position, revision]);
    };
    const positions = changes.map((change) => {
      const { changes: made, lastInsertRowid } = apply(change);
      return made === 0n ? null : (change.position ?? Number(lastInsertRowid));
    });
    const index = `INSERT INTO ${table}_terms (rowid, terms) VALUES (CAST(? AS INTEGER), ?)`;
    const unindex = `DELETE FROM ${table}_terms WHERE rowid = CAST(? AS INTEGER)`;
    // After all the documents, since the index writes out what it holds whenever another table's statement begins.
    for (const [at, { position, terms }] of changes.entries()) {
      if (positions[at] === null || terms === null) continue;
      if (position !== null) connection.run(unindex, [position]);
      if (terms !== "") connection.run(index, [positions[at], terms]);
    }
    return positions.map((position) => position !== null);
  },
};

export type Writes = typeof WRITES;
export type WriteRequest = { kind: keyof Writes; input: unknown[] };
/** An error would lose its class and its code on the way to another thread. */
export type WriteOutcome = { result: unknown } | { message: string; errcode?: number; isUnavailable: boolean };

export default async function write({ kind, input }: WriteRequest): Promise<WriteOutcome> {
  try {
    return { result: await connection.write(() => Reflect.apply(WRITES[kind], undefined, input)) };
  } catch (error) {
    const { message, errcode } = error as Error & { errcode?: number };
    return { message, errcode, isUnavailable: error instanceof Unavailable };
  }
}

import { DatabaseSync, type SQLInputValue, type StatementResultingChanges, type StatementSync } from "node:sqlite";
import { setTimeout } from "node:timers/promises";
import { Unavailable } from "../../errors/refusal.ts";
import { isBusy, withAdvice } from "./errors.ts";

const PATIENCE_MS = 15_000;

/** With FULL, a write that has returned survives a power cut. */
const PRAGMAS = `PRAGMA page_size = 8192; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 64000000`;

type Bound = readonly SQLInputValue[];

/** The driver is synchronous, so this never lets it wait for another writer: it steps aside and tries again. */
export class Connection {
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string) {
    this.#database = new DatabaseSync(path, { timeout: 0, returnArrays: true });
  }

  execute(script: string): void {
    withAdvice(() => this.#database.exec(script));
  }

  row<Row extends unknown[]>(sql: string, values: Bound = []): Row | undefined {
    return withAdvice(() => this.#prepared(sql).get(...values)) as Row | undefined;
  }

  rows<Row extends unknown[]>(sql: string, values: Bound = []): Row[] {
    return withAdvice(() => this.#prepared(sql).all(...values)) as unknown[] as Row[];
  }

  run(sql: string, values: Bound): StatementResultingChanges {
    // The last row id may be one of the term index's own, which are too large for a number.
    return withAdvice(() => this.#prepared(sql, { readBigInts: true }).run(...values));
  }

  /** Runs some work again for as long as the database is busy. */
  async patiently<T>(work: () => T): Promise<T> {
    const deadline = performance.now() + PATIENCE_MS;
    for (;;) {
      try {
        return work();
      } catch (error) {
        if (!isBusy(error)) throw error;
        if (performance.now() > deadline) throw new Unavailable("Another program has the database locked.");
      }
      await setTimeout(1);
    }
  }

  /** All of the work is written or none. */
  write<T>(work: () => T): Promise<T> {
    return this.patiently(() => {
      this.execute("BEGIN IMMEDIATE");
      try {
        const result = work();
        this.execute("COMMIT");
        return result;
      } finally {
        if (this.#database.isTransaction) this.execute("ROLLBACK");
      }
    });
  }

  /** Undoes an open transaction. Closing twice does no harm. */
  close(): void {
    this.#database[Symbol.dispose]();
  }

  #prepared(sql: string, options = {}): StatementSync {
    if (!this.#database.isOpen) throw new Unavailable("Hopper is shutting down.");
    return this.#statements.getOrInsertComputed(sql, () => this.#database.prepare(sql, options));
  }
}

export async function openConnection(path: string): Promise<Connection> {
  const connection = new Connection(path);
  await connection
    .patiently(() => connection.execute(PRAGMAS))
    .catch((error) => {
      connection.close();
      throw error;
    });
  return connection;
}

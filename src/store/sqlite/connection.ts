import { setTimeout } from "node:timers/promises";
import Database from "libsql";
import { Unavailable } from "../../errors/refusal.ts";

const PATIENCE_MS = 15_000;

/** With FULL, a write that has returned survives a power cut. */
const PRAGMAS = `PRAGMA page_size = 8192; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 64000000`;

/** The driver aborts the process on a boolean or a bare buffer, so values are always bound as a list of these. */
type Bound = readonly (string | number | null | Buffer)[];

export function isBusy(error: unknown): boolean {
  return String((error as { code?: string }).code).startsWith("SQLITE_BUSY");
}

/** The driver is synchronous, so this never lets it wait for another writer: it steps aside and tries again. */
export class Connection {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(path: string) {
    this.#database = new Database(path, { timeout: 0 });
  }

  execute(script: string): void {
    this.#database.exec(script);
  }

  row<Row extends unknown[]>(sql: string, values: Bound = []): Row | undefined {
    return this.#reader(sql).get(values) as Row | undefined;
  }

  rows<Row extends unknown[]>(sql: string, values: Bound = []): Row[] {
    return this.#reader(sql).all(values) as Row[];
  }

  run(sql: string, values: Bound): Database.RunResult {
    return this.#prepared(sql, (statement) => statement).run(values);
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
        if (this.#database.inTransaction) this.execute("ROLLBACK");
      }
    });
  }

  close(): void {
    if (this.#database.inTransaction) this.execute("ROLLBACK");
    this.#statements.clear();
    this.#database.close();
  }

  #reader(sql: string): Database.Statement {
    return this.#prepared(sql, (statement) => statement.raw());
  }

  #prepared(sql: string, configure: (statement: Database.Statement) => Database.Statement): Database.Statement {
    // On a closed database the driver aborts the process.
    if (!this.#database.open) throw new Unavailable("Hopper is shutting down.");
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = configure(this.#database.prepare(sql));
      this.#statements.set(sql, statement);
    }
    return statement;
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

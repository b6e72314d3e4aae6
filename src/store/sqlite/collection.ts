import type { Layout } from "../collections.ts";
import type { Change, Collection, Query, Stored } from "../store.ts";
import type { Connection } from "./connection.ts";
import type { Writer } from "./writer.ts";
import type { EncodedChange } from "./writer-thread.ts";

type Row = [position: number, revision: number, value: string];

const COLUMNS = "position, revision, value";
/** What the index would split a term at or change the case of. */
const NEEDS_ESCAPE = /[^a-z0-9_:\u0080-\uffff]/;
const ALL_TO_ESCAPE = new RegExp(NEEDS_ESCAPE, "g");

const tokenOf = (term: string) =>
  NEEDS_ESCAPE.test(term) ? term.replace(ALL_TO_ESCAPE, (found) => `%${found.charCodeAt(0)}%`) : term;
const matching = (terms: readonly string[]) => terms.map((term) => `"${tokenOf(term)}"`).join(" ");
/** Quoted, since SQLite's functions cut a text at its first NUL, and UTF-8 has no lone surrogates. */
const keyOf = (id: string) => JSON.stringify(id);

export class SqliteCollection<T> implements Collection<T> {
  readonly #connection: Connection;
  readonly #writer: Writer;
  readonly #table: string;
  readonly #layout: Layout<T>;

  constructor(connection: Connection, writer: Writer, table: string, layout: Layout<T>) {
    this.#connection = connection;
    this.#writer = writer;
    this.#table = table;
    this.#layout = layout;
  }

  async get(ids: readonly string[]): Promise<(Stored<T> | undefined)[]> {
    const [connection, table] = [this.#connection, this.#table];
    if (ids.length === 1) {
      const row = connection.row<Row>(`SELECT ${COLUMNS} FROM ${table} WHERE id = ?`, [keyOf(ids[0])]);
      return [row && stored<T>(row)];
    }
    const sql = `SELECT wanted.key, position, revision, found.value
      FROM json_each(?) AS wanted CROSS JOIN ${table} AS found ON found.id = wanted.value`;
    const found = new Array<Stored<T> | undefined>(ids.length).fill(undefined);
    for (const [at, ...row] of connection.rows<[number, ...Row]>(sql, [JSON.stringify(ids.map(keyOf))]))
      found[at] = stored<T>(row);
    return found;
  }

  async find({ terms = [], after, newestFirst, limit }: Query): Promise<Stored<T>[]> {
    const table = this.#table;
    const [beyond, order] = newestFirst ? ["<", "DESC"] : [">", "ASC"];
    const start = after ?? (newestFirst ? Number.MAX_SAFE_INTEGER : 0);
    // The driver binds every number as a float, and the term index ignores a bound that is not an integer.
    const page = `rowid ${beyond} CAST(? AS INTEGER) ORDER BY rowid ${order} LIMIT ?`;
    const rows =
      terms.length === 0
        ? this.#connection.rows<Row>(`SELECT ${COLUMNS} FROM ${table} WHERE ${page}`, [start, limit])
        : this.#connection.rows<Row>(
            `SELECT ${COLUMNS} FROM ${table} WHERE position IN
              (SELECT rowid FROM ${table}_terms WHERE ${table}_terms MATCH ? AND ${page}) ORDER BY position ${order}`,
            [matching(terms), start, limit],
          );
    return rows.map(stored<T>);
  }

  async count(terms: readonly string[], atMost?: number): Promise<number> {
    const [all, values] = terms.length === 0 ? [this.#table, []] : [`${this.#table}_terms(?)`, [matching(terms)]];
    const row =
      atMost === undefined
        ? this.#connection.row(`SELECT count(*) FROM ${all}`, values)
        : this.#connection.row(`SELECT count(*) FROM (SELECT 1 FROM ${all} LIMIT ?)`, [...values, atMost]);
    return (row as [number])[0];
  }

  async swap(changes: readonly Change<T>[]): Promise<boolean[]> {
    if (changes.length === 0) return [];
    const encoded = changes.map(({ before, after }): EncodedChange => {
      const [oldTerms, terms] = [before?.value, after].map((value) => value && this.#terms(value));
      return {
        position: before?.position ?? null,
        revision: before?.revision ?? null,
        id: after ? keyOf(this.#layout.idOf(after)) : null,
        json: after ? JSON.stringify(after) : null,
        terms: terms === oldTerms ? null : (terms ?? ""),
      };
    });
    return this.#writer.write("swap", this.#table, encoded);
  }

  #terms(value: T): string {
    return this.#layout.termsOf(value).map(tokenOf).join(" ");
  }
}

function stored<T>([position, revision, value]: Row): Stored<T> {
  return { position, revision, value: JSON.parse(value) };
}

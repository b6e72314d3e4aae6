import type { Layout } from "../collections.ts";
import type { Change, Collection, Query, Stored } from "../store.ts";
import type { Connection } from "./connection.ts";

type Row = [position: number, revision: number, value: string];

const COLUMNS = "position, revision, value";
/** What the index would split a term at or change the case of. */
const NEEDS_ESCAPE = /[^a-z0-9_:\u0080-\uffff]/;
const ALL_TO_ESCAPE = new RegExp(NEEDS_ESCAPE, "g");

const tokenOf = (term: string) =>
  NEEDS_ESCAPE.test(term) ? term.replace(ALL_TO_ESCAPE, (found) => `%${found.charCodeAt(0)}%`) : term;
const matching = (terms: readonly string[]) => terms.map((term) => `"${tokenOf(term)}"`).join(" ");
/** Quoted, since the driver cuts a text at its first NUL. */
const keyOf = (id: string) => JSON.stringify(id);

export class SqliteCollection<T> implements Collection<T> {
  readonly #connection: Connection;
  readonly #table: string;
  readonly #layout: Layout<T>;

  constructor(connection: Connection, table: string, layout: Layout<T>) {
    this.#connection = connection;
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
    // Encoded before the write begins, so that other writers wait less.
    const encoded = changes.map(({ before, after }) => ({
      before,
      oldTerms: before && this.#terms(before.value),
      id: after && keyOf(this.#layout.idOf(after)),
      json: after && JSON.stringify(after),
      terms: after && this.#terms(after),
    }));
    const [connection, table] = [this.#connection, this.#table];
    const unchanged = "position = ? AND revision = ?";
    const insert = `INSERT INTO ${table} (id, revision, value) VALUES (?, 1, ?) ON CONFLICT DO NOTHING`;
    const replace = `UPDATE ${table} SET revision = revision + 1, value = ? WHERE ${unchanged}`;
    const remove = `DELETE FROM ${table} WHERE ${unchanged}`;
    const index = `INSERT INTO ${table}_terms (rowid, terms) VALUES (CAST(? AS INTEGER), ?)`;
    const unindex = `DELETE FROM ${table}_terms WHERE rowid = CAST(? AS INTEGER)`;
    return connection.write(() => {
      const positions = encoded.map(({ before, id, json }) => {
        if (!before) {
          const { changes: made, lastInsertRowid } = connection.run(insert, [id ?? null, json ?? null]);
          return made > 0 ? Number(lastInsertRowid) : null;
        }
        const where = [before.position, before.revision];
        const result = json ? connection.run(replace, [json, ...where]) : connection.run(remove, where);
        return result.changes > 0 ? before.position : null;
      });
      // After all the documents, since the index writes out what it holds whenever another table's statement begins.
      for (const [at, position] of positions.entries()) {
        const { oldTerms, terms } = encoded[at];
        if (position === null || terms === oldTerms) continue;
        if (oldTerms) connection.run(unindex, [position]);
        if (terms) connection.run(index, [position, terms]);
      }
      return positions.map((position) => position !== null);
    });
  }

  #terms(value: T): string {
    return this.#layout.termsOf(value).map(tokenOf).join(" ");
  }
}

function stored<T>([position, revision, value]: Row): Stored<T> {
  return { position, revision, value: JSON.parse(value) };
}

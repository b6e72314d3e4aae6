import { Unavailable } from "../../errors/refusal.ts";
import type { Query } from "../store.ts";
import type { ChangeLog, Head } from "./change-log.ts";
import { type Row, termsToMatch } from "./rows.ts";
import type { RowSource, Table } from "./table.ts";

/**
 * A table as it was at a head. Each read takes the rows as they are now, and then learns from the log which of them have
 * changed and what they were. A change is logged before it is made, so none can be missed.
 */
export class TableSnapshot implements RowSource {
  readonly #table: Table;
  readonly #log: ChangeLog;
  readonly #lastPosition: number;
  readonly #earlier = new Map<number, Row>();
  #turn: number;

  constructor(table: Table, log: ChangeLog, { done, position }: Head) {
    this.#table = table;
    this.#log = log;
    this.#lastPosition = position;
    this.#turn = done;
  }

  async withIds(ids: readonly string[]): Promise<Row[]> {
    const [now, wanted] = [await this.#table.withIds(ids), new Set(ids)];
    await this.#catchUp();
    const changed = this.#changed([], ({ id }) => wanted.has(id));
    return [...now.filter(({ _id }) => this.#isUnchanged(_id)), ...changed];
  }

  async find(query: Query): Promise<Row[]> {
    const { terms, limit, newestFirst } = query;
    const [direction, end] = newestFirst ? [-1, 0] : [1, this.#lastPosition];
    const rows: Row[] = [];
    let after = newestFirst
      ? Math.min(query.after ?? Number.POSITIVE_INFINITY, this.#lastPosition + 1)
      : (query.after ?? 0);
    while (rows.length < limit && direction * (end - after) > 0) {
      const now = await this.#table.find({ ...query, after });
      const [from, to]: number[] = [after, now.length < limit ? end : now[limit - 1]._id];
      await this.#catchUp();
      const changed = this.#changed(terms, ({ _id }) => direction * (_id - from) > 0 && direction * (to - _id) >= 0);
      rows.push(...now.filter(({ _id }) => this.#isUnchanged(_id)));
      for (const row of changed) rows.push(row);
      after = to;
    }
    return rows.sort((a, b) => direction * (a._id - b._id)).slice(0, limit);
  }

  async count(terms: readonly string[], atMost = Number.POSITIVE_INFINITY): Promise<number> {
    const now = await this.#table.positionsWith(terms);
    await this.#catchUp();
    const changed = this.#changed(terms, () => true);
    return Math.min(atMost, changed.length + now.filter((position) => this.#isUnchanged(position)).length);
  }

  #isUnchanged(position: number): boolean {
    return position <= this.#lastPosition && !this.#earlier.has(position);
  }

  async #catchUp(): Promise<void> {
    let turn = this.#turn;
    for await (const rows of this.#log.after(turn, "before")) {
      if (!rows) throw new Unavailable("MongoDB was out of reach for too long to go on reading. Start again.");
      for (const row of rows) if (this.#isUnchanged(row._id)) this.#earlier.set(row._id, row);
      this.#turn = Math.max(this.#turn, ++turn);
    }
  }

  /** As they were. */
  #changed(terms: readonly string[] | undefined, isWanted: (row: Row) => boolean): Row[] {
    const needed = termsToMatch(terms);
    return this.#earlier
      .values()
      .filter((row) => isWanted(row) && needed.every((term) => row.terms.includes(term)))
      .toArray();
  }
}

import { setTimeout } from "node:timers/promises";
import type { Query } from "../store.ts";
import type { ChangeLog, Head } from "./change-log.ts";
import { Postings } from "./postings.ts";
import { type Row, type Tombstone, termsToMatch } from "./rows.ts";
import type { RowSource, Table } from "./table.ts";

/** One request may ask hundreds of times, so a look at the log holds for this long. */
const TRUST_MS = 4;

type TermChange = [position: number, lost: readonly string[], gained: readonly string[]];

export function termChanges(steps: readonly [before: Row | undefined, after: Row | Tombstone][]): string {
  const without = (terms: readonly string[], others: readonly string[]) => [
    ...new Set(terms).difference(new Set(others)),
  ];
  const changes = steps.map(([before, after]): TermChange => {
    const [old, terms] = [before?.terms ?? [], "terms" in after ? after.terms : []];
    return before ? [after._id, without(old, terms), without(terms, old)] : [after._id, [], terms];
  });
  return JSON.stringify(changes);
}

/** A writer waits for this before it says that it has written. By then no cache trusts what it saw earlier. */
export function outlastCaches(): Promise<void> {
  return setTimeout(2 * TRUST_MS);
}

/**
 * A table's terms in memory, kept exact by following its log. MongoDB uses one term of a search at a time, and counts by
 * walking its index, and either takes too long for a term that most bills have.
 */
export class TermCache implements RowSource {
  readonly #table: Table;
  readonly #log: ChangeLog;
  readonly #head: () => Promise<Head>;
  /** Undefined while they are loaded, when the table answers. */
  #postings: Postings | undefined;
  #turn = 0;
  #lookedAt = Number.NEGATIVE_INFINITY;
  #looking: Promise<void> | undefined;
  #loading: Promise<void> | undefined;

  constructor(table: Table, log: ChangeLog, head: () => Promise<Head>) {
    this.#table = table;
    this.#log = log;
    this.#head = head;
  }

  withIds(ids: readonly string[]): Promise<Row[]> {
    return this.#table.withIds(ids);
  }

  async find(query: Query): Promise<Row[]> {
    const postings = await this.#current();
    if (!postings) return this.#table.find(query);
    const rows: Row[] = [];
    // A row that lost a term a moment ago leaves a gap to fill.
    for (let { after } = query; rows.length < query.limit;) {
      const limit = query.limit - rows.length;
      const positions = postings.find(termsToMatch(query.terms), { ...query, after, limit });
      if (positions.length > 0) rows.push(...(await this.#table.at(positions, query)));
      if (positions.length < limit) break;
      after = positions.at(-1);
    }
    return rows;
  }

  async count(terms: readonly string[], atMost?: number): Promise<number> {
    const count = (await this.#current())?.count(termsToMatch(terms)) ?? (await this.#table.count(terms, atMost));
    return Math.min(count, atMost ?? count);
  }

  /** Loads the terms if need be, and catches up, so that a request finds little left to do. */
  async refresh(): Promise<void> {
    if (await this.#current()) return;
    this.#loading ??= this.#load().finally(() => {
      this.#loading = undefined;
    });
    await this.#loading;
  }

  /** Rows that change meanwhile are put right by the entries that follow. */
  async #load(): Promise<void> {
    const [postings, { done }] = [new Postings(), await this.#head()];
    for await (const { _id, terms = [] } of this.#table.allTerms()) for (const term of terms) postings.add(term, _id);
    [this.#postings, this.#turn, this.#lookedAt] = [postings, done, Number.NEGATIVE_INFINITY];
  }

  async #current(): Promise<Postings | undefined> {
    for (const asked = performance.now(); this.#postings && this.#lookedAt < asked - TRUST_MS;) {
      this.#looking ??= this.#follow(this.#postings).finally(() => {
        this.#looking = undefined;
      });
      await this.#looking;
    }
    return this.#postings;
  }

  async #follow(postings: Postings): Promise<void> {
    const began = performance.now();
    const { done } = await this.#head();
    for await (const changes of done > this.#turn ? this.#log.after(this.#turn, "terms", done) : []) {
      if (changes === undefined) break;
      for (const [position, lost, gained] of JSON.parse(changes) as TermChange[]) {
        for (const term of lost) postings.remove(term, position);
        for (const term of gained) postings.add(term, position);
      }
      this.#turn++;
    }
    // It has been cut off for longer than the log remembers.
    if (this.#turn < done) this.#postings = undefined;
    this.#lookedAt = began;
  }
}

import { InputError } from "../../errors/input-error.ts";
import type { ChangeLog, Entry } from "./change-log.ts";
import type { Content, Row, Tombstone } from "./rows.ts";
import type { Table } from "./table.ts";
import { termChanges } from "./term-cache.ts";

/** An entry holds each document before and after, and MongoDB takes 16 MB. */
const MAX_DOCUMENT_MEGABYTES = 7;
const TURN = { bytes: 4_000_000, changes: 1000 };

export interface RowChange {
  readonly id: string;
  readonly before?: Tombstone;
  readonly after?: Content;
  /** Of the document as it was. */
  readonly oldBytes: number;
}

interface Waiting {
  readonly change: RowChange;
  readonly bytes: number;
  resolve(isMade: boolean): void;
  reject(error: unknown): void;
}

/** Makes this process's changes to a table in order. All that have gathered during one turn share the next. */
export class Writer {
  readonly #table: Table;
  readonly #log: ChangeLog;
  readonly #fence: () => Promise<void>;
  readonly #waiting: Waiting[] = [];
  #writing: Promise<void> | undefined;

  /** `fence` runs within each turn, and stops the write by throwing. */
  constructor(table: Table, log: ChangeLog, fence: () => Promise<void>) {
    this.#table = table;
    this.#log = log;
    this.#fence = fence;
  }

  swap(changes: readonly RowChange[]): Promise<boolean[]> {
    const sizes = changes.map(({ after }) => (after ? bytesOf(after) : 0));
    if (sizes.some((bytes) => bytes > MAX_DOCUMENT_MEGABYTES * 1e6)) {
      throw new InputError(`With MongoDB, one record may hold ${MAX_DOCUMENT_MEGABYTES} MB at most.`);
    }
    const made = changes.map(
      (change, at) =>
        new Promise<boolean>((resolve, reject) => {
          this.#waiting.push({ change, bytes: sizes[at] + 2 * change.oldBytes, resolve, reject });
        }),
    );
    if (made.length > 0) this.#writing ??= this.#writeAll();
    return Promise.all(made);
  }

  async finished(): Promise<void> {
    await this.#writing;
  }

  async #writeAll(): Promise<void> {
    while (this.#waiting.length > 0) {
      const batch = this.#nextBatch();
      const changes = batch.map(({ change }) => change);
      let made: boolean[] = [];
      try {
        await this.#log.write(async (position) => {
          const ids = changes.map(({ id }) => id);
          const [rows] = await Promise.all([this.#table.withIds(ids, { whole: true }), this.#fence()]);
          const decided = decide(changes, rows, position);
          made = decided.made;
          return decided.entry;
        });
        for (const [at, { resolve }] of batch.entries()) resolve(made[at]);
      } catch (error) {
        // Those behind would each wait for the same failure.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
      }
    }
    this.#writing = undefined;
  }

  #nextBatch(): Waiting[] {
    const most = Math.min(this.#waiting.length, TURN.changes);
    let [count, bytes] = [1, this.#waiting[0].bytes];
    for (; count < most && bytes + this.#waiting[count].bytes <= TURN.bytes; count++)
      bytes += this.#waiting[count].bytes;
    return this.#waiting.splice(0, count);
  }
}

function bytesOf({ json, terms }: Content): number {
  return terms.reduce((sum, term) => sum + 2 * term.length + 16, Buffer.byteLength(json));
}

function decide(
  changes: readonly RowChange[],
  rows: readonly Row[],
  position: number,
): { made: boolean[]; entry: Entry } {
  const current = new Map(rows.map((row) => [row.id, row]));
  const steps: [before: Row | undefined, after: Row | Tombstone][] = [];
  const made = changes.map(({ id, before, after }) => {
    const row = current.get(id);
    if (row?._id !== before?._id || row?.revision !== before?.revision) return false;
    const next = { _id: row?._id ?? ++position, revision: (row?.revision ?? 0) + 1, ...after };
    if (after) current.set(id, next as Row);
    else current.delete(id);
    steps.push([row, next]);
    return true;
  });
  const [before, after] = [steps.flatMap(([row]) => row ?? []), steps.map(([, row]) => row)];
  return { made, entry: { before, after, terms: termChanges(steps) } };
}

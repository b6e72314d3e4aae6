import type { BillRecord } from "../../coding/bill-record.ts";
import type { Layout } from "../collections.ts";
import type { QueueQuery, Stored } from "../store.ts";

/** A document as MongoDB has it. The value is JSON text, since BSON cannot hold every key or every string. */
export interface Row {
  /** Its position. */
  readonly _id: number;
  readonly revision: number;
  readonly id: string;
  readonly json: string;
  readonly terms: readonly string[];
  /** Only while a bill waits for a coder: its rank, and each filter of the queue that lets it through. */
  readonly rank?: string;
  readonly queues?: readonly string[];
}

export type Content = Omit<Row, "_id" | "revision">;

/** What is left of a removed document, so that a write that is repeated late cannot bring it back. */
export type Tombstone = Pick<Row, "_id" | "revision">;

/** Every row has this term, and no tombstone does. */
const ANY = "";

/** UTF-8 has no form for half of a surrogate pair. */
export function escaped(text: string): string {
  return /[\\\ud800-\udfff]/.test(text) ? JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"') : text;
}

export function termsToMatch(terms: readonly string[] = []): string[] {
  return terms.length === 0 ? [ANY] : terms.map(escaped);
}

export function contentOf<T>(layout: Layout<T>, value: T): Content {
  const terms = [...new Set([ANY, ...layout.termsOf(value).map(escaped)])];
  return { id: escaped(layout.idOf(value)), json: JSON.stringify(value), terms };
}

export function queueName({ congress, predicted_major }: Pick<QueueQuery, "congress" | "predicted_major">): string {
  return JSON.stringify([congress, predicted_major]);
}

export function placeInQueue({ rank, congress, prediction }: BillRecord): Pick<Row, "rank" | "queues"> {
  if (!rank) return {};
  const queues = [undefined, congress ?? undefined].flatMap((either) =>
    [undefined, prediction.predicted_major ?? undefined].map((predicted_major) =>
      queueName({ congress: either, predicted_major }),
    ),
  );
  return { rank, queues: [...new Set(queues)] };
}

export function stored<T>({ _id: position, revision, json }: Row): Stored<T> {
  return { position, revision, value: JSON.parse(json) };
}

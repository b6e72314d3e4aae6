/// <reference lib="esnext.disposable" preserve="true" />
import type { BillRecord } from "../coding/bill-record.ts";
import type { CollectionName, ValueIn } from "./collections.ts";

export interface Stored<T> {
  /** Rises in the order that documents were added, and is never used again. */
  readonly position: number;
  readonly revision: number;
  readonly value: T;
}

/** With no `before` it adds a document, and with no `after` it removes one. */
export interface Change<T> {
  readonly before?: Stored<T>;
  readonly after?: T;
}

export interface Query {
  /** A document must have them all. */
  readonly terms?: readonly string[];
  /** The position to go on from. */
  readonly after?: number;
  readonly newestFirst?: boolean;
  readonly limit: number;
}

export interface Collection<T> {
  get(ids: readonly string[]): Promise<(Stored<T> | undefined)[]>;
  find(query: Query): Promise<Stored<T>[]>;
  count(terms: readonly string[], atMost?: number): Promise<number>;
  /** Makes each change whose document is still as `before`, and says which it made. They are then on disk. */
  swap(changes: readonly Change<T>[]): Promise<boolean[]>;
}

export interface QueueQuery {
  /** Ranks, neither included. */
  readonly after: string;
  readonly before: string;
  readonly congress?: number;
  readonly predicted_major?: string;
  readonly limit: number;
}

export interface BlobInfo {
  readonly name: string;
  /** Null until it is whole. */
  readonly bytes: number | null;
  readonly created_at: string;
}

export interface Blobs {
  /** Replaces any blob of that name. */
  write(name: string, chunks: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array>): Promise<void>;
  read(name: string): AsyncIterable<Uint8Array>;
  list(prefix: string): Promise<BlobInfo[]>;
  remove(name: string): Promise<void>;
}

export interface Lock {
  /** Fires if the lock has passed, or may pass, to someone else. Its holder must then stop. */
  readonly lost: AbortSignal;
  release(): Promise<void>;
}

export type Collections = { readonly [Name in CollectionName]: Collection<ValueIn<Name>> };

/** All that Hopper asks of a database. It has no transactions: every change is one compare-and-swap. */
export interface Store extends Collections {
  /** Bills in the order of their ranks. */
  waiting(query: QueueQuery): Promise<BillRecord[]>;
  readonly blobs: Blobs;
  /** Null if it is held. A lock ends with the process that holds it. */
  tryLock(name: string): Promise<Lock | null>;
  /** The documents and blobs as they are now, to read for as long as it takes. */
  snapshot(): Promise<Store & AsyncDisposable>;
  close(): Promise<void>;
}

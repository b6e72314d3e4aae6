import { setImmediate, setTimeout } from "node:timers/promises";
import type { Collection, Store, Stored } from "./store.ts";

const PAGE = 250;
const LOCK_POLL_MS = 50;

export async function getOne<T>(collection: Collection<T>, id: string): Promise<T | undefined> {
  return (await collection.get([id]))[0]?.value;
}

/** Returns false if its id is taken. */
export async function add<T>(collection: Collection<T>, value: T): Promise<boolean> {
  return (await collection.swap([{ after: value }]))[0];
}

export interface Updated<T> {
  readonly before: T | undefined;
  readonly after: T | undefined;
}

/**
 * Applies a pure function to each document, and again to any that someone else changed meanwhile.
 * The function returns the document itself to leave it, and undefined to remove it.
 */
export async function updateMany<T>(
  collection: Pick<Collection<T>, "get" | "swap">,
  ids: readonly string[],
  change: (value: T | undefined, index: number) => T | undefined,
): Promise<Updated<T>[]> {
  const results = new Array<Updated<T>>(ids.length);
  for (let pending = [...ids.keys()]; pending.length > 0;) {
    const stored = await collection.get(pending.map((index) => ids[index]));
    const changes = pending.flatMap((index, at) => {
      const before = stored[at];
      const after = change(before?.value, index);
      results[index] = { before: before?.value, after };
      return after === before?.value ? [] : [{ before, after, index }];
    });
    const made = await collection.swap(changes);
    pending = changes.filter((_, at) => !made[at]).map(({ index }) => index);
  }
  return results;
}

/** For a trial run of `updateMany`. */
export function withoutWrites<T>(collection: Collection<T>): Pick<Collection<T>, "get" | "swap"> {
  return { get: (ids) => collection.get(ids), swap: async (changes) => changes.map(() => true) };
}

export async function update<T, After extends T | undefined>(
  collection: Collection<T>,
  id: string,
  change: (value: T | undefined) => After,
): Promise<After> {
  return (await updateMany(collection, [id], change))[0].after as After;
}

/** Every document with these terms, with a turn for other requests between pages. */
export async function* pagesOf<T>(
  collection: Collection<T>,
  terms: readonly string[] = [],
  { newestFirst = false } = {},
): AsyncGenerator<Stored<T>[]> {
  for (let after: number | undefined; ; await setImmediate()) {
    const page = await collection.find({ terms, after, newestFirst, limit: PAGE });
    if (page.length > 0) yield page;
    if (page.length < PAGE) return;
    after = page[PAGE - 1].position;
  }
}

export function valuesOf<T>(page: readonly Stored<T>[]): T[] {
  return page.map(({ value }) => value);
}

export async function allOf<T>(collection: Collection<T>, terms: readonly string[] = []): Promise<T[]> {
  return (await Array.fromAsync(pagesOf(collection, terms), valuesOf)).flat();
}

export async function removeWhere<T>(
  collection: Collection<T>,
  terms: readonly string[],
  test: (value: T) => boolean = () => true,
): Promise<void> {
  for await (const page of pagesOf(collection, terms)) {
    await collection.swap(page.filter(({ value }) => test(value)).map((before) => ({ before })));
  }
}

/** Waits for its turn, across processes, or until `giveUp` fires. The work is told if it loses the lock. */
export async function holdingLock<T>(
  store: Store,
  name: string,
  work: (lost: AbortSignal) => Promise<T>,
  giveUp?: AbortSignal,
): Promise<T> {
  for (; ; await setTimeout(LOCK_POLL_MS, undefined, { signal: giveUp })) {
    const lock = await store.tryLock(name);
    if (lock) return work(lock.lost).finally(lock.release);
  }
}

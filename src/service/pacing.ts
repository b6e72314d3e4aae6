import { setTimeout } from "node:timers/promises";

const SLICE = { items: 250, characters: 60_000 };
const WORK_MS = 20;
/** One turn of the event loop would let in only one new connection. */
const PAUSE_MS = 4;

/** Hands out a long list in slices, and pauses now and then so that other requests are served. */
export async function* paced<T>(items: readonly T[], textOf: (item: T) => string): AsyncGenerator<T[]> {
  let pauseAt = performance.now() + WORK_MS;
  for (let start = 0, end = 0; start < items.length; start = end) {
    if (performance.now() > pauseAt) {
      await setTimeout(PAUSE_MS);
      pauseAt = performance.now() + WORK_MS;
    }
    const last = Math.min(items.length, start + SLICE.items);
    for (let characters = 0; end < last && characters < SLICE.characters;) characters += textOf(items[end++]).length;
    yield items.slice(start, end);
  }
}

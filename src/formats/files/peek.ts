export interface Peeked<T> {
  head: T[];
  /** Whether `head` is known to be all there is. */
  ended: boolean;
  /** What follows `head`. */
  rest: AsyncIterable<T>;
}

/** Takes chunks from the front of a stream until their sizes add up to `size`. */
export async function peek<T extends { length: number }>(
  chunks: AsyncIterable<T>,
  size: number,
  sizeOf: (chunk: T) => number = (chunk) => chunk.length,
): Promise<Peeked<T>> {
  const iterator = chunks[Symbol.asyncIterator]();
  const rest = { [Symbol.asyncIterator]: () => iterator };
  const head: T[] = [];
  for (let taken = 0; taken < size;) {
    const next = await iterator.next();
    if (next.done) return { head, ended: true, rest };
    head.push(next.value);
    taken += sizeOf(next.value);
  }
  return { head, ended: false, rest };
}

export async function* prepend<T>(head: Iterable<T>, rest: AsyncIterable<T> | Iterable<T>): AsyncGenerator<T> {
  yield* head;
  yield* rest;
}

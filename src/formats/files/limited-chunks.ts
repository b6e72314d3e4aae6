/** Passes chunks on, and fails as soon as they add up to more than a limit. */
export async function* upTo<T extends Uint8Array>(
  maxBytes: number,
  chunks: AsyncIterable<T>,
  refusal: () => Error,
): AsyncGenerator<T> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw refusal();
    yield chunk;
  }
}

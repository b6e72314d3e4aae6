import { setImmediate } from "node:timers/promises";

/** Small chunks, each on its own turn of the event loop, so that a server keeps answering. */
export async function* pacedChunks(chunks: AsyncIterable<Uint8Array>, maxBytes: number): AsyncGenerator<Buffer> {
  for await (const { buffer, byteOffset, length } of chunks) {
    for (let at = 0; at < length; at += maxBytes) {
      await setImmediate();
      yield Buffer.from(buffer, byteOffset + at, Math.min(maxBytes, length - at));
    }
  }
}

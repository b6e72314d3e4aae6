import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";

type Chunks = AsyncIterable<Uint8Array | string>;

/** The content for a file of this name: gzipped if it ends in `.gz`. */
export async function* gzippedIfNamed(path: string, chunks: Chunks): Chunks {
  // A failure anywhere in the pipeline surfaces in the iteration, so the callback has nothing to do.
  yield* /\.gz$/i.test(path) ? pipeline(chunks, createGzip(), () => {}) : chunks;
}

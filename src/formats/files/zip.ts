import { type PassThrough, Readable } from "node:stream";
import { ZipFile } from "yazl";

type Content = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** An archive of files, by their paths, packed as they are read. */
export async function* zipChunks(files: Readonly<Record<string, Content>>, mtime?: Date): AsyncGenerator<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const streams = Object.entries(files).map(([path, content]) => {
    // yazl does not pass a stream's failure on.
    const stream = Readable.from(content).on("error", (error) => output.destroy(error));
    zip.addReadStream(stream, path, mtime && { mtime });
    return stream;
  });
  zip.end();
  try {
    yield* output;
  } finally {
    for (const stream of streams) stream.destroy();
  }
}

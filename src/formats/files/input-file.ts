import { createReadStream, fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "../../errors/input-error.ts";
import { errorCode, explainFileError } from "./file-error.ts";
import { peek, prepend } from "./peek.ts";

const CHUNK_BYTES = 128 * 1024;
const SIGNATURE_BYTES = 8;
const MISSING = "there is no such file. Check the path.";

export interface InputFile {
  /** The name to use in messages. */
  source: string;
  /** The first bytes of `chunks`, one character each, to tell the format by. */
  signature: string;
  /** The content, gunzipped if it was gzipped. */
  chunks: AsyncGenerator<Buffer>;
  /** False for standard input and pipes, which can be read only once. */
  canReopen: boolean;
  /** The share read so far, if the size is known. */
  progress(): number | undefined;
  close(): void;
}

/** Opens a file, or standard input for `-`. */
export async function openInputFile(path: string): Promise<InputFile> {
  const isStdin = path === "-" || path === "/dev/stdin";
  const source = isStdin ? "standard input" : path;
  const stats = await (isStdin ? fstatSync(0) : stat(path).catch(refuse));
  const stream: Readable = isStdin ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  let bytesRead = 0;

  function refuse(error: unknown): never {
    throw explainFileError(error, source, MISSING);
  }

  async function* stored(): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of stream) {
        bytesRead += chunk.length;
        yield chunk;
      }
    } catch (error) {
      refuse(error);
    }
  }

  let content = await withSignature(stored());
  if (content.signature.startsWith("\x1f\x8b")) content = await withSignature(gunzip(content.chunks, source));
  return {
    source,
    ...content,
    canReopen: !isStdin && stats.isFile(),
    progress: () => (stats.isFile() && stats.size > 0 ? Math.min(1, bytesRead / stats.size) : undefined),
    close: () => stream.destroy(),
  };
}

async function withSignature(chunks: AsyncIterable<Buffer>): Promise<Pick<InputFile, "signature" | "chunks">> {
  const { head, rest } = await peek(chunks, SIGNATURE_BYTES);
  const first = Buffer.concat(head);
  return { signature: first.toString("latin1", 0, SIGNATURE_BYTES), chunks: prepend([first], rest) };
}

async function* gunzip(chunks: AsyncIterable<Buffer>, source: string): AsyncGenerator<Buffer> {
  try {
    // A failure anywhere in the pipeline surfaces in the iteration, so the callback has nothing to do.
    yield* pipeline(chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  } catch (error) {
    if (!errorCode(error).startsWith("Z_")) throw error;
    throw new InputError("the gzip data is damaged or cut short. Download or compress the file again.", { source });
  }
}

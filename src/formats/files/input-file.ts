import { createReadStream, fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import { errorCode, explainFileError } from "./file-error.ts";
import type { FileSource, NamedBytes } from "./file-source.ts";
import { upTo } from "./limited-chunks.ts";
import { pacedChunks } from "./paced-chunks.ts";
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
  /** What to open for a second reading. Absent for standard input and pipes, which can be read only once. */
  origin: FileSource | undefined;
  /** The share read so far, if the size is known. */
  progress(): number | undefined;
  close(): void;
}

/** The bytes as they are stored, gzipped or not. */
interface StoredBytes extends Pick<InputFile, "source" | "origin" | "close"> {
  chunks: AsyncIterable<Buffer>;
  /** 0 when unknown. */
  size: number;
}

export async function openInputFile(from: FileSource): Promise<InputFile> {
  const { source, origin, close, chunks, size } = typeof from === "string" ? await openPath(from) : openBytes(from);
  let bytesRead = 0;

  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      bytesRead += chunk.length;
      yield chunk;
    }
  }

  try {
    let content = await withSignature(counted());
    if (content.signature.startsWith("\x1f\x8b")) content = await withSignature(gunzip(content.chunks, source));
    return {
      source,
      origin,
      close,
      ...content,
      progress: () => (size > 0 ? Math.min(1, bytesRead / size) : undefined),
    };
  } catch (error) {
    close();
    throw error;
  }
}

/** A source that can be read twice: a regular file's path as it is, and standard input or a pipe held in memory. */
export async function rereadable(path: string, maxBytes: number): Promise<FileSource> {
  if (!isStandardInput(path) && (await stat(path).catch((error) => refuse(error, path))).isFile()) return path;
  const { source, chunks } = await openPath(path);
  const problem = `over ${grouped(maxBytes)} bytes is too much to take from a pipe. Save it as a file and give the path.`;
  return heldInMemory(
    source,
    upTo(maxBytes, chunks, () => new InputError(problem, { source })),
  );
}

export async function heldInMemory(name: string, chunks: AsyncIterable<Uint8Array>): Promise<NamedBytes> {
  const held = await Array.fromAsync(chunks);
  return { name, bytes: held.reduce((sum, chunk) => sum + chunk.length, 0), open: () => Readable.from(held) };
}

export function isZip({ signature }: InputFile): boolean {
  return signature.startsWith("PK\x03\x04");
}

function isStandardInput(path: string): boolean {
  return path === "-" || path === "/dev/stdin";
}

function refuse(error: unknown, source: string): never {
  throw explainFileError(error, source, MISSING);
}

async function openPath(path: string): Promise<StoredBytes> {
  const isStdin = isStandardInput(path);
  const source = isStdin ? "standard input" : path;
  const stats = isStdin ? fstatSync(0) : await stat(path).catch((error) => refuse(error, source));
  const stream: Readable = isStdin ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });

  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      yield* stream;
    } catch (error) {
      refuse(error, source);
    }
  }

  return {
    source,
    chunks: chunks(),
    size: stats.isFile() ? stats.size : 0,
    origin: !isStdin && stats.isFile() ? path : undefined,
    close: () => stream.destroy(),
  };
}

function openBytes(origin: NamedBytes): StoredBytes {
  const stream = Readable.from(pacedChunks(origin.open(), CHUNK_BYTES));
  return { source: origin.name, chunks: stream, size: origin.bytes, origin, close: () => stream.destroy() };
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

import { StringDecoder } from "node:string_decoder";
import { setImmediate } from "node:timers/promises";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import type { InputFile } from "../files/input-file.ts";
import { upTo } from "../files/limited-chunks.ts";
import { pacedChunks } from "../files/paced-chunks.ts";
import { unzipped } from "../files/unzip.ts";
import {
  MAX_EXPANSION,
  MAX_UNPACKED_MEGABYTES,
  MAX_WORKBOOK_MEGABYTES,
  MAX_WORKBOOK_PARTS,
  MEGABYTE,
  maxUnpackedBytes,
} from "./limits.ts";
import { damaged, tooLarge } from "./xlsx-errors.ts";

const CHUNK_BYTES = 64 * 1024;

/** One XML file inside a workbook. */
export interface Part {
  /** The workbook's name, for messages. */
  source: string;
  /** Unpacked. yauzl fails a part that outgrows its stated size, so a false size gains nothing. */
  bytes: number;
  /** Each chunk comes on a turn of the event loop of its own. */
  text(): AsyncIterable<string>;
}

/** A workbook's parts by path. The packed file is held in memory, as a zip archive has its index at the end. */
export async function openArchive(file: InputFile): Promise<Map<string, Part>> {
  const { source } = file;
  const packed = await wholeFile(file);
  const parts = await listParts(packed, source).catch((error) => refuse(error, source));
  const unpackedBytes = parts.values().reduce((sum, part) => sum + part.bytes, 0);
  if (unpackedBytes > MAX_UNPACKED_MEGABYTES * MEGABYTE) {
    throw tooLarge(`unpacks to over ${grouped(MAX_UNPACKED_MEGABYTES)} MB`, { source });
  }
  if (unpackedBytes > maxUnpackedBytes(packed.length)) {
    throw tooLarge(`unpacks to over ${MAX_EXPANSION} times its size`, { source });
  }
  return parts;
}

async function wholeFile({ chunks, source }: InputFile): Promise<Buffer> {
  const refusal = () => tooLarge(`is over ${MAX_WORKBOOK_MEGABYTES} MB`, { source });
  const held = await Array.fromAsync(upTo(MAX_WORKBOOK_MEGABYTES * MEGABYTE, chunks, refusal));
  // Buffer.concat would hold up a server for as long as the whole copy takes.
  const whole = Buffer.alloc(held.reduce((bytes, chunk) => bytes + chunk.length, 0));
  let copied = 0;
  for (const chunk of held) {
    copied += chunk.copy(whole, copied);
    await setImmediate();
  }
  return whole;
}

async function listParts(packed: Buffer, source: string): Promise<Map<string, Part>> {
  const zip = await fromBufferPromise(packed);
  if (zip.entryCount > MAX_WORKBOOK_PARTS) throw tooLarge(`has over ${grouped(MAX_WORKBOOK_PARTS)} parts`, { source });
  const parts = new Map<string, Part>();
  for await (const entry of zip.eachEntry()) {
    if (!/\.(?:xml|rels)$/.test(entry.fileName)) continue;
    parts.set(entry.fileName, { source, bytes: entry.uncompressedSize, text: () => unpack(zip, entry, source) });
  }
  return parts;
}

async function* unpack(zip: ZipFile, entry: Entry, source: string): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  const content = unzipped(zip, entry, (fault) => refuse(fault, source));
  for await (const chunk of pacedChunks(content, CHUNK_BYTES)) yield decoder.write(chunk);
}

function refuse(error: unknown, source: string): never {
  throw error instanceof InputError ? error : damaged((error as Error).message, { source });
}

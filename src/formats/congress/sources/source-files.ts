import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { type Entry, fromBufferPromise, openPromise, type ZipFile } from "yauzl";
import { InputError } from "../../../errors/input-error.ts";
import { grouped } from "../../../errors/warnings.ts";
import { decodeText } from "../../files/decode-text.ts";
import { explainFileError } from "../../files/file-error.ts";
import type { FileSource } from "../../files/file-source.ts";
import { type InputFile, openInputFile } from "../../files/input-file.ts";
import { FREE_EXPANSION_MEGABYTES, MAX_EXPANSION, MEGABYTE } from "../../tables/limits.ts";
import { MAX_ARCHIVE_FILES, MAX_HELD_ARCHIVE_MEGABYTES } from "./limits.ts";

export const nameOf = (source: FileSource) => (typeof source === "string" ? source : source.name);

/** Hidden files, and what macOS adds to an archive. */
const CLUTTER = /(?:^|\/)(?:\.[^./]|__MACOSX\/)/;

/** The files under a folder, in a fixed order. Null if the path is no folder. */
export async function filesUnder(path: string, seen = new Set<string>()): Promise<string[] | null> {
  const refuse = (error: unknown) => Promise.reject(explainFileError(error, path, "there is no such file or folder."));
  if (path === "-" || !(await stat(path).catch(refuse)).isDirectory()) return null;
  const real = await realpath(path);
  // A link may lead back to a folder above it.
  if (seen.has(real)) return [];
  seen.add(real);
  const files: string[][] = [];
  const entries = await readdir(path, { withFileTypes: true }).catch(refuse);
  for (const entry of entries.filter(({ name }) => !CLUTTER.test(name)).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const inner = join(path, entry.name);
    // What cannot be listed is passed on as a file, to be reported when it is read.
    if (entry.isDirectory() || entry.isSymbolicLink())
      files.push((await filesUnder(inner, seen).catch(() => null)) ?? [inner]);
    else if (entry.isFile()) files.push([inner]);
  }
  return files.flat();
}

/** What an archive may still unpack to, with all that is nested in it. */
export class Allowance {
  #bytes: number;

  constructor(packedBytes: number) {
    this.#bytes = Math.max(FREE_EXPANSION_MEGABYTES * MEGABYTE, packedBytes * MAX_EXPANSION);
  }

  get isSpent(): boolean {
    return this.#bytes < 0;
  }

  spend(bytes: number): void {
    this.#bytes -= bytes;
  }
}

/** The same content, gunzipped, which fails once it passes a limit. */
export async function openLimited(from: FileSource, megabytes: number, allowance?: Allowance): Promise<InputFile> {
  const file = await openInputFile(from);
  async function* chunks(): AsyncGenerator<Buffer> {
    let bytes = 0;
    try {
      for await (const chunk of file.chunks) {
        bytes += chunk.length;
        allowance?.spend(chunk.length);
        if (bytes > megabytes * MEGABYTE) {
          throw new InputError(`this holds over ${megabytes} MB, more than Hopper reads of such a file.`, file);
        }
        yield chunk;
      }
    } finally {
      file.close();
    }
  }
  return { ...file, chunks: chunks() };
}

export async function wholeText({ chunks }: InputFile): Promise<string> {
  let text = "";
  for await (const chunk of decodeText(chunks)) text += chunk;
  return text;
}

export async function wholeBytes({ chunks }: InputFile): Promise<Buffer> {
  const held: Buffer[] = [];
  for await (const chunk of chunks) held.push(chunk);
  return Buffer.concat(held);
}

export interface ArchivedFile {
  readonly file: FileSource;
  readonly allowance: Allowance;
  /** The share of the archive's files that came before. */
  readonly done: number;
}

/** Nothing is unpacked to disk, so a file's name is only ever a label. Each can be read until the next is asked for. */
export async function* filesInArchive(from: FileSource, outer?: Allowance): AsyncGenerator<ArchivedFile> {
  const source = nameOf(from);
  // yauzl would refuse a whole archive for one name such as `../a.xml`.
  const options = { autoClose: false, decodeStrings: false };
  const isOnDisk = typeof from === "string" && /\.zip$/i.test(from);
  const packed = isOnDisk ? null : await wholeBytes(await openLimited(from, MAX_HELD_ARCHIVE_MEGABYTES, outer));
  const zip = await (packed ? fromBufferPromise(packed, options) : openPromise(source, options)).catch((error) =>
    refuseArchive(error, source),
  );
  const allowance = outer ?? new Allowance(typeof from === "string" ? zip.fileSize : from.bytes);
  try {
    if (zip.entryCount > MAX_ARCHIVE_FILES) {
      throw new InputError(`this archive has over ${grouped(MAX_ARCHIVE_FILES)} files. Split it.`, { source });
    }
    for await (const entry of entriesOf(zip, source)) {
      if (allowance.isSpent) {
        throw new InputError(`this unpacks to over ${MAX_EXPANSION} times its size, so the rest was not read.`, {
          source,
        });
      }
      const path = String(entry.fileName)
        .replaceAll("\\", "/")
        .replace(/\p{Cc}/gu, " ")
        .slice(-300);
      if (path.endsWith("/") || CLUTTER.test(path)) continue;
      const name = `${source}/${path}`;
      const file = { name, bytes: entry.uncompressedSize, open: () => unpack(zip, entry, name) };
      yield { file, allowance, done: (zip.entriesRead - 1) / zip.entryCount };
    }
  } finally {
    zip.close();
  }
}

async function* entriesOf(zip: ZipFile, source: string): AsyncGenerator<Entry> {
  try {
    yield* zip.eachEntry();
  } catch (error) {
    refuseArchive(error, source);
  }
}

async function* unpack(zip: ZipFile, entry: Entry, source: string): AsyncGenerator<Buffer> {
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    refuseArchive(error, source);
  }
  if (checksum !== entry.crc32) refuseArchive(new Error("a checksum is wrong"), source);
}

function refuseArchive(error: unknown, source: string): never {
  const explained = explainFileError(error, source, "there is no such file. Check the path.");
  if (explained instanceof InputError) throw explained;
  throw new InputError(`the archive cannot be read (${(error as Error).message}). Download it again.`, { source });
}

import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Entry, fromBufferPromise, openPromise, type ZipFile } from "yauzl";
import { InputError } from "../../../errors/input-error.ts";
import { grouped } from "../../../errors/wording.ts";
import { decodeText } from "../../files/decode-text.ts";
import { explainFileError } from "../../files/file-error.ts";
import type { FileSource } from "../../files/file-source.ts";
import { type InputFile, openInputFile } from "../../files/input-file.ts";
import { upTo } from "../../files/limited-chunks.ts";
import { unzipped } from "../../files/unzip.ts";
import { MAX_EXPANSION, MEGABYTE, maxUnpackedBytes } from "../../tables/limits.ts";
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
    this.#bytes = maxUnpackedBytes(packedBytes);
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
  const refusal = () => new InputError(`this holds over ${megabytes} MB, more than Hopper reads of such a file.`, file);
  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of upTo(megabytes * MEGABYTE, file.chunks, refusal)) {
        allowance?.spend(chunk.length);
        yield chunk;
      }
    } finally {
      file.close();
    }
  }
  return { ...file, chunks: chunks() };
}

export async function wholeText({ chunks }: InputFile): Promise<string> {
  return (await Array.fromAsync(decodeText(chunks))).join("");
}

async function wholeBytes({ chunks }: InputFile): Promise<Buffer> {
  return Buffer.concat(await Array.fromAsync(chunks));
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
      const open = () => unzipped(zip, entry, (fault) => refuseArchive(fault, name));
      const file = { name, bytes: entry.uncompressedSize, open };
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

function refuseArchive(error: unknown, source: string): never {
  const explained = explainFileError(error, source, "there is no such file. Check the path.");
  if (explained instanceof InputError) throw explained;
  throw new InputError(`the archive cannot be read (${(error as Error).message}). Download it again.`, { source });
}

import { createHash } from "node:crypto";
import { pipeline } from "node:stream";
import { constants, createGzip } from "node:zlib";
import { InputError } from "../../errors/input-error.ts";
import { writeFileAtomically } from "../files/atomic-file.ts";
import { openInputFile } from "../files/input-file.ts";
import { writeStandardOutput } from "../files/standard-output.ts";

// The layout is in docs/operations.md.
const FORMAT_VERSION = 1;
const SIGNATURE = '{"hopper';
const NEWLINE = 10;
const MAX_LINE_BYTES = 200_000_000;

/** Some documents of one collection, or the next part of a stored file. */
export type BackupEntry = { collection: string; values: unknown[] } | { blob: string; base64: string };

/** Writes to a file that only its owner may read, or to standard output for `-`. */
export function writeBackupFile(path: string, entries: AsyncIterable<BackupEntry>): Promise<void> {
  async function* lines() {
    const checksum = createHash("sha256");
    yield `${JSON.stringify({ hopper_backup: FORMAT_VERSION, created_at: new Date().toISOString() })}\n`;
    for await (const entry of entries) {
      const line = Buffer.from(`${JSON.stringify(entry)}\n`);
      checksum.update(line);
      yield line;
    }
    yield `${JSON.stringify({ sha256: checksum.digest("hex") })}\n`;
  }
  const gzipped = pipeline(lines(), createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 1 << 18 }), () => {});
  return path === "-" ? writeStandardOutput(gzipped) : writeFileAtomically(path, gzipped, { mode: 0o600 });
}

/** Checks the file's start, and then gives its entries. They can be trusted only once the last has come. */
export async function openBackupFile(path: string): Promise<AsyncIterable<BackupEntry>> {
  const file = await openInputFile(path);
  const { source } = file;
  if (file.signature !== SIGNATURE) {
    file.close();
    throw new InputError("this is not a Hopper backup. `hopper backup` makes one.", { source });
  }
  const damaged = new InputError("this backup is damaged or cut short. Use another copy.", { source });
  async function* entries(): AsyncGenerator<BackupEntry> {
    const checksum = createHash("sha256");
    for await (const line of linesOf(file.chunks, damaged)) {
      const entry = parsed(line);
      if (entry?.hopper_backup > FORMAT_VERSION) {
        const versions = `format version ${entry.hopper_backup}, newer than the ${FORMAT_VERSION} that this Hopper reads`;
        throw new InputError(`this backup has ${versions}. Upgrade Hopper.`, { source });
      }
      if (entry?.hopper_backup) continue;
      if (entry?.sha256 && entry.sha256 === checksum.copy().digest("hex")) return;
      if (!Array.isArray(entry?.values) && typeof entry?.base64 !== "string") break;
      checksum.update(line);
      yield entry;
    }
    throw damaged;
  }
  return entries();
}

function parsed(line: Buffer) {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

/** As bytes and with their line ends, which is what the checksum covers. */
async function* linesOf(chunks: AsyncIterable<Buffer>, whenTooLong: Error): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...held, chunk.subarray(0, end + 1)]);
      [held, heldBytes, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
    held.push(chunk);
    heldBytes += chunk.length;
    if (heldBytes > MAX_LINE_BYTES) throw whenTooLong;
  }
}

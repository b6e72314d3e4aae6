import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  createWriteStream,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { onExit } from "signal-exit";
import { InputError } from "../../errors/input-error.ts";
import { explainFileError } from "./file-error.ts";
import { type Content, chunksOf, isClosedPipe, writeStandardOutput } from "./standard-output.ts";

const STANDARD_OUTPUT = /^\/(?:dev\/stdout|dev\/fd\/1|proc\/self\/fd\/1)$/;
const OPEN_DESCRIPTOR = /^\/(?:dev\/stderr|dev\/fd\/\d+|proc\/self\/fd\/\d+)$/;
/** Room for the next chunk to be made while the last is being written. */
const WRITE_BUFFER_BYTES = 1024 * 1024;

export interface WriteFileOptions {
  /** The file's permissions. Without them, a file that is replaced keeps its own. */
  mode?: number;
}

/**
 * Writes the whole content or nothing: a failure or a signal leaves the target as it was.
 * Devices and pipes cannot be replaced, so they are written directly.
 */
export async function writeFileAtomically(
  path: string,
  content: Content,
  { mode }: WriteFileOptions = {},
): Promise<void> {
  if (STANDARD_OUTPUT.test(path)) return writeStandardOutput(content);
  if (path === "") throw new InputError("The output path is empty. Give the path of a file.");
  const existing = blamingPath(path, () => statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory() || path.endsWith("/")) {
    throw new InputError("this is a folder. Give the path of a file.", { source: path });
  }
  if (existing && (!existing.isFile() || OPEN_DESCRIPTOR.test(path))) return writeDirectly(path, content);
  return replaceFile(path, content, existing, mode);
}

async function replaceFile(path: string, content: Content, existing: Stats | undefined, mode?: number): Promise<void> {
  const target = blamingPath(path, () => followLinks(path));
  const temporary = join(dirname(target), `.hopper-${randomUUID()}.tmp`);
  // A rename would replace even a read-only file.
  if (existing) blamingPath(path, () => accessSync(target, constants.W_OK));
  const discard = () => rmSync(temporary, { force: true });
  const stopWatchingExit = onExit(discard);
  try {
    const fd = blamingPath(path, () => openSync(temporary, "wx", mode ?? existing?.mode));
    try {
      // Without the flush, a power cut could keep the rename and lose the content.
      await pipeline(chunksOf(content), createWriteStream("", { fd, flush: true, highWaterMark: WRITE_BUFFER_BYTES }));
      if (existing) chmodSync(temporary, mode ?? existing.mode);
      blamingPath(path, () => renameSync(temporary, target));
    } finally {
      discard();
    }
  } finally {
    stopWatchingExit();
  }
}

async function writeDirectly(path: string, content: Content): Promise<void> {
  const handle = await open(path, "a").catch((error) => Promise.reject(explain(error, path)));
  try {
    await pipeline(chunksOf(content), handle.createWriteStream());
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}

/** Unlike `realpath`, follows a link whose target does not exist yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

function explain(error: unknown, path: string): unknown {
  return explainFileError(error, path, "its folder does not exist. Create the folder or choose another path.");
}

function blamingPath<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw explain(error, path);
  }
}

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { InputError } from "../../../src/errors/input-error.ts";
import type { NamedBytes } from "../../../src/formats/files/file-source.ts";

/** An empty folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "hopper-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export async function* streamOf<T>(...items: T[]): AsyncGenerator<T> {
  yield* items;
}

export function namedBytes(name: string, content: string | Uint8Array): NamedBytes {
  const bytes = new Uint8Array(Buffer.from(content));
  return { name, bytes: bytes.length, open: () => streamOf(bytes.subarray(0, 3), bytes.subarray(3)) };
}

/** The message of the InputError that the work must fail with. */
export async function refusal(work: Promise<unknown>): Promise<string> {
  const error = await work.then(
    () => undefined,
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

/** Runs a script in a process of its own, with the exports of a module under `src/formats` as `subject`. */
export function runScript(module: string, script: string): ChildProcessWithoutNullStreams {
  const url = new URL(`../../../src/formats/${module}`, import.meta.url);
  const code = `import * as subject from ${JSON.stringify(url)};\n${script}`;
  const child = spawn(process.execPath, ["--input-type=module", "--eval", code]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

export async function outcome(child: ChildProcessWithoutNullStreams) {
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { stdout, stderr, code };
}

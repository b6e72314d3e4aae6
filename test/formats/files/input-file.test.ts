import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import type { FileSource } from "../../../src/formats/files/file-source.ts";
import { openInputFile, rereadable } from "../../../src/formats/files/input-file.ts";
import { namedBytes, outcome, refusal, runScript, scratchFile, scratchFolder } from "./scratch.ts";

async function textOf(from: FileSource): Promise<string> {
  return text((await openInputFile(from)).chunks);
}

function pipeOf(content: string | Uint8Array): string {
  const path = join(scratchFolder(), "pipe");
  execFileSync("mkfifo", [path]);
  void writeFile(path, content);
  return path;
}

test("the name of given bytes is never opened", async () => {
  for (const name of ["-", scratchFile("t.csv", "on disk")]) {
    expect(await textOf(namedBytes(name, gzipSync("uploaded")))).toBe("uploaded");
  }
});

test("given bytes come in small chunks, with progress", async () => {
  const file = await openInputFile(namedBytes("upload", "a".repeat(1_000_000)));
  const progress = [];
  for await (const _ of file.chunks) progress.push(file.progress());
  expect(progress[0]).toBeCloseTo(0.131, 3);
  expect([file.source, progress.length, progress.at(-1)]).toEqual(["upload", 8, 1]);
});

test("closing stops the source, and its failure is passed on", async () => {
  const stopped = vi.fn();
  async function* endless() {
    try {
      for (;;) yield Buffer.from("some bytes");
    } finally {
      stopped();
    }
  }
  (await openInputFile({ name: "upload", bytes: 0, open: endless })).close();
  await vi.waitFor(() => expect(stopped).toHaveBeenCalledOnce());

  const failure = Object.assign(new Error("the store is gone"), { code: "ENOENT" });
  async function* failing() {
    yield Buffer.from("some bytes");
    throw failure;
  }
  await expect(textOf({ name: "upload", bytes: 20, open: failing })).rejects.toBe(failure);
});

test("a regular file is rereadable as it is, and a pipe from memory", async () => {
  const path = scratchFile("t.csv", "longer than the limit");
  expect(await rereadable(path, 4)).toBe(path);
  const held = await rereadable(pipeOf("rows"), 4);
  expect([await textOf(held), await textOf(held)]).toEqual(["rows", "rows"]);
  expect(await refusal(rereadable(pipeOf("rows!"), 4))).toMatch(/pipe: over 4 bytes/);
  expect(await refusal(rereadable(`${path}.none`, 4))).toMatch(/no such file/);
  expect(await refusal(rereadable(scratchFolder(), 4))).toMatch(/this is a folder/);
});

test("standard input is rereadable", async () => {
  const child = runScript(
    "files/input-file.ts",
    `const held = await subject.rereadable("-", 100);
    for (const _ of [1, 2]) for await (const chunk of held.open()) console.log(held.name, held.bytes, String(chunk));`,
  );
  child.stdin.end("rows");
  expect((await outcome(child)).stdout).toBe("standard input 4 rows\n".repeat(2));
});

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { writeFileAtomically } from "../../../src/formats/files/atomic-file.ts";
import { outcome, refusal, runScript, scratchFile, scratchFolder, streamOf } from "./scratch.ts";

test("replaces a file, keeps its permissions and leaves nothing else", async () => {
  const path = scratchFile("out", "old");
  chmodSync(path, 0o660);
  await writeFileAtomically(path, streamOf<string | Uint8Array>("né", Buffer.from("w")));
  expect(readFileSync(path, "utf8")).toBe("néw");
  expect(statSync(path).mode & 0o777).toBe(0o660);
  expect(readdirSync(dirname(path))).toEqual(["out"]);
});

test("a new file has the permissions asked for from its first byte", async () => {
  const folder = scratchFolder();
  const modes = () => readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
  async function* content() {
    yield "secret";
    expect(modes()).toEqual([0o600]);
  }
  await writeFileAtomically(join(folder, "out"), content(), { mode: 0o600 });
  expect(modes()).toEqual([0o600]);
});

test("a failure leaves the old file and passes the error on", async () => {
  const path = scratchFile("out", "old");
  const failure = Object.assign(new Error("another file is missing"), { code: "ENOENT" });
  async function* failing() {
    yield "half";
    throw failure;
  }
  await expect(writeFileAtomically(path, failing())).rejects.toBe(failure);
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(dirname(path))).toEqual(["out"]);
});

test.each(["SIGINT", "SIGTERM"] as const)(
  "%s removes the temporary file and still ends the process",
  async (signal) => {
    const path = scratchFile("out", "old");
    const child = runScript(
      "files/atomic-file.ts",
      `await subject.writeFileAtomically(${JSON.stringify(path)}, (async function* () {
      yield "half";
      console.log("writing");
      yield* process.stdin;
    })());`,
    );
    await once(child.stdout, "data");
    expect(readdirSync(dirname(path))).toHaveLength(2);
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    expect(readdirSync(dirname(path))).toEqual(["out"]);
    expect(readFileSync(path, "utf8")).toBe("old");
  },
);

test("writes through a symbolic link, whether or not its target exists", async () => {
  const folder = scratchFolder();
  symlinkSync("target", join(folder, "link"));
  for (const content of ["first", "second"]) {
    await writeFileAtomically(join(folder, "link"), Buffer.from(content));
    expect(readFileSync(join(folder, "target"), "utf8")).toBe(content);
    expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  }
});

test("writes into a named pipe", async () => {
  const path = join(scratchFolder(), "pipe");
  execFileSync("mkfifo", [path]);
  const [received] = await Promise.all([readFile(path, "utf8"), writeFileAtomically(path, Buffer.from("rows"))]);
  expect(received).toBe("rows");
  expect(statSync(path).isFIFO()).toBe(true);
});

test("writes to /dev/stdout", async () => {
  const child = runScript(
    "files/atomic-file.ts",
    'await subject.writeFileAtomically("/dev/stdout", Buffer.from("rows"));',
  );
  expect(await outcome(child)).toEqual({ stdout: "rows", stderr: "", code: 0 });
});

test("names what is wrong with the path", async () => {
  const folder = scratchFolder();
  const write = (path: string) => refusal(writeFileAtomically(path, Buffer.of()));
  expect(await write(join(folder, "none", "out"))).toMatch(/none.out: its folder does not exist/);
  expect(await write(join(scratchFile("file", ""), "out"))).toMatch(/its folder does not exist/);
  expect(await write(folder)).toMatch(/this is a folder/);
  expect(await write("")).toMatch(/path is empty/);
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { add, allOf } from "../../src/store/documents.ts";
import { Connection } from "../../src/store/sqlite/connection.ts";
import { openDataFolder } from "../../src/store/sqlite/data-folder.ts";
import { scratchFolder } from "../formats/files/scratch.ts";

test("a store may be closed twice, and then says that it is shutting down", async () => {
  const store = await openDataFolder(scratchFolder());
  await add(store.attempts, { key: "a" });
  await store.close();
  await store.close();
  await expect(allOf(store.attempts)).rejects.toThrow("shutting down");
  await expect(add(store.attempts, { key: "b" })).rejects.toThrow("shutting down");
});

test("damage that opening does not find is explained when a read or a write meets it", async () => {
  const folder = scratchFolder();
  const whole = await openDataFolder(folder);
  await add(whole.attempts, { key: "the page to spoil" });
  await whole.close();
  const path = join(folder, "hopper.db");
  const bytes = readFileSync(path);
  const pageStart = bytes.indexOf('{"key":"the page to spoil"') & -8192;
  writeFileSync(path, bytes.fill(0xff, pageStart, pageStart + 8192));
  const store = await openDataFolder(folder);
  onTestFinished(store.close);
  await expect(allOf(store.attempts)).rejects.toThrow(/database is damaged.*hopper restore/);
  await expect(add(store.attempts, { key: "b" })).rejects.toThrow(/database is damaged.*hopper restore/);
});

test.each([
  ["max_page_count = 2", "disk is full"],
  ["query_only = true", "readonly"],
])("a write that fails under %s says what to check, and leaves the rest readable", async (pragma, cause) => {
  const connection = new Connection(join(scratchFolder(), "test.db"));
  onTestFinished(() => connection.close());
  connection.execute(`CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept'); PRAGMA ${pragma}`);
  const writing = connection.write(() => connection.run("INSERT INTO notes VALUES (?)", ["x".repeat(100_000)]));
  await expect(writing).rejects.toThrow(new RegExp(`${cause}.*free space and the permissions in HOPPER_DATA`));
  expect(connection.rows("SELECT * FROM notes")).toEqual([["kept"]]);
});

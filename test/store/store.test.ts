import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { add, allOf, getOne, update } from "../../src/store/documents.ts";
import { Connection } from "../../src/store/sqlite/connection.ts";
import { openDataFolder } from "../../src/store/sqlite/data-folder.ts";
import { MIGRATIONS, migrate } from "../../src/store/sqlite/migrations.ts";
import { refusal, scratchFolder } from "../formats/files/scratch.ts";

/** Two handles on one store, as two processes would have. */
async function openTwice() {
  const folder = scratchFolder();
  const stores = [await openDataFolder(folder), await openDataFolder(folder)];
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  return stores;
}

const credential = (hash, user = "a") => ({ hash, user, kind: "token" });

test("a swap is made only if the document is as it was read, even after it was removed and added again", async () => {
  const [{ credentials }, other] = await openTwice();
  expect(await credentials.swap([{ after: credential("x") }, { after: credential("x", "b") }])).toEqual([true, false]);
  const [before] = await credentials.get(["x"]);
  expect(await other.credentials.swap([{ before }, { after: credential("x", "c") }])).toEqual([true, true]);
  expect(await credentials.swap([{ before, after: credential("x", "d") }, { before }])).toEqual([false, false]);
  expect(await allOf(credentials, ["kind:token"])).toEqual([credential("x", "c")]);
});

test("updates that race all take effect", async () => {
  const stores = await openTwice();
  const increase = ({ attempts }) => update(attempts, "n", (found) => ({ key: "n", count: (found?.count ?? 0) + 1 }));
  await Promise.all(Array.from({ length: 40 }, (_, turn) => increase(stores[turn % 2])));
  expect((await getOne(stores[0].attempts, "n")).count).toBe(40);
});

test("any text is an id or a term that matches itself and nothing else", async () => {
  const [{ credentials }] = await openTwice();
  const units = fc.constantFrom(...'aAé É_:"*-^\u0000\u00a0😀0', "%32%", " OR ");
  const texts = [...new Set(fc.sample(fc.string({ unit: units, maxLength: 4 }), { seed: 1, numRuns: 600 }))];
  await credentials.swap(texts.map((text) => ({ after: credential(text, text) })));
  for (const text of texts) {
    expect(await getOne(credentials, text)).toEqual(credential(text, text));
    expect(await allOf(credentials, [`user:${text}`])).toEqual([credential(text, text)]);
  }
});

test("the index follows changes, and pages both ways", async () => {
  const [{ credentials }] = await openTwice();
  await credentials.swap(Array.from({ length: 700 }, (_, at) => ({ after: credential(`${at}`) })));
  await update(credentials, "698", () => credential("698", "b"));
  await update(credentials, "697", () => undefined);
  expect(
    await Promise.all([[], ["user:a"], ["user:b", "kind:token"]].map((terms) => credentials.count(terms))),
  ).toEqual([699, 698, 1]);
  expect([await credentials.count(["user:a"], 10), (await allOf(credentials, ["user:a"])).length]).toEqual([10, 698]);
  const [newest] = await credentials.find({ terms: ["user:a"], newestFirst: true, limit: 1 });
  const next = await credentials.find({ terms: ["user:a"], newestFirst: true, after: newest.position, limit: 2 });
  expect([newest, ...next].map(({ value }) => value.hash)).toEqual(["699", "696", "695"]);
});

test("a blob comes back whole, and one whose source fails leaves nothing", async () => {
  const [{ blobs }] = await openTwice();
  const content = randomBytes(1_300_000);
  await blobs.write("a/1", [content.subarray(0, 10), content.subarray(10)]);
  expect((await buffer(blobs.read("a/1"))).equals(content)).toBe(true);
  async function* failing() {
    yield content;
    throw new Error("hung up");
  }
  await expect(blobs.write("a/2", failing())).rejects.toThrow("hung up");
  expect(await blobs.list("a/")).toMatchObject([{ name: "a/1", bytes: 1_300_000 }]);
});

test("a lock has one holder, and a snapshot does not see later writes", async () => {
  const [one, two] = await openTwice();
  const lock = await one.tryLock("job");
  expect(await two.tryLock("job")).toBeNull();
  await lock.release();
  await (await two.tryLock("job")).release();

  await add(one.credentials, credential("early"));
  const snapshot = await one.snapshot();
  await add(two.credentials, credential("late"));
  expect(await allOf(snapshot.credentials)).toEqual([credential("early")]);
  await snapshot.close();
});

test("migrations run in order and once, one that fails changes nothing, and a newer database is refused", async () => {
  const connection = new Connection(join(scratchFolder(), "test.db"));
  const second = [...MIGRATIONS, "CREATE TABLE notes (text); INSERT INTO notes VALUES ('once');"];
  for (const migrations of [MIGRATIONS, second, second]) await migrate(connection, "test.db", migrations);
  await expect(migrate(connection, "test.db", [...second, "DELETE FROM notes; NONSENSE;"])).rejects.toThrow();
  expect([connection.rows("SELECT * FROM notes"), connection.row("PRAGMA user_version")]).toEqual([
    [["once"]],
    [second.length],
  ]);
  expect(await refusal(migrate(connection, "test.db"))).toMatch(/newer than .* Upgrade Hopper/);
  connection.close();
});

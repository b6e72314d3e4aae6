import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/learn/random.ts";
import { LAYOUTS } from "../../src/store/collections.ts";
import { add, allOf, getOne, pagesOf, update, updateMany, valuesOf } from "../../src/store/documents.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { storeIn } from "../support/stores.ts";

// What every kind of store must do. The cluster suite runs this on MongoDB.

/** Two handles on one store, as a server and a job would have. */
function openTwice() {
  const folder = scratchFolder();
  return Promise.all([storeIn(folder, { isServing: true }), storeIn(folder)]);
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
  const texts = [...new Set(await fc.sample(fc.string({ unit: units, maxLength: 4 }), { seed: 1, numRuns: 600 }))];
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

test("a document comes back exactly, whatever its keys and its texts", async () => {
  const [{ attempts }, other] = await openTwice();
  const awkward = JSON.parse('{"a.b": 1, "$set": {"$gt": ""}, "\\u0000": "\\u0000", "__proto__": 2, "_id": "\\udc00"}');
  const contents = [
    awkward,
    "x".repeat(3e6),
    ...(await fc.sample(fc.jsonValue({ stringUnit: "binary" }), { seed: 1 })),
  ];
  const keys = ["\ud800", "\ud801", "\ufffd", "\\ud800", '"\ud800', '\\"\ud800', "$id", "k".repeat(5000)];
  const documents = contents.map((content, at) => JSON.parse(JSON.stringify({ key: keys[at] ?? `${at}`, content })));
  expect(await attempts.swap(documents.map((after) => ({ after })))).not.toContain(false);
  const found = valuesOf(await other.attempts.get(documents.map(({ key }) => key)));
  expect(JSON.stringify(found)).toBe(JSON.stringify(documents));
});

test("of two large swaps that overlap, each change is made by just the one that says so", async () => {
  const stores = await openTwice();
  const ids = Array.from({ length: 2500 }, (_, at) => `${at}`);
  for (const round of [0, 1]) {
    const stored = await stores[0].credentials.get(ids);
    const changes = (side) => ids.map((id, at) => ({ before: stored[at], after: credential(id, `${round} ${side}`) }));
    const [first, second] = await Promise.all([
      stores[0].credentials.swap(changes(0)),
      stores[1].credentials.swap(changes(1).reverse()),
    ]);
    expect(second.reverse()).toEqual(first.map((isMade) => !isMade));
    const users = valuesOf(await stores[1].credentials.get(ids)).map(({ user }) => user);
    expect(users).toEqual(first.map((isMade) => `${round} ${isMade ? 0 : 1}`));
  }
});

const WORDS = ["water", "tax", "school", "forest"];

function randomBill(bill_id, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const title = `${WORDS.filter((_, at) => random() < 0.9 / (at + 1)).join(" ")} ${pick(["zinc", "lead", "gold"])}`;
  const prediction = { predicted_major: pick(["1", "2", null]), confidence: 0.5, reason: "no_model" };
  const rank = random() < 0.2 ? `review ${random().toFixed(12)}` : null;
  const facts = { bill_id, title, title_key: bill_id, congress: pick([117, 118, null]) };
  return { ...facts, status: pick(["review", "coded"]), prediction, rank, codings: [], audited_major: null };
}

test("a reader who follows positions misses nothing that two writers add, and no position is used again", async () => {
  const stores = await openTwice();
  const random = seededRandom(1);
  let writing = 2;
  const writers = stores.map(async ({ bills }, side) => {
    for (let batch = 0; batch < 20; batch++) {
      const ids = Array.from({ length: side === 0 ? 1 : 150 }, (_, at) => `${side} ${batch} ${at}`);
      await bills.swap(ids.map((id) => ({ after: randomBill(id, random) })));
    }
    writing--;
  });
  const seen = [[], []];
  const readers = stores.map(async ({ bills }, side) => {
    for (let isLast = false; !isLast; await setImmediate()) {
      isLast = writing === 0;
      seen[side].push(...(await bills.find({ after: seen[side].at(-1)?.position, limit: 5000 })));
    }
  });
  await Promise.all([...writers, ...readers]);
  expect(seen.map(({ length }) => length)).toEqual([3020, 3020]);
  const last = seen[0].at(-1);
  await stores[0].bills.swap([{ before: last }]);
  await add(stores[1].bills, last.value);
  expect((await stores[0].bills.get([last.value.bill_id]))[0].position).toBeGreaterThan(last.position);
});

test("searches, counts and the queue agree with a list, at once after each change and in a snapshot", async () => {
  const stores = await openTwice();
  const [random, expected] = [seededRandom(2), new Map()];
  const searches = [[], ["water"], ["water", "tax"], ["zinc", "forest", "status:coded"], ["zinc", "gold"], ["absent"]];
  async function check({ bills }, all) {
    const indexed = all.map((bill) => ({ id: bill.bill_id, has: LAYOUTS.bills.termsOf(bill) }));
    for (const terms of searches) {
      const ids = indexed.filter(({ has }) => terms.every((term) => has.includes(term))).map(({ id }) => id);
      expect([await bills.count(terms), await bills.count(terms, 7)]).toEqual([ids.length, Math.min(7, ids.length)]);
      for (const newestFirst of [false, true]) {
        const found = [];
        for await (const page of pagesOf(bills, terms, { newestFirst })) found.push(...valuesOf(page));
        expect(found.map(({ bill_id }) => bill_id).join()).toBe((newestFirst ? ids.toReversed() : ids).join());
      }
    }
  }
  let [snapshot, frozen] = [];
  for (const [round, count] of [14_000, 600, 600].entries()) {
    const ids = [...new Set(Array.from({ length: count }, () => `${Math.floor(random() * 20_000)}`))];
    const next = ids.map((id) => (random() < 0.1 ? undefined : randomBill(id, random)));
    await updateMany(stores[(round + 1) % 2].bills, ids, (_, at) => next[at]);
    for (const [at, id] of ids.entries()) next[at] ? expected.set(id, next[at]) : expected.delete(id);
    await check(stores[round % 2], [...expected.values()]);
    if (round === 0) [snapshot, frozen] = [await stores[0].snapshot(), [...expected.values()]];
  }
  await check(snapshot, frozen);
  expect(valuesOf(await snapshot.bills.get(frozen.map(({ bill_id }) => bill_id)))).toEqual(frozen);
  await snapshot.close();

  const ranked = [...expected.values()].filter(({ rank }) => rank).sort((a, b) => (a.rank < b.rank ? -1 : 1));
  for (const [congress, major] of [[], [117], [undefined, "2"], [118, "1"], [5]]) {
    const fits = (bill) =>
      (!congress || bill.congress === congress) && (!major || bill.prediction.predicted_major === major);
    const query = { after: ranked[10].rank, before: "review~", congress, predicted_major: major, limit: 25 };
    expect(await stores[1].waiting(query)).toEqual(ranked.slice(11).filter(fits).slice(0, 25));
  }
});

test("a snapshot keeps the blobs that are replaced or removed after it", async () => {
  const [one, two] = await openTwice();
  for (const name of ["a/1", "a/2"]) await one.blobs.write(name, [Buffer.from(`old ${name}`)]);
  const snapshot = await one.snapshot();
  await two.blobs.remove("a/1");
  for (const name of ["a/2", "b"]) await two.blobs.write(name, []);
  const contents = async ({ blobs }) =>
    Promise.all((await blobs.list("")).map(async ({ name }) => `${name}: ${await buffer(blobs.read(name))}`));
  expect(await contents(snapshot)).toEqual(["a/1: old a/1", "a/2: old a/2"]);
  expect(await contents(one)).toEqual(["a/2: ", "b: "]);
  await snapshot.close();
});

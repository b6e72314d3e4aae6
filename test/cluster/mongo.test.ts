import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import mongoose from "mongoose";
import { expect, onTestFinished, test } from "vitest";
import { LAYOUTS } from "../../src/store/collections.ts";
import { add, allOf, getOne, update } from "../../src/store/documents.ts";
import { connect } from "../../src/store/mongo/connection.ts";
import { openMongoStore } from "../../src/store/mongo/database.ts";
import { sweep } from "../../src/store/mongo/housekeeping.ts";
import { contentOf } from "../../src/store/mongo/rows.ts";
import { Tables } from "../../src/store/mongo/tables.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { startMongo } from "../support/database-servers.ts";
import { asCsv, hopper } from "../support/hopper.ts";
import { cluster } from "../support/server-process.ts";
import { easyBills, hardBills, startService } from "../support/service.ts";
import { storeIn, withDatabase } from "../support/stores.ts";

const attempt = (key, count = 0) => ({ key, count });
const increase = ({ attempts }) => update(attempts, "n", (found) => attempt("n", (found?.count ?? 0) + 1));
const withTables = (folder, work) => withDatabase(folder, (_db, connection) => work(new Tables(connection, "hopper.")));

test("a writer that stalls in its turn holds the others up only briefly, and then decides afresh", async () => {
  const folder = scratchFolder();
  const other = await storeIn(folder);
  let turns = 0;
  const stalling = await storeIn(folder, { fence: async () => turns++ === 0 && increase(other) });
  await increase(stalling);
  expect([(await getOne(other.attempts, "n")).count, turns]).toEqual([2, 3]);
});

test("a write that the fence refuses is not made", async () => {
  const store = await storeIn(scratchFolder(), { fence: () => Promise.reject(new Error("taken over")) });
  await expect(increase(store)).rejects.toThrow("taken over");
  await expect(store.blobs.write("a", [])).rejects.toThrow("taken over");
  expect([await allOf(store.attempts), await store.blobs.list("")]).toEqual([[], []]);
});

test("what a dead writer had logged is finished by others, and copying it again late undoes nothing", async () => {
  const folder = scratchFolder();
  const store = await storeIn(folder);
  const after = ["a", "b"].map((key, at) => ({
    _id: at + 1,
    revision: 1,
    ...contentOf(LAYOUTS.attempts, attempt(key)),
  }));
  await withTables(folder, async ({ parts: { attempts } }) => {
    const copy = attempts.table.write.bind(attempts.table);
    attempts.table.write = (rows) => copy(rows.slice(0, 1)).then(() => Promise.reject(new Error("killed")));
    await expect(attempts.log.write(async () => ({ before: [], after, terms: "[]" }))).rejects.toThrow("killed");
    await expect.poll(() => allOf(store.attempts), { timeout: 20_000 }).toEqual([attempt("a"), attempt("b")]);
    await update(store.attempts, "a", () => undefined);
    await update(store.attempts, "b", () => attempt("b", 1));
    await copy(after);
  });
  expect(await allOf(store.attempts)).toEqual([attempt("b", 1)]);
});

test.each(["logs its change", "gives up"])(
  "no position is given out twice when a crash takes back the end of a turn, and the next writer %s",
  async (ending) => {
    const folder = scratchFolder();
    const store = await storeIn(folder);
    await add(store.attempts, attempt("a"));
    await withTables(folder, async ({ db, parts }) => {
      const writing = parts.attempts.log.write(async () => {
        // A turn can be taken before the end of the last one is journaled.
        await db.collection("hopper.heads").updateOne({}, { $set: { attempts: { taken: 1, done: 0, position: 0 } } });
        if (ending === "gives up") throw new Error("cut off");
        return { before: [], after: [], terms: "[]" };
      });
      await Promise.allSettled([writing]);
    });
    expect(await add(store.attempts, attempt("b"))).toBe(true);
    expect(await allOf(store.attempts)).toEqual([attempt("a"), attempt("b")]);
  },
);

test("an address that names no database means hopper, and its options cannot weaken a write", async () => {
  for (const rest of ["", "/", "?appName=a/b", "/?appName=a/b&w=0&journal=false&readPreference=secondary"]) {
    const { db, close } = await connect(`mongodb://127.0.0.1:${cluster.mongo.port}${rest}`);
    await close();
    expect([db.databaseName, db.writeConcern, db.readPreference.mode], rest).toMatchObject([
      "hopper",
      { w: "majority", j: true },
      "primary",
    ]);
  }
});

test("a lock lasts while it is renewed, and its holder is told once it cannot be", async () => {
  const folder = scratchFolder();
  const [one, two] = [await storeIn(folder), await storeIn(folder)];
  const lock = await one.tryLock("job");
  await once(AbortSignal.timeout(11_000), "abort");
  expect([lock.lost.aborted, await two.tryLock("job")]).toEqual([false, null]);
  await cluster.mongo.kill();
  await once(lock.lost, "abort");
  await cluster.mongo.start();
  await expect.poll(() => two.tryLock("job").catch(() => null), { timeout: 20_000 }).not.toBeNull();
  await lock.release();
  expect(await one.tryLock("job")).toBeNull();
});

test("sweeping spares all that an open snapshot needs, and afterwards frees it", async () => {
  const folder = scratchFolder();
  const store = await storeIn(folder);
  await increase(store);
  for (const name of ["kept", "gone"]) await store.blobs.write(name, [Buffer.from(name)]);
  const snapshot = await store.snapshot();
  await increase(store);
  await store.blobs.remove("gone");
  const leftBySweeping = () =>
    withTables(folder, async (tables) => {
      await sweep(tables, -1000);
      const count = (name, filter) => tables.db.collection(name).countDocuments(filter);
      return [await count("hopper.log", { after: { $exists: true } }), await count("hopper.gridfs.chunks", {})];
    });
  expect(await leftBySweeping()).toEqual([7, 2]);
  expect([await allOf(snapshot.attempts), `${await buffer(snapshot.blobs.read("gone"))}`]).toEqual([
    [attempt("n", 1)],
    "gone",
  ]);
  await snapshot.close();
  expect(await leftBySweeping()).toEqual([0, 1]);
  expect(`${await buffer(store.blobs.read("kept"))}`).toBe("kept");
});

test("sweeping spares a file whose removal is unfinished, as a snapshot that begins then needs it", async () => {
  const folder = scratchFolder();
  const store = await storeIn(folder);
  await store.blobs.write("going", [Buffer.from("going")]);
  await withTables(folder, async (tables) => {
    const { table } = tables.parts.blobs;
    const copy = table.write.bind(table);
    let read = "";
    table.write = async (rows) => {
      await copy(rows);
      await sweep(tables, 600_000);
      await using snapshot = await store.snapshot();
      read = `${await buffer(snapshot.blobs.read("going"))}`;
    };
    await tables.store.blobs.remove("going");
    expect(read).toBe("going");
  });
});

test("a snapshot or a term cache that the log has left behind gives no wrong answer", async () => {
  const { admin, folder, servers, environment } = await startService({ killable: true });
  const snapshot = await (await storeIn(folder)).snapshot();
  await snapshot.close();
  for (const server of servers) server.signal("SIGSTOP");
  hopper(["import", "-"], { env: environment, input: asCsv(easyBills(3)) });
  await withTables(folder, (tables) => sweep(tables, -1000));
  for (const server of servers) server.signal("SIGCONT");
  await expect(snapshot.bills.count([])).rejects.toThrow("too long");
  for (const _server of [...servers, ...servers]) expect((await admin.get("/v1/summary")).bills).toBe(3);
});

test("every list, search and lease reads an index, and sorts nothing", async () => {
  const { admin, user, folder, environment } = await startService({ settings: { audit_share: 0.2 } });
  const coder = await user("Ann");
  const bills = [...hardBills(500), ...easyBills(1500)].map((bill, at) => ({ ...bill, congress: 117 + (at % 2) }));
  await admin.post("/v1/bills", { bills });
  const plans = await withDatabase(folder, async (db) => {
    await db.createCollection("system.profile", { capped: true, size: 50_000_000 });
    await db.command({ profile: 2 });
    const word = bills[0].title.split(" ")[2];
    for (const query of ["", "order=newest&cursor=900", "status=review&congress=118", `q=${word}&status=accepted`]) {
      for (const client of [admin, coder]) await client.get(`/v1/bills?${query}`);
    }
    for (const filter of [{}, { congress: 118 }, { major: "3" }, { congress: 117, major: "3" }]) {
      await coder.code((await coder.next(filter)).bill.bill_id, { major: "3" });
    }
    for (const path of ["summary", "topics", "disputes", "jobs", "users", "review/progress"])
      await admin.get(`/v1/${path}`);
    // A command has no term cache.
    expect(hopper(["export", "--status", "review", "--congress", "118"], { env: environment }).status).toBe(0);
    await db.command({ profile: 0 });
    return db
      .collection("system.profile")
      .find({ ns: /\.hopper\.(?!gridfs)/, planSummary: { $exists: true } })
      .toArray();
  });
  const slow = plans.filter(({ planSummary, hasSortStage }) => planSummary.includes("COLLSCAN") || hasSortStage);
  expect(slow.map(({ command }) => command)).toEqual([]);
  const onBills = plans.filter(({ ns }) => ns.endsWith(".bills"));
  for (const index of ["{ id: 1 }", "{ _id: 1 }", "{ terms: 1, _id: 1 }", "{ queues: 1, rank: 1, _id: 1 }"]) {
    expect(onBills.map(({ planSummary }) => planSummary)).toContain(`IXSCAN ${index}`);
  }
  const leasing = onBills.filter(({ planSummary }) => planSummary.includes("queues"));
  expect(leasing.filter(({ docsExamined, nreturned }) => docsExamined > nreturned)).toEqual([]);
});

test("a replica set serves as well as a standalone server", async () => {
  const server = await startMongo(["--replSet", "set"]);
  const direct = await mongoose.createConnection(`${server.uri("admin")}?directConnection=true`).asPromise();
  await direct.db.command({ replSetInitiate: { _id: "set", members: [{ _id: 0, host: `127.0.0.1:${server.port}` }] } });
  await expect
    .poll(async () => (await direct.db.command({ hello: 1 })).isWritablePrimary, { timeout: 30_000 })
    .toBe(true);
  await direct.close();
  onTestFinished(server.remove);
  const stores = [await openMongoStore(server.uri("hopper?replicaSet=set")), await openMongoStore(server.uri(""))];
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  await add(stores[0].attempts, attempt("n"));
  const snapshot = await stores[1].snapshot();
  await Promise.all([...stores, ...stores].map(increase));
  await stores[0].blobs.write("a", [Buffer.from("a")]);
  expect([await allOf(snapshot.attempts), await allOf(stores[1].attempts)]).toEqual([
    [attempt("n")],
    [attempt("n", 4)],
  ]);
  await snapshot.close();
});

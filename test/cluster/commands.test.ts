import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import mongoose from "mongoose";
import { expect, onTestFinished, test } from "vitest";
import { scratchFile, scratchFolder } from "../formats/files/scratch.ts";
import { apiClient, withToken } from "../support/api-client.ts";
import { freePort, startMongo, startRedis } from "../support/database-servers.ts";
import { asCsv, hopper, MAIN, parseCsv, projectPath } from "../support/hopper.ts";
import { ADMIN_TOKEN, EMBEDDED, environmentFor, spawnServer, spawnWorker } from "../support/server-process.ts";
import { easyBills, hardBills, startService } from "../support/service.ts";
import { withDatabase } from "../support/stores.ts";

const on =
  (folder, more?) =>
  (...parameters) =>
    hopper(parameters, { env: environmentFor(folder, more) });
const oneLine = (text) => expect.stringMatching(new RegExp(`^Error: .*${text}.*\\n$`));
const billsFile = (bills) => scratchFile("bills.csv", asCsv(bills));

function backupBy(run) {
  const path = join(scratchFolder(), "backup.gz");
  expect(run("backup", "--out", path).status).toBe(0);
  return path;
}

/** Where a stored file is cut into parts depends on the store. */
function contentsOf(backup) {
  const entries = gunzipSync(readFileSync(backup))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const blobs = {};
  for (const { blob, base64 } of entries.filter((entry) => entry.blob)) {
    blobs[blob] = (blobs[blob] ?? "") + Buffer.from(base64, "base64").toString("hex");
  }
  return { blobs, documents: entries.filter((entry) => entry.collection) };
}

test("a whole project moves from the embedded store to MongoDB and back", () => {
  const [laptop, shared, back] = [on(scratchFolder(), EMBEDDED), on(scratchFolder()), on(scratchFolder(), EMBEDDED)];
  laptop("restore", projectPath("test/fixtures/backup-1.gz"));
  expect(laptop("release", "create", "first").status).toBe(0);
  const original = backupBy(laptop);
  expect(shared("restore", original).stdout).toBe("Restored to the MongoDB database.\n");
  expect(back("restore", backupBy(shared)).status).toBe(0);
  expect(contentsOf(backupBy(back))).toEqual(contentsOf(original));
  for (const command of ["export", "shares", "user list", "release list", "codebook"]) {
    const { status, stdout } = laptop(...command.split(" "));
    expect(shared(...command.split(" ")), command).toMatchObject({ status: 0, stdout });
    expect(status).toBe(0);
  }
});

test("a restore is refused beside a server, is all or nothing, and keeps the project that was there", async () => {
  const { admin, folder, close } = await startService();
  const run = on(folder);
  await admin.post("/v1/bills", { bills: easyBills(3) });
  const backup = backupBy(run);
  expect(run("import", billsFile(hardBills(2))).status).toBe(0);
  expect((await admin.get("/v1/summary")).bills).toBe(5);
  expect(run("restore", backup, "--replace").stderr).toEqual(oneLine("Hopper is running"));
  await close();
  expect(run("restore", backup).stderr).toEqual(oneLine("has bills already"));

  const names = () =>
    withDatabase(folder, async (db) => (await db.collections()).map((each) => each.collectionName).sort());
  const [before, count] = [await names(), () => parseCsv(run("export").stdout).length];
  const cutShort = scratchFile("bad", gunzipSync(readFileSync(backup)).toString().replace(/.*\n$/, ""));
  expect(run("restore", cutShort, "--replace")).toMatchObject({ status: 2, stderr: oneLine("damaged") });
  expect([count(), await names()]).toEqual([5, before]);
  expect(run("restore", backup, "--replace").stdout).toContain("the collections hopper.*");
  expect(count()).toBe(3);
  await withDatabase(folder, (db) =>
    db.collection("hopper").updateOne({ _id: "root" }, { $set: { prefix: "hopper." } }),
  );
  expect(count()).toBe(5);
});

test("several commands can set up one empty database at once, and none touches the data folder", async () => {
  const folder = join(scratchFolder(), "data");
  const [env, run] = [environmentFor(folder), on(folder)];
  expect(run("export").stderr).toContain("There is no project in the MongoDB database");
  expect(run("backup", "--out", "-").stderr).toEqual(oneLine("Check MONGODB_URI"));
  const files = easyBills(3).map((bill) => billsFile([bill]));
  await Promise.all(files.map((file) => promisify(execFile)(process.execPath, [MAIN, "import", file], { env })));
  expect(parseCsv(run("export").stdout)).toHaveLength(3);
  expect(run("user", "add", "script", "--role", "client").stdout).toMatch(/^hopper_/);
  expect(existsSync(folder)).toBe(false);

  await withDatabase(folder, (db) => db.collection("hopper").updateOne({ _id: "root" }, { $inc: { version: 1 } }));
  for (const command of ["serve", "worker", "export"]) {
    expect(run(command)).toMatchObject({ status: 2, stderr: oneLine("newer than .* Upgrade Hopper") });
  }
});

test("with passwords on both servers it runs, and no refusal, outage or log gives one away", async () => {
  const [right, wrong] = ["right-s3cret", "wrong-s3cret"];
  const [mongo, redis] = [await startMongo(["--auth"]), await startRedis(["--requirepass", right])];
  onTestFinished(() => Promise.all([mongo.remove(), redis.remove()]));
  // A first user may be made from loopback, and can then make one who has no more rights than Hopper needs.
  for (const [as, createUser, role] of [
    [{}, "root", "root"],
    [{ user: "root", pass: right }, "ann", { role: "readWrite", db: "hopper" }],
  ]) {
    const connection = await mongoose.createConnection(mongo.uri("admin"), as).asPromise();
    await connection.db.command({ createUser, pwd: right, roles: [role] });
    await connection.close();
  }
  const mongoUri = (secret, port = mongo.port) => `mongodb://ann:${secret}@127.0.0.1:${port}`;
  const redisUrl = (secret, port = redis.port) => `redis://:${secret}@127.0.0.1:${port}`;
  const env = environmentFor(scratchFolder(), {
    MONGODB_URI: mongoUri(right),
    REDIS_URL: redisUrl(right),
    HOPPER_LOG_LEVEL: "debug",
  });

  const said = [];
  for (const [more, status, line] of [
    [{ MONGODB_URI: mongoUri(wrong) }, 2, "MongoDB does not let Hopper in"],
    [{ MONGODB_URI: mongo.uri("hopper") }, 2, "MongoDB does not let Hopper in"],
    [{ MONGODB_URI: mongoUri(`${wrong}@%`) }, 2, "MONGODB_URI cannot be used"],
    [{ MONGODB_URI: mongoUri(right, await freePort()) }, 1, "MongoDB does not answer"],
    [{ REDIS_URL: redisUrl(wrong) }, 2, "Redis does not let Hopper in"],
    [{ REDIS_URL: redisUrl(`${wrong}%`) }, 2, "REDIS_URL must be"],
    [{ REDIS_URL: redisUrl(right, await freePort()) }, 1, "Redis does not answer"],
  ]) {
    const refused = hopper(["serve"], { env: { ...env, ...more }, timeout: 60_000 });
    expect(refused).toMatchObject({ status, stderr: oneLine(line) });
    said.push(refused.stdout, refused.stderr);
  }

  const [server, worker] = [await spawnServer(env), await spawnWorker(env)];
  onTestFinished(() => Promise.all([server.stop(), worker.stop()]));
  expect((await withToken(server.url, ADMIN_TOKEN).import(asCsv(easyBills(1)))).state).toBe("completed");
  for (const [name, database] of [
    ["Redis", redis],
    ["MongoDB", mongo],
  ]) {
    await database.kill();
    await expect.poll(worker.log, { timeout: 30_000 }).toContain("cannot answer");
    said.push(await apiClient(server.url).refused("get", "/readyz"));
    expect(said.at(-1)).toMatch(new RegExp(`^503 (Redis|${name}) cannot answer`));
  }
  expect([...said, server.printed, server.log(), worker.printed, worker.log()].join()).not.toContain("s3cret");
});

import { createReadStream } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { connect } from "../src/store/mongo/connection.ts";
import { startMongo, startRedis } from "../test/support/database-servers.ts";
import { ADMIN_TOKEN, environmentFor, spawnServer, spawnWorker } from "../test/support/server-process.ts";
import { writeCsv } from "./data.ts";
import { caller, latenciesDuring, megabytesOf, milliseconds } from "./load.ts";
import { hopper, note, printFigures, quantile, scratchFolder } from "./measure.ts";
import { BILLS, COLUMNS, serviceBills } from "./service-bills.ts";
import { timeReads } from "./service-reads.ts";

// Two API processes and two workers, with mongod and redis-server from PATH, all on this machine.

const folder = scratchFolder();
const bills = (await serviceBills()).slice(0, BILLS);
await writeCsv(join(folder, "all.csv"), [...COLUMNS], bills);

const [mongo, redis] = [await startMongo(), await startRedis()];
const env = environmentFor(folder, { MONGODB_URI: mongo.uri("hopper"), REDIS_URL: redis.url });
const servers = [await spawnServer(env), await spawnServer(env)];
const workers = [await spawnWorker(env), await spawnWorker(env)];

/** Each request goes to the other process. */
function balanced(token: string): ReturnType<typeof caller> {
  const callers = servers.map(({ url }) => caller(url, token));
  let turn = 0;
  return { ...callers[0], call: (...request) => callers[turn++ % callers.length].call(...request) };
}

const admin = balanced(ADMIN_TOKEN);
const job = async (path: string, body: object) => admin.finished(await admin.call(path, body));
const highest = (processes: { pid: number }[], measure: "VmRSS" | "VmHWM") =>
  Math.max(...processes.map(({ pid }) => megabytesOf(pid, measure)));

async function noteSeconds(name: string, work: () => Promise<unknown>): Promise<void> {
  note(`${name}, s`, (await milliseconds(work)) / 1000);
}

try {
  note("an empty project: an API process, MB", highest(servers, "VmRSS"));
  note("an idle worker, MB", highest(workers, "VmRSS"));
  await noteSeconds("import of 500,000", () => job("/v1/imports", createReadStream(join(folder, "all.csv"))));
  note("import of 500,000: a worker's peak, MB", highest(workers, "VmHWM"));
  await timeReads(admin, balanced((await admin.call("/v1/users", { name: "coder", role: "coder" })).token), bills);
  note("500,000 stored: an API process, MB", highest(servers, "VmRSS"));
  await noteSeconds("500,000 stored: starting an API process", async () => (await spawnServer(env)).stop());

  const { seconds, latencies } = await latenciesDuring(
    () => job("/v1/jobs", { type: "retrain" }),
    () => admin.call(`/v1/bills/${bills[0].bill_id}`),
  );
  note("retraining on 50,000, s", seconds);
  note("retraining on 50,000: reading a bill meanwhile, p99 ms", quantile(latencies, 0.99));
  note("retraining on 50,000: a worker's peak so far, MB", highest(workers, "VmHWM"));
  await noteSeconds("export as csv", async () => finished((await admin.open("/v1/export?format=csv")).resume()));
  Object.assign(process.env, env);
  note("hopper backup, s", hopper("backup", "--out", join(folder, "backup.gz")).seconds);

  const { db, close } = await connect(mongo.uri("hopper"));
  await db.admin().command({ fsync: 1 });
  note("MongoDB on disk, without its journal, MB", (await db.stats().finally(close)).totalSize / 1e6);
  note("mongod's peak with a 2 GB cache, MB", megabytesOf(mongo.pid(), "VmHWM"));
  note("Redis's peak, MB", megabytesOf(redis.pid(), "VmHWM"));
} finally {
  await Promise.all([...servers, ...workers].map((each) => each.stop()));
  await Promise.all([mongo.remove(), redis.remove()]);
  printFigures();
}

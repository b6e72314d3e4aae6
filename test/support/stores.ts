import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readSettings } from "../../src/app/settings.ts";
import { openStore } from "../../src/app/stores.ts";
import { EmbeddedQueue } from "../../src/jobs/embedded-queue.ts";
import { cluster, environmentFor } from "./server-process.ts";

export const settingsFor = (folder) => readSettings(environmentFor(folder));

/** A project's store, of the kind that this suite runs on, until the test ends. */
export async function storeIn(folder, options = {}) {
  const store = await openStore(settingsFor(folder), options);
  onTestFinished(store.close);
  return store;
}

export async function queueOn(store) {
  if (!cluster.redis) return new EmbeddedQueue(store);
  const { RedisQueue } = await import("../../src/jobs/redis-queue.ts");
  const queue = await RedisQueue.open(store, cluster.redis.url, store.id);
  onTestFinished(() => queue.close());
  return queue;
}

/** Works on a project's MongoDB database behind Hopper's back. */
export async function withDatabase(folder, work) {
  const { connect } = await import("../../src/store/mongo/connection.ts");
  const connection = await connect(settingsFor(folder).mongoUri);
  return work(connection.db, connection).finally(connection.close);
}

/** All that the database holds of a project, as someone who had stolen it would see it. */
export async function storedBytes(folder) {
  if (!cluster.mongo) {
    const files = readdirSync(folder).filter((name) => name.startsWith("hopper.db"));
    return Buffer.concat(files.map((name) => readFileSync(join(folder, name))));
  }
  return withDatabase(folder, async (db) => {
    const contents = (await db.collections()).map((collection) => collection.find({}, { raw: true }).toArray());
    return Buffer.concat((await Promise.all(contents)).flat());
  });
}

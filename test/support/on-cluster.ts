import { afterAll } from "vitest";
import { startMongo, startRedis } from "./database-servers.ts";
import { cluster } from "./server-process.ts";

// Loaded before a test file, this moves all of its projects to MongoDB and Redis.
cluster.mongo = await startMongo();
cluster.redis = await startRedis();
afterAll(() => Promise.all([cluster.mongo.remove(), cluster.redis.remove()]));

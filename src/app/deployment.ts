import type { RedisQueue } from "../jobs/redis-queue.ts";
import type { Context } from "../service/context.ts";
import type { MongoStore } from "../store/mongo/database.ts";
import type { MongoOptions } from "../store/mongo/options.ts";
import { openContext } from "./context.ts";
import type { Settings } from "./settings.ts";

export interface Deployment {
  readonly context: Context;
  /** The context's queue, if that is on Redis. */
  readonly redisQueue?: RedisQueue;
  close(): Promise<void>;
}

/** The project as a server or a worker has it. Commands and jobs need no Redis: workers find what they store. */
export async function openDeployment(settings: Settings, model?: string, options?: MongoOptions): Promise<Deployment> {
  const context = await openContext(settings, model, options);
  const store = context.store as MongoStore;
  if (!settings.redisUrl) return { context, close: store.close };
  try {
    const { RedisQueue } = await import("../jobs/redis-queue.ts");
    const queue = await RedisQueue.open(store, settings.redisUrl, store.id);
    return { context: { ...context, queue }, redisQueue: queue, close: () => queue.close().finally(store.close) };
  } catch (error) {
    await store.close();
    throw error;
  }
}

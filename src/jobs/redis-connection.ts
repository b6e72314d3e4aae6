import { once } from "node:events";
import { Redis, type RedisOptions } from "ioredis";
import { InputError } from "../errors/input-error.ts";
import { Unavailable } from "../errors/refusal.ts";

const RETRY_MS = 500;
const CONNECT_MS = 5000;

/** A command fails while Redis is away, and is not kept for its return. */
export const PROMPT: RedisOptions = { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: 1500 };
/** BullMQ's workers wait out an outage. */
export const PATIENT: RedisOptions = { maxRetriesPerRequest: null };

/** It connects again by itself for as long as it is open. */
export function redisClient(url: string, options: RedisOptions): Redis {
  const client = new Redis(url, { ...options, connectTimeout: CONNECT_MS, retryStrategy: () => RETRY_MS });
  return client.on("error", () => {});
}

export async function connectedClient(url: string): Promise<Redis> {
  const client = redisClient(url, PROMPT);
  try {
    await once(client, "ready", { signal: AbortSignal.timeout(CONNECT_MS) });
    return client;
  } catch (error) {
    client.disconnect();
    throw (error as Error).name === "ReplyError"
      ? new InputError("Redis does not let Hopper in. Check the user, password and database number in REDIS_URL.")
      : new Unavailable("Redis does not answer. Check that it is running, and check REDIS_URL.");
  }
}

/** The client's errors carry the command that failed, which may hold the password, so only their kind is passed on. */
export function redisOutage(error: unknown): Unavailable {
  const { name, message, code } = error as Error & { code?: string };
  const kind = name === "ReplyError" ? /^[A-Z]+/.exec(message)?.[0] : code;
  return new Unavailable(`Redis cannot answer${kind ? ` (${kind})` : ""}.`);
}

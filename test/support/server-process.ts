import { spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { onExit } from "signal-exit";
import { MAIN } from "./hopper.ts";

export const ADMIN_TOKEN = "the-admin-token";

/** The servers that this test file's projects are on. With none, they are in their folders. */
export const cluster = { mongo: undefined, redis: undefined };

/** The environment for a server or a command on a folder's project, free of the developer's own settings. */
export function environmentFor(dataFolder, more = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(HOPPER_|HOST$|MONGODB_|REDIS_)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    PORT: "0",
    HOPPER_DATA: dataFolder,
    HOPPER_ADMIN_TOKEN: ADMIN_TOKEN,
    ...(cluster.mongo && { MONGODB_URI: cluster.mongo.uri(hash("md5", dataFolder)), REDIS_URL: cluster.redis.url }),
    ...more,
  };
}

export const EMBEDDED = { MONGODB_URI: "", REDIS_URL: "" };

/** Starts the built server in a process of its own, and waits for the request that it prints. The caller stops it. */
export async function spawnServer(env, options = {}) {
  const { found, ...server } = await spawnUntil(/^(curl (\S+)\/v1.*)\n/m, env, options);
  return { ...server, url: found[2], command: found[1], signInLink: /^http\S+#\S+$/m.exec(server.printed)?.[0] };
}

export const spawnWorker = (env) => spawnUntil(/running the jobs/, env, { parameters: [MAIN, "worker"] });

async function spawnUntil(pattern, env, { program = process.execPath, parameters = [MAIN, "serve"], cwd }) {
  const child = spawn(program, parameters, { env, cwd, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const signal = (name) => void (isRunning() && process.kill(-child.pid, name));
  child.once(
    "close",
    onExit(() => signal("SIGKILL")),
  );
  let [printed, log] = ["", ""];
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const found = pattern.exec(printed);
    if (!found) continue;
    child.stdout.resume();
    return {
      found,
      pid: child.pid,
      printed,
      log: () => log,
      isRunning,
      signal,
      /** Resolves to the exit code and the signal. */
      stop(name = "SIGKILL") {
        signal(name);
        return closed;
      },
    };
  }
  await closed;
  throw new Error(`Hopper stopped after printing: ${printed}${log}`);
}

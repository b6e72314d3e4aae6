import { spawn } from "node:child_process";
import { once } from "node:events";
import { MAIN } from "./hopper.ts";

export const ADMIN_TOKEN = "the-admin-token";

/** The environment for a server or a command on a data folder, free of the developer's own settings. */
export function environmentFor(dataFolder, more = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(HOPPER_|HOST$|MONGODB_|REDIS_)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    PORT: "0",
    HOPPER_DATA: dataFolder,
    HOPPER_ADMIN_TOKEN: ADMIN_TOKEN,
    ...more,
  };
}

/** Starts the built server in a process of its own, and waits for the request that it prints. The caller stops it. */
export async function spawnServer(env, { program = process.execPath, parameters = [MAIN, "serve"], cwd } = {}) {
  const child = spawn(program, parameters, { env, cwd, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  let [printed, log] = ["", ""];
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const curl = /^(curl (\S+)\/v1.*)\n/m.exec(printed);
    if (!curl) continue;
    child.stdout.resume();
    return {
      url: curl[2],
      command: curl[1],
      signInLink: /^http\S+#\S+$/m.exec(printed)?.[0],
      pid: child.pid,
      printed,
      log: () => log,
      /** Resolves to the exit code and the signal. */
      stop(signal = "SIGKILL") {
        if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
        return closed;
      },
    };
  }
  await closed;
  throw new Error(`The server stopped after printing: ${printed}${log}`);
}

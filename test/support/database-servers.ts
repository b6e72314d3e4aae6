import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { onExit } from "signal-exit";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real server from PATH, on loopback and in a folder of its own. The caller removes it. */
async function startProgram(program, parametersFor, ready) {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), `hopper-${program}-`))];
  let [child, closed] = [];
  const forget = onExit(() => void child.kill("SIGKILL"));
  const server = {
    port,
    folder,
    pid: () => child.pid,
    signal: (signal) => child.kill(signal),
    async start() {
      // A pipe would fill up, and block the server, while a test waits for a command.
      const log = join(folder, "printed");
      const output = openSync(log, "w");
      child = spawn(program, parametersFor(String(port), folder), { stdio: ["ignore", output, output] });
      closeSync(output);
      await once(child, "spawn").catch(() => {
        throw new Error(`${program} is not on PATH. docs/deployment.md says how to get it.`);
      });
      closed = once(child, "close");
      const printed = () => readFileSync(log, "utf8");
      for (; !printed().includes(ready); await setTimeout(50)) {
        if (child.exitCode !== null || child.signalCode)
          throw new Error(`${program} stopped after printing: ${printed()}`);
      }
      return server;
    },
    kill() {
      child.kill("SIGKILL");
      return closed;
    },
    async remove() {
      await server.kill();
      forget();
      rmSync(folder, { recursive: true });
    },
  };
  return server.start();
}

export async function startMongo(more = []) {
  const parameters = (port, folder) => [
    ...["--bind_ip", "127.0.0.1", "--port", port, "--dbpath", folder, "--nounixsocket", "--quiet"],
    ...["--wiredTigerCacheSizeGB", "2", ...more],
  ];
  const server = await startProgram("mongod", parameters, "Waiting for connections");
  return { ...server, uri: (database) => `mongodb://127.0.0.1:${server.port}/${database}` };
}

/** It keeps nothing on disk, so starting it again wipes it. */
export async function startRedis(more = []) {
  const parameters = (port, folder) => ["--bind", "127.0.0.1", "--port", port, "--dir", folder, "--save", "", ...more];
  const server = await startProgram("redis-server", parameters, "Ready to accept connections");
  return { ...server, url: `redis://127.0.0.1:${server.port}` };
}

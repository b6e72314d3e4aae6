import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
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
    start() {
      child = spawn(program, parametersFor(String(port), folder), { stdio: ["ignore", "pipe", "inherit"] });
      closed = new Promise((resolve) => child.on("close", resolve));
      return new Promise((resolve, reject) => {
        let printed = "";
        child.on("error", () => reject(new Error(`${program} is not on PATH. docs/deployment.md says how to get it.`)));
        child.stdout.on("data", (chunk) => {
          printed = printed.slice(-2000) + chunk;
          if (printed.includes(ready)) resolve(server);
        });
        closed.then(() => reject(new Error(`${program} stopped after printing: ${printed}`)));
      });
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

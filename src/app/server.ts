import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "../errors/input-error.ts";
import { createApi } from "../http/api.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import type { Settings } from "./settings.ts";

const SHUTDOWN_GRACE_MS = 5000;

const LISTEN_PROBLEMS = new Map([
  ["EADDRINUSE", "the port is taken. Stop what is using it, or set PORT"],
  ["EACCES", "this user may not use the port. Set PORT to 1024 or above"],
  ["EADDRNOTAVAIL", "that is no address of this machine. Check HOST"],
  ["ENOTFOUND", "the name is unknown. Check HOST"],
  ["EAI_AGAIN", "the name could not be looked up. Check HOST"],
]);

export interface RunningServer {
  readonly url: string;
  readonly token: string;
  /** Lets requests under way finish, for a few seconds at most. */
  close(): Promise<void>;
}

export async function startServer(model: TopicModel, { host, port, adminToken }: Settings): Promise<RunningServer> {
  const token = adminToken ?? randomBytes(24).toString("hex");
  const server = createServer(createApi({ model, token }));
  await once(server.listen(port, host), "listening").catch((error) => {
    const problem = LISTEN_PROBLEMS.get(error.code);
    throw problem ? new InputError(`Cannot listen on ${host}:${port}: ${problem}.`) : error;
  });
  const { address, family, port: boundPort } = server.address() as AddressInfo;
  const reachable =
    { "0.0.0.0": "127.0.0.1", "::": "[::1]" }[address] ?? (family === "IPv6" ? `[${address}]` : address);
  return {
    url: `http://${reachable}:${boundPort}`,
    token,
    async close() {
      setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
      await once(server.close(), "close");
    },
  };
}

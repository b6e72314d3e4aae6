import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "../errors/input-error.ts";
import { localUrl, type Settings } from "./settings.ts";

const LISTEN_PROBLEMS = new Map([
  ["EADDRINUSE", "the port is taken. Stop what is using it, or set PORT"],
  ["EACCES", "this user may not use the port. Set PORT to 1024 or above"],
  ["EADDRNOTAVAIL", "that is no address of this machine. Check HOST"],
  ["ENOTFOUND", "the name is unknown. Check HOST"],
  ["EAI_AGAIN", "the name could not be looked up. Check HOST"],
]);

/** Requests that come before there is anything to answer them wait for it. */
export async function listen({ host, port }: Settings) {
  const early: Parameters<RequestListener>[] = [];
  const server: Server = createServer((...exchange) => early.push(exchange));
  await once(server.listen(port, host), "listening").catch((error) => {
    const problem = LISTEN_PROBLEMS.get(error.code);
    throw problem ? new InputError(`Cannot listen on ${host}:${port}: ${problem}.`) : error;
  });
  const bound = server.address() as AddressInfo;
  return {
    server,
    url: localUrl(bound.address, bound.port),
    answerWith(listener: RequestListener) {
      server.removeAllListeners("request").on("request", listener);
      for (const exchange of early.splice(0)) listener(...exchange);
    },
  };
}

import type { z } from "zod";
import type { ProblemDocument } from "../../http/problems.ts";
import type { Arguments, Reply, RouteName } from "./types.ts";

/** A request that failed. The status is 0 if no answer came, in which case the server may still have acted. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Whether the server read the request and said no, so that sending it again would not help. */
export function isRefusal(error: unknown): error is ApiError {
  if (!(error instanceof ApiError)) return false;
  return error.status >= 400 && error.status < 500 && ![401, 408, 429].includes(error.status);
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Sends `signed-out` when the server no longer knows this browser. */
export const serverEvents = new EventTarget();

let clockOffset = 0;

/** The time by the server's clock, to about a second. Leases end by that one, and a laptop's may be far off. */
export const serverNow = () => Date.now() + clockOffset;

interface Parts {
  params?: Record<string, string>;
  query?: object;
  body?: unknown;
  file?: Blob;
}

type Transport = Pick<RequestInit, "signal" | "keepalive">;

/** Values that are missing or empty are left out. */
export function withQuery(path: string, query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}

function locate(name: RouteName, { params = {}, query }: Parts) {
  const [method, template] = name.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, parameter) => encodeURIComponent(params[parameter]));
  return { method, url: withQuery(path, query) };
}

/** For a link to a download. */
export function urlOf<Name extends RouteName>(name: Name, ...[input]: Arguments<Name, unknown>): string {
  return locate(name, (input ?? {}) as Parts).url;
}

export async function call<Name extends RouteName>(
  name: Name,
  ...[input]: Arguments<Name, Transport>
): Promise<Reply<Name>> {
  const { body, file, signal, keepalive, ...parts } = (input ?? {}) as Parts & Transport;
  const { method, url } = locate(name, parts);
  const headers = { "Content-Type": file ? "application/octet-stream" : "application/json" };
  const unreachable = (): never => {
    throw new ApiError(0, "Hopper cannot be reached. Check the connection.");
  };
  const request = { method, headers, body: file ?? JSON.stringify(body), signal, keepalive };
  const response = await fetch(url, request).catch(unreachable);
  clockOffset = Date.parse(response.headers.get("Date") ?? "") - Date.now() || 0;
  if (response.ok) return response.json().catch(unreachable);
  if (response.status === 401 && url.startsWith("/v1")) serverEvents.dispatchEvent(new Event("signed-out"));
  // A proxy's error page is no problem document.
  const problem: Partial<z.infer<typeof ProblemDocument>> = await response.json().catch(() => ({}));
  throw new ApiError(response.status, problem.detail ?? `The server answered with status ${response.status}.`);
}

export type Call = typeof call;

import { pipeline } from "node:stream/promises";
import type { Request, RequestHandler, Response } from "express";
import { z } from "zod";
import type { Person } from "../coding/people.ts";
import { Refusal } from "../errors/refusal.ts";
import { jsonReader, MAX_BODY_BYTES, uploadOf } from "./bodies.ts";
import { type Caller, refuseCrossSite } from "./callers.ts";
import { invalidFields } from "./problems.ts";
import type { Download, Route, Services } from "./route.ts";
import { Job } from "./schemas/job.ts";

const NO_QUERY = z.strictObject({});
const REPLY_HEADERS = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

/** Admits the caller, checks the request against the route's schemas, and sends the reply. */
export function handlerFor(route: Route, services: Services, identify: (request: Request) => Promise<Caller>) {
  const { access, maxBytes = MAX_BODY_BYTES } = route;
  const readJson = jsonReader(maxBytes);
  // A misspelt filter must not pass for no filter. Probes add parameters of their own to open routes.
  const querySchema = route.query ?? (access === "open" ? undefined : NO_QUERY);
  // Other requests may add a job too, after work that must not be left without it. The store keeps theirs for later.
  const startsJob = route.reply === Job && route.method === "post" && route.operationId !== "cancelJob";
  const observe = observer(route, services);

  const handler: RequestHandler = async (request, response) => {
    const started = performance.now();
    let caller: Caller | undefined;
    response.on("close", () => observe(request, response, caller, performance.now() - started));
    // Before any body is read, so that strangers cost nothing.
    if (access === "open") refuseCrossSite(request, services);
    else {
      caller = await identify(request);
      checkRole(caller, access);
    }
    if (startsJob) await services.queue.check();
    const call = {
      params: request.params,
      query: querySchema && checked(querySchema, request.query),
      body: route.body && checked(route.body, await readJson(request, response)),
      upload: route.upload ? uploadOf(request, maxBytes) : undefined,
      person: caller as Person,
      request,
      response,
    };
    const reply = await route.handle(call as Parameters<Route["handle"]>[0], services);
    if (Array.isArray(route.reply)) return sendDownload(response, reply as Download);
    const json = JSON.stringify(reply);
    const headers = { "Content-Type": "application/json; charset=utf-8", "Content-Length": Buffer.byteLength(json) };
    response.writeHead(200, { ...headers, ...REPLY_HEADERS }).end(json);
  };
  return handler;
}

export function checkRole({ role }: Caller, access: readonly string[]): void {
  if (access.includes(role)) return;
  const roles = access.filter((allowed) => allowed !== "trial").join(" or ");
  const you = role === "trial" ? "The token that Hopper printed can only classify" : `Yours is ${role}`;
  throw new Refusal("forbidden", `This needs the role ${roles}. ${you}.`);
}

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (error) throw invalidFields(error);
  return data;
}

function sendDownload(response: Response, { type, filename, chunks }: Download): Promise<void> {
  if (filename) response.attachment(filename);
  return pipeline(chunks, response.set({ "Content-Type": type, ...REPLY_HEADERS }));
}

/** Logs no header, query or body, as any of them may hold a secret. Requests that change nothing are for debugging. */
function observer({ method, path, operationId }: Route, { log, metrics }: Services) {
  const isQuiet = method === "get" || operationId === "classify";
  const time = metrics.requestTimer(method.toUpperCase(), path);
  return (request: Request, { statusCode: status }: Response, caller: Caller | undefined, ms: number) => {
    time(status, ms / 1000);
    const level = isQuiet && status < 400 ? "debug" : "info";
    if (!log.isLevelEnabled(level)) return;
    log[level](
      { method: request.method, path: request.path, status, ms: Math.round(ms), user: caller?.name },
      "request",
    );
  };
}

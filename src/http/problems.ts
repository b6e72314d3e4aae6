import { STATUS_CODES } from "node:http";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { z } from "zod";
import { InputError } from "../errors/input-error.ts";
import { Refusal, type RefusalKind, Unavailable } from "../errors/refusal.ts";
import { grouped } from "../errors/wording.ts";

export const ProblemDocument = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    errors: z.array(z.object({ field: z.string(), detail: z.string() })).optional(),
  })
  .meta({ id: "Problem", description: "An RFC 9457 problem document." });

const FIELDS_SHOWN = 10;

const STATUSES: Record<RefusalKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_many: 429,
};

export class Problem extends Error {
  readonly status: number;
  readonly errors: z.infer<typeof ProblemDocument>["errors"];

  constructor(status: number, detail: string, errors?: Problem["errors"]) {
    super(detail);
    this.status = status;
    this.errors = errors;
  }
}

export function tooLarge(limit: number): Problem {
  return new Problem(413, `The body is over the limit of ${grouped(limit)} bytes. Send it in parts.`);
}

export function invalidFields({ issues }: z.ZodError): Problem {
  const errors = issues
    .slice(0, FIELDS_SHOWN)
    .flatMap(mostSpecific)
    .map(({ path, message }) => ({ field: z.core.toDotPath(path) || "body", detail: message.slice(0, 200) }));
  return new Problem(400, `${errors[0].field}: ${errors[0].detail}`, errors);
}

/** For a value that may take several forms, the faults under the form that it came closest to. */
function mostSpecific(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string }[] {
  if (issue.code === "unrecognized_keys") {
    return [{ path: [...issue.path, issue.keys[0].slice(0, 100)], message: "there is no such field. See /docs." }];
  }
  const inner = issue.code === "invalid_union" ? issue.errors.flat().filter(({ path }) => path.length > 0) : [];
  return inner.length === 0 ? [issue] : inner.map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

function asProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) {
    const { kind, field, message: detail } = error;
    return field
      ? new Problem(STATUSES[kind], `${field}: ${detail}`, [{ field, detail }])
      : new Problem(STATUSES[kind], detail);
  }
  if (error instanceof InputError) return new Problem(400, error.message);
  if (error instanceof Unavailable) return new Problem(503, `${error.message} Send the request again shortly.`);
  // Express and its body parser mark the errors that are the caller's own.
  const { status = 500, message, limit } = error as { status?: number; message: string; limit: number };
  if (status === 413) return tooLarge(limit);
  return status >= 400 && status < 500 ? new Problem(status, `The request could not be read: ${message}`) : undefined;
}

export function problemSender(log: Logger): ErrorRequestHandler {
  return (error, request, response, _next) => {
    const problem = asProblem(error);
    const hasHungUp = ["ECONNRESET", "ERR_STREAM_PREMATURE_CLOSE"].includes(error?.code) && request.socket.destroyed;
    if (!problem && !hasHungUp) log.error({ err: error, path: request.path }, "request failed");
    // A download that breaks off must not look complete.
    if (response.headersSent) return void response.destroy();
    const {
      status,
      message: detail,
      errors,
    } = problem ?? new Problem(500, "Hopper failed on this request. Its log has the cause.");
    if (status === 401) response.set("WWW-Authenticate", "Bearer");
    if (status === 429 || status === 503) response.set("Retry-After", String(error.retryAfterSeconds ?? 1));
    request.resume();
    response
      .status(status)
      .type("application/problem+json")
      .json({ type: "about:blank", title: STATUS_CODES[status], status, detail, errors });
  };
}

import { STATUS_CODES } from "node:http";
import type { ErrorRequestHandler } from "express";
import { z } from "zod";
import { InputError } from "../errors/input-error.ts";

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

export class Problem extends Error {
  readonly status: number;
  readonly errors: z.infer<typeof ProblemDocument>["errors"];

  constructor(status: number, detail: string, errors?: Problem["errors"]) {
    super(detail);
    this.status = status;
    this.errors = errors;
  }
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
  const inner = issue.code === "invalid_union" ? issue.errors.flat().filter(({ path }) => path.length > 0) : [];
  return inner.length === 0 ? [issue] : inner.map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof InputError) return new Problem(400, error.message);
  // Express and its body parser mark the errors that are the caller's own.
  const { status, message, limit } = error as { status?: number; message: string; limit?: number };
  if (status === 413) return new Problem(413, `The body is over the limit of ${limit} bytes. Send it in parts.`);
  if (status && status >= 400 && status < 500) return new Problem(status, `The request could not be read: ${message}`);
  console.error(error);
  return new Problem(500, "Hopper failed on this request. Its log has the cause.");
}

export const sendProblem: ErrorRequestHandler = (error, _request, response, _next) => {
  const { status, message: detail, errors } = asProblem(error);
  response
    .status(status)
    .type("application/problem+json")
    .json({ type: "about:blank", title: STATUS_CODES[status], status, detail, errors });
};

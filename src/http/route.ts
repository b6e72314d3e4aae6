import type { Request, Response } from "express";
import type { Logger } from "pino";
import type { z } from "zod";
import type { Person, Role } from "../coding/people.ts";
import type { Context } from "../service/context.ts";
import type { Metrics } from "./metrics.ts";

/** What routes work with. */
export interface Services extends Context {
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly adminToken: string | undefined;
  /** Lasts for this run, and may only classify. */
  readonly trialToken: string | undefined;
  /** Where people reach the server, for links. */
  readonly publicUrl: string;
  /** How many proxies stand in front, and so how much of X-Forwarded-For to believe. */
  readonly proxies: number;
  readonly hasQueueBoard: boolean;
}

/** `trial` is the holder of the trial token. */
export type Access = Role | "trial";

export const ADMINS: readonly Access[] = ["admin"];
export const CODERS: readonly Access[] = ["admin", "coder"];
export const PROGRAMS: readonly Access[] = ["admin", "client"];
export const EVERYONE: readonly Access[] = ["admin", "coder", "client"];

/** Everything under these paths needs a token or a sign-in, whether or not a route is there. */
export const GUARDED_PATHS = ["/v1", "/metrics", "/admin"];

export const QUEUE_BOARD = "/admin/queues";

export interface Download {
  readonly type: string;
  /** Offers it as a file to save. */
  readonly filename?: string;
  readonly chunks: AsyncIterable<Uint8Array | string> | Iterable<string>;
}

type ParameterNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParameterNames<Rest> : never;

export interface Call<Path = string, Query = unknown, Body = unknown> {
  readonly params: Record<ParameterNames<Path>, string>;
  readonly query: Query;
  readonly body: Body;
  readonly upload: AsyncIterable<Uint8Array>;
  /** Not there on an open route. */
  readonly person: Person;
  readonly request: Request;
  readonly response: Response;
}

/** A schema for JSON, or the media types of a download. */
type ReplyForm = z.ZodType | readonly string[];
type Replied<Reply> = Reply extends z.ZodType ? z.input<Reply> : Download;

/** A route is declared once, and both the server and `openapi.yaml` are made from that. */
export interface Route<
  Path extends string = string,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodType = z.ZodType,
  Reply extends ReplyForm = ReplyForm,
> {
  readonly method: "get" | "post" | "put" | "patch" | "delete";
  readonly path: Path;
  readonly operationId: string;
  readonly summary: string;
  readonly access: "open" | readonly Access[];
  readonly query?: Query;
  readonly body?: Body;
  /** What the body is, if it is a file. */
  readonly upload?: string;
  /** The most that the body may have. */
  readonly maxBytes?: number;
  readonly reply: Reply;
  handle(
    call: Call<Path, z.output<Query>, z.output<Body>>,
    services: Services,
  ): Promise<NoInfer<Replied<Reply>>> | NoInfer<Replied<Reply>>;
}

/** A route as a caller sees it. The pages take their types from these. */
export interface Operation<Name extends string, Path, Query, Body, Reply> extends Route {
  /** Never set. It only carries types. */
  readonly types?: {
    name: Name;
    params: Record<ParameterNames<Path>, string>;
    query: Partial<z.output<Query>>;
    body: z.output<Body>;
    reply: z.output<Reply>;
  };
}

export function route<
  Method extends Route["method"],
  Path extends string,
  Query extends z.ZodObject,
  Body extends z.ZodType,
  Reply extends ReplyForm,
>(definition: Route<Path, Query, Body, Reply> & { readonly method: Method }) {
  return definition as unknown as Operation<`${Uppercase<Method>} ${Path}`, Path, Query, Body, Reply>;
}

export function pathParameters({ path }: Route): string[] {
  return [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
}

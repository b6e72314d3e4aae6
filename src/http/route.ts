import type { z } from "zod";
import type { TopicModel } from "../topics/topic-model.ts";

/** What routes work with. */
export interface Services {
  readonly model: TopicModel;
  readonly token: string;
}

/** A route is declared once, and both the server and `openapi.yaml` are made from that. */
export interface Route<Body extends z.ZodType = z.ZodType, Reply extends z.ZodType = z.ZodType> {
  readonly method: "get" | "post";
  readonly path: string;
  readonly operationId: string;
  readonly summary: string;
  readonly body?: Body;
  readonly reply: Reply;
  handle(body: z.output<Body>, services: Services): z.input<Reply>;
}

export const route = <Body extends z.ZodType, Reply extends z.ZodType>(definition: Route<Body, Reply>): Route =>
  definition;

/** Everything under these paths needs a token, whether or not a route is there. */
export const GUARDED_PATHS = ["/v1", "/metrics", "/admin"];

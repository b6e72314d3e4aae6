import { OpenAPIRegistry, OpenApiGeneratorV31, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { dump } from "js-yaml";
import { z } from "zod";
import { SESSION_COOKIE } from "./callers.ts";
import { ProblemDocument } from "./problems.ts";
import { pathParameters, type Route } from "./route.ts";
import { ROUTE_GROUPS } from "./routes/index.ts";

const FILE = { schema: { type: "string", format: "binary" } } as const;

export function openApiYaml(): string {
  const registry = new OpenAPIRegistry();
  registry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  registry.registerComponent("securitySchemes", "session", { type: "apiKey", in: "cookie", name: SESSION_COOKIE });
  for (const [tag, routes] of Object.entries(ROUTE_GROUPS)) {
    for (const route of routes) registry.registerPath(operationOf(route, tag));
  }
  const document = new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: "3.1.0",
    info: { title: "Hopper", version: "1", description: "Codes legislative bill titles by policy topic." },
  });
  return dump(document, { noRefs: true, skipInvalid: true, quoteStyle: "double", lineWidth: -1 });
}

function operationOf(route: Route, tag: string): RouteConfig {
  const { method, path, operationId, summary, access, query, body, upload, reply } = route;
  const json = (schema: z.ZodType) => ({ "application/json": { schema } });
  const jsonBody = body && { required: !body.safeParse({}).success, content: json(body) };
  const fileBody = upload && { required: true, description: upload, content: { "application/octet-stream": FILE } };
  return {
    method,
    path,
    operationId,
    summary,
    description: access === "open" ? "Open to all." : `Roles: ${access.filter((role) => role !== "trial").join(", ")}.`,
    tags: [tag],
    security: access === "open" ? [] : [{ token: [] }, { session: [] }],
    request: {
      params: z.object(Object.fromEntries(pathParameters(route).map((name) => [name, z.string()]))),
      query,
      body: jsonBody || fileBody || undefined,
    },
    responses: {
      200: {
        description: "Success",
        content: reply instanceof z.ZodType ? json(reply) : Object.fromEntries(reply.map((type) => [type, FILE])),
      },
      default: { description: "An error", content: { "application/problem+json": { schema: ProblemDocument } } },
    },
  };
}

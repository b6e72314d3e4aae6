import { OpenAPIRegistry, OpenApiGeneratorV31 } from "@asteasolutions/zod-to-openapi";
import { stringify } from "yaml";
import { ProblemDocument } from "./problems.ts";
import { GUARDED_PATHS } from "./route.ts";
import { ROUTES } from "./routes/index.ts";

export function openApiYaml(): string {
  const registry = new OpenAPIRegistry();
  registry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  for (const { method, path, operationId, summary, body, reply } of ROUTES) {
    registry.registerPath({
      method,
      path,
      operationId,
      summary,
      security: GUARDED_PATHS.some((guarded) => path.startsWith(guarded)) ? [{ token: [] }] : [],
      request: body && { body: { required: true, content: { "application/json": { schema: body } } } },
      responses: {
        200: { description: "Success", content: { "application/json": { schema: reply } } },
        default: { description: "An error", content: { "application/problem+json": { schema: ProblemDocument } } },
      },
    });
  }
  const document = new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: "3.1.0",
    info: { title: "Hopper", version: "1", description: "Codes legislative bill titles by policy topic." },
  });
  return stringify(document, { aliasDuplicateObjects: false });
}

import express, { type Express, type RequestHandler } from "express";
import { requireToken } from "./bearer.ts";
import { openApiYaml } from "./openapi.ts";
import { invalidFields, Problem, sendProblem } from "./problems.ts";
import { GUARDED_PATHS, type Route, type Services } from "./route.ts";
import { ROUTES } from "./routes/index.ts";

const MAX_BODY_BYTES = 32_000_000;

export function createApi(services: Services): Express {
  const app = express().disable("x-powered-by").disable("etag");
  const openApi = openApiYaml();
  // Before any body is read, so that strangers cost nothing.
  app.use(GUARDED_PATHS, requireToken(services.token));
  app.get("/openapi.yaml", (_request, response) => response.type("application/yaml").send(openApi));
  for (const route of ROUTES) {
    const readers = route.body ? [express.json({ limit: MAX_BODY_BYTES })] : [];
    app[route.method](route.path, ...readers, handlerFor(route, services));
  }
  app.use(({ method, path }, response) => {
    const allowed = ROUTES.filter((route) => route.path === path).map((route) => route.method.toUpperCase());
    if (allowed.length === 0) throw new Problem(404, "There is no such route. /openapi.yaml lists them.");
    response.set("Allow", allowed.join(", "));
    throw new Problem(405, `This route takes ${allowed.join(" or ")}, not ${method}.`);
  });
  return app.use(sendProblem);
}

function handlerFor(route: Route, services: Services): RequestHandler {
  return (request, response) => {
    if (route.body && request.is("json") === false) {
      throw new Problem(415, 'Send the body as JSON, with the header "Content-Type: application/json".');
    }
    const body = route.body?.safeParse(request.body);
    if (body?.error) throw invalidFields(body.error);
    response.json(route.handle(body?.data, services));
  };
}

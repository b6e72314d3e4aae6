import express, { type Express, type RequestHandler } from "express";
import { identifier } from "./callers.ts";
import { checkRole, handlerFor } from "./handler.ts";
import { pages } from "./pages.ts";
import { Problem, problemSender } from "./problems.ts";
import { ADMINS, GUARDED_PATHS, QUEUE_BOARD, type Services } from "./route.ts";
import { ROUTES } from "./routes/index.ts";

export function createApi(given: Omit<Services, "hasQueueBoard">, queueBoard?: RequestHandler): Express {
  const services = { ...given, hasQueueBoard: queueBoard !== undefined };
  const app = express().disable("x-powered-by").disable("etag").set("trust proxy", services.proxies);
  const identify = identifier(services);
  const expressPath = (path: string) => path.replace(/\{(\w+)\}/g, ":$1");
  for (const route of ROUTES) app[route.method](expressPath(route.path), handlerFor(route, services, identify));

  const adminsOnly: RequestHandler = async (request, _response, next) => {
    checkRole(await identify(request), ADMINS);
    next();
  };
  if (queueBoard) app.use(QUEUE_BOARD, adminsOnly, queueBoard);

  app.use(GUARDED_PATHS, (request, _response, next) => identify(request).then(() => next()));
  for (const path of new Set(ROUTES.map((route) => route.path))) {
    const allowed = ROUTES.filter((route) => route.path === path).map((route) => route.method.toUpperCase());
    app.all(expressPath(path), ({ method }, response) => {
      response.set("Allow", allowed.join(", "));
      throw new Problem(405, `This route takes ${allowed.join(" or ")}, not ${method}.`);
    });
  }
  app.use(pages());
  app.use(() => {
    throw new Problem(404, "There is no such route. /docs lists them.");
  });
  return app.use(problemSender(services.log));
}

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import express, { type Response, Router } from "express";
import { openApiYaml } from "./openapi.ts";
import { GUARDED_PATHS } from "./route.ts";

const BUILT_PAGES = fileURLToPath(new URL("../../dist/web", import.meta.url));
const SWAGGER_FILES = ["swagger-ui.css", "swagger-ui-bundle.js"];

/** Nothing is loaded from elsewhere, no inline script runs, and no other site may frame a page. */
export const PAGE_HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; " +
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

const DOCS_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hopper API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<main id="docs"></main>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>`;

// Without `validatorUrl: null` it would show the schema's address to an outside service.
const DOCS_SCRIPT = 'SwaggerUIBundle({ url: "/openapi.yaml", dom_id: "#docs", validatorUrl: null });';

/** The schema, its docs and the pages for people. None holds any of a project's data. */
export function pages(): Router {
  const router = Router();
  const page = (response: Response) => response.set(PAGE_HEADERS);
  const { resolve } = createRequire(import.meta.url);
  let schema: string | undefined;
  router.get("/openapi.yaml", (_request, response) => {
    schema ??= openApiYaml();
    response.type("application/yaml").send(schema);
  });
  router.get("/docs", (_request, response) => page(response).send(DOCS_PAGE));
  router.get("/docs/start.js", (_request, response) => page(response).type("js").send(DOCS_SCRIPT));
  for (const name of SWAGGER_FILES) {
    const path = resolve(`swagger-ui-dist/${name}`);
    router.get(`/docs/${name}`, (_request, response) => page(response).sendFile(path, { dotfiles: "allow" }));
  }
  router.use(express.static(BUILT_PAGES, { setHeaders: page }));
  // The pages route in the browser, so every address that a person may open gets the same file.
  router.get("/{*page}", ({ path, headers }, response, next) => {
    const isPage = headers.accept?.includes("text/html") && !GUARDED_PATHS.some((guarded) => path.startsWith(guarded));
    if (isPage || path === "/sign-in") page(response).sendFile("index.html", { root: BUILT_PAGES });
    else next();
  });
  return router;
}

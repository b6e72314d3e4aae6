import type { Route } from "../route.ts";
import { billRoutes } from "./bills.ts";
import { classifyRoute } from "./classify.ts";
import { congressRoutes } from "./congresses.ts";
import { jobRoutes } from "./jobs.ts";
import { modelRoutes } from "./models.ts";
import { operationsRoutes } from "./operations.ts";
import { practiceRoutes } from "./practice.ts";
import { projectRoutes } from "./project.ts";
import { publishingRoutes } from "./publishing.ts";
import { qualityRoutes } from "./quality.ts";
import { reviewRoutes } from "./review.ts";
import { ruleRoutes } from "./rules.ts";
import { signInRoutes } from "./sign-in.ts";
import { transferRoutes } from "./transfer.ts";
import { userRoutes } from "./users.ts";

/** Requests are matched in this order, so the busiest come first. */
export const ROUTE_GROUPS = {
  Classifying: [classifyRoute],
  Bills: billRoutes,
  Review: reviewRoutes,
  "Rules and batches": ruleRoutes,
  Quality: qualityRoutes,
  Practice: practiceRoutes,
  "Import and export": transferRoutes,
  "Shares and releases": publishingRoutes,
  "Congresses and forecasts": congressRoutes,
  Jobs: jobRoutes,
  Models: modelRoutes,
  Project: projectRoutes,
  Users: userRoutes,
  "Signing in": signInRoutes,
  Operations: operationsRoutes,
};

export const ROUTES: readonly Route[] = Object.values(ROUTE_GROUPS).flat();

type Types = NonNullable<(typeof ROUTE_GROUPS)[keyof typeof ROUTE_GROUPS][number]["types"]>;

/** The types of each route's `params`, `query`, `body` and `reply`, by a name such as `GET /v1/bills`. */
export type Api = { [Each in Types as Each["name"]]: Each };

import type { Route } from "../route.ts";
import { billRoutes } from "./bills.ts";
import { classifyRoute } from "./classify.ts";
import { jobRoutes } from "./jobs.ts";
import { modelRoutes } from "./models.ts";
import { operationsRoutes } from "./operations.ts";
import { projectRoutes } from "./project.ts";
import { reviewRoutes } from "./review.ts";
import { signInRoutes } from "./sign-in.ts";
import { transferRoutes } from "./transfer.ts";
import { userRoutes } from "./users.ts";

/** Requests are matched in this order, so the busiest come first. */
export const ROUTE_GROUPS: Readonly<Record<string, readonly Route[]>> = {
  Classifying: [classifyRoute],
  Bills: billRoutes,
  Review: reviewRoutes,
  "Import and export": transferRoutes,
  Jobs: jobRoutes,
  Models: modelRoutes,
  Project: projectRoutes,
  Users: userRoutes,
  "Signing in": signInRoutes,
  Operations: operationsRoutes,
};

export const ROUTES: readonly Route[] = Object.values(ROUTE_GROUPS).flat();

import type { Route } from "../route.ts";
import { classifyRoute } from "./classify.ts";
import { healthRoutes } from "./health.ts";

export const ROUTES: readonly Route[] = [...healthRoutes, classifyRoute];

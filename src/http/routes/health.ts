import { z } from "zod";
import { route } from "../route.ts";

const Status = z.object({ status: z.literal("ok") });

export const healthRoutes = [
  route({
    method: "get",
    path: "/healthz",
    operationId: "getHealth",
    summary: "Whether the process is alive",
    reply: Status,
    handle: () => ({ status: "ok" as const }),
  }),
  route({
    method: "get",
    path: "/readyz",
    operationId: "getReadiness",
    summary: "Whether the model is loaded and answers",
    reply: Status,
    handle(_body, { model }) {
      model.classify(["To check that the model answers."]);
      return { status: "ok" as const };
    },
  }),
];

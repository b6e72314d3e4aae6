import { z } from "zod";
import { Unavailable } from "../../errors/refusal.ts";
import { Problem } from "../problems.ts";
import { PROGRAMS, route } from "../route.ts";

const Status = z.strictObject({ status: z.literal("ok") });

export const operationsRoutes = [
  route({
    method: "get",
    path: "/healthz",
    operationId: "getHealth",
    summary: "Whether the process is alive",
    access: "open",
    reply: Status,
    handle: () => ({ status: "ok" as const }),
  }),
  route({
    method: "get",
    path: "/readyz",
    operationId: "getReadiness",
    summary: "Whether the store, the queue and the live model answer",
    access: "open",
    reply: Status,
    async handle(_call, { live, queue, log }) {
      try {
        const [model] = await Promise.all([live.refresh(), queue.check()]);
        model.predict(["To check that the model answers."]);
        return { status: "ok" as const };
      } catch (err) {
        if (err instanceof Unavailable) throw err;
        log.error({ err }, "not ready");
        throw new Problem(503, "The store or the live model does not answer. The log has the cause.");
      }
    },
  }),
  route({
    method: "get",
    path: "/metrics",
    operationId: "getMetrics",
    summary: "Metrics for Prometheus",
    access: PROGRAMS,
    reply: ["text/plain"],
    handle: async (_call, { metrics: { registry } }) => ({
      type: registry.contentType,
      chunks: [await registry.metrics()],
    }),
  }),
];

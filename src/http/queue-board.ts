import { createBullBoard } from "@bull-board/api";
import { BullMQAdapter } from "@bull-board/api/bullMQAdapter";
import { ExpressAdapter } from "@bull-board/express";
import { type RequestHandler, Router } from "express";
import type { RedisQueue } from "../jobs/redis-queue.ts";
import { PAGE_HEADERS } from "./pages.ts";
import { Problem } from "./problems.ts";
import { QUEUE_BOARD } from "./route.ts";

const HEADERS = {
  ...PAGE_HEADERS,
  // Its page finds its scripts through a base element.
  "Content-Security-Policy": PAGE_HEADERS["Content-Security-Policy"].replace("base-uri 'none'", "base-uri 'self'"),
  "Cache-Control": "no-store",
};

/** bull-board, for looking only: the store is the record of jobs, and what was changed here would not reach it. */
export function queueBoard(queue: RedisQueue): RequestHandler {
  const serverAdapter = new ExpressAdapter().setBasePath(QUEUE_BOARD);
  createBullBoard({
    queues: [queue.tickets, queue.clock].map((each) => new BullMQAdapter(each, { readOnlyMode: true })),
    serverAdapter,
    options: { uiConfig: { boardTitle: "Hopper", hideRedisDetails: true } },
  });
  const guard: RequestHandler = async ({ method }, response, next) => {
    if (method !== "GET" && method !== "HEAD") {
      response.set("Allow", "GET");
      throw new Problem(405, "This board changes nothing. Start and cancel jobs on the Jobs page, or at /v1/jobs.");
    }
    await queue.check();
    response.set(HEADERS);
    next();
  };
  return Router().use(guard, serverAdapter.getRouter().disable("x-powered-by"));
}

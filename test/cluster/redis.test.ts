import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../formats/files/scratch.ts";
import { queueOn, storeIn } from "../support/stores.ts";

test("a ticket ends if its job is not in the store, as after a restore", async () => {
  const queue = await queueOn(await storeIn(scratchFolder()));
  await queue.announce({ id: "gone", type: "rescore" });
  const shutdown = new AbortController();
  const worker = { attempt: expect.unreachable, tick: async () => {}, onError: expect.unreachable };
  const working = queue.work(worker, shutdown.signal);
  onTestFinished(() => Promise.resolve(shutdown.abort()).then(() => working));
  await expect.poll(() => queue.tickets.getJobState("job-gone"), { timeout: 10_000 }).toBe("completed");
});

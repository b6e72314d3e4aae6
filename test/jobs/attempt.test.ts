import { expect, onTestFinished, test } from "vitest";
import { InputError } from "../../src/errors/input-error.ts";
import { attemptJob } from "../../src/jobs/attempt.ts";
import { EmbeddedQueue } from "../../src/jobs/embedded-queue.ts";
import { changeJob, enqueue, findJob } from "../../src/jobs/job-records.ts";
import { openDataFolder } from "../../src/store/sqlite/data-folder.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { skipMinutes } from "../support/service.ts";

const result = { outcome: "done", message: "", details: {} };
const never = new AbortController().signal;

async function jobs() {
  const store = await openDataFolder(scratchFolder());
  const queue = new EmbeddedQueue(store);
  onTestFinished(store.close);
  const start = (id) => enqueue({ store, queue }, { id, type: "rescore", created_by: "test" });
  return { store, queue, start, attempt: async (id, execute) => (await attemptJob(store, id, execute, never)).job };
}

test("a job that keeps failing waits longer each time and then fails, but bad input fails at once", async () => {
  const { start, attempt } = await jobs();
  await Promise.all(["a", "b"].map(start));
  const waits = [];
  for (let job = { state: "queued" }; job.state !== "failed"; ) {
    job = await attempt("a", () => Promise.reject(new Error("disk full")));
    expect(job.error).toBe("disk full");
    waits.push(job.retry_at && Math.ceil((Date.parse(job.retry_at) - Date.now()) / 2000) * 2);
  }
  expect(waits).toEqual([2, 20, 200, null]);
  expect(await attempt("b", () => Promise.reject(new InputError("line 3")))).toMatchObject({
    state: "failed",
    attempts: 1,
  });
});

test("a job that waits to be retried holds up no other, and runs when its time comes", async () => {
  const { store, queue, start } = await jobs();
  for (const id of ["a", "b", "a"]) await start(id);
  await changeJob(store, "a", () => ({ failures: 2, attempts: 2 }));
  const [ran, shutdown] = [[], new AbortController()];
  const execute = async ({ id }) => (ran.push(id) === 1 ? Promise.reject(new Error("once")) : result);
  const worker = {
    attempt: (id, signal) => attemptJob(store, id, execute, signal),
    tick() {},
    onError: expect.unreachable,
  };
  const working = queue.work(worker, shutdown.signal);
  const stateOf = (id) => expect.poll(async () => (await findJob(store, id)).state, { timeout: 20_000 });
  await stateOf("b").toBe("completed");
  expect(ran).toEqual(["a", "b"]);
  skipMinutes(4);
  await stateOf("a").toBe("completed");
  expect(await findJob(store, "a")).toMatchObject({ error: null, result });
  shutdown.abort();
  await working;
});

test("a job that has been cut short thirty times is not started again", async () => {
  const { store, start, attempt } = await jobs();
  await start("a");
  await changeJob(store, "a", () => ({ state: "running", attempts: 30 }));
  expect(await attempt("a", expect.unreachable)).toMatchObject({
    state: "failed",
    error: expect.stringContaining("30 times"),
  });
});

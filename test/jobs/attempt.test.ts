import { once } from "node:events";
import { expect, test } from "vitest";
import { InputError } from "../../src/errors/input-error.ts";
import { Unavailable } from "../../src/errors/refusal.ts";
import { attemptJob, checkStillOurs, Stopped } from "../../src/jobs/attempt.ts";
import { EmbeddedQueue } from "../../src/jobs/embedded-queue.ts";
import { changeJob, enqueue } from "../../src/jobs/job-records.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { storeIn } from "../support/stores.ts";

const result = { outcome: "done", message: "", details: {} };
const never = new AbortController().signal;

async function jobs() {
  const store = await storeIn(scratchFolder());
  const queue = new EmbeddedQueue(store);
  const start = (id) => enqueue({ store, queue }, { id, type: "rescore", created_by: "test" });
  return { store, start, attempt: async (id, execute) => (await attemptJob(store, id, execute, never)).job };
}

test("a job that keeps failing waits longer each time and then fails, but bad input fails at once", async () => {
  const { start, attempt } = await jobs();
  await Promise.all(["a", "b"].map(start));
  const waits = [];
  for (let job = { state: "queued" }; job.state !== "failed";) {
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

test("a job that has been cut short thirty times is not started again", async () => {
  const { store, start, attempt } = await jobs();
  await start("a");
  await changeJob(store, "a", () => ({ state: "running", attempts: 30 }));
  expect(await attempt("a", expect.unreachable)).toMatchObject({
    state: "failed",
    error: expect.stringContaining("30 times"),
  });
});

test("an outage is not held against a job", async () => {
  const { start, attempt } = await jobs();
  await start("a");
  const job = await attempt("a", () => Promise.reject(new Unavailable("No answer.")));
  expect(job).toMatchObject({ state: "queued", failures: 0, retry_at: null });
});

test("an outage that lasts is waited out for longer each time, and is named when the job is given up", async () => {
  const { start, attempt } = await jobs();
  await start("a");
  const waits = [];
  for (let count = 0; count < 30; count++) {
    const job = await attempt("a", () => Promise.reject(new Unavailable("MongoDB cannot answer (Unauthorized).")));
    expect(job).toMatchObject({ state: "queued", failures: 0, error: "MongoDB cannot answer (Unauthorized)." });
    waits.push(job.retry_at && Math.ceil((Date.parse(job.retry_at) - Date.now()) / 2000) * 2);
  }
  expect(waits).toEqual([null, 2, 4, 8, 16, 32, 64, 128, ...Array(22).fill(200)]);
  const { state, error } = await attempt("a", expect.unreachable);
  expect([state, error]).toEqual(["failed", expect.stringMatching(/30 times.*Unauthorized\)\.$/)]);
});

test("a sync whose source is down waits before it asks again, and says why", async () => {
  const { store, start, attempt } = await jobs();
  await start("a");
  await changeJob(store, "a", () => ({ type: "sync" }));
  const job = await attempt("a", () => Promise.reject(new Unavailable("Could not fetch.")));
  expect(job).toMatchObject({ state: "queued", failures: 1, retry_at: expect.any(String), error: "Could not fetch." });
});

test("an attempt that another has taken over is told to stop, and leaves the record alone", async () => {
  const { store, start, attempt } = await jobs();
  await start("a");
  const stalled = await attempt("a", async (job, stop) => {
    const stopped = once(stop, "abort");
    await checkStillOurs(store, job);
    await attempt("a", async () => result);
    await stopped;
    await expect(checkStillOurs(store, job)).rejects.toThrow(Stopped);
    return { ...result, outcome: "late" };
  });
  expect(stalled).toMatchObject({ state: "completed", attempts: 2, result });
});

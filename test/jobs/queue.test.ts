import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { attemptJob, Stopped } from "../../src/jobs/attempt.ts";
import { EmbeddedQueue } from "../../src/jobs/embedded-queue.ts";
import { cancelJob, changeJob, enqueue, findJob } from "../../src/jobs/job-records.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { skipMinutes } from "../support/clock.ts";
import { queueOn, storeIn } from "../support/stores.ts";

// What every kind of queue must do. The cluster suite runs this on Redis.

const result = { outcome: "done", message: "", details: {} };
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

async function project() {
  const folder = scratchFolder();
  const store = await storeIn(folder);
  const queue = await queueOn(store);
  return {
    store,
    start: (id, heardBy = queue) => enqueue({ store, queue: heardBy }, { id, type: "rescore", created_by: "test" }),
    stateOf: (id) => eventually(async () => (await findJob(store, id)).state),
    /** With a store and a queue of its own, as another process would have. Returns what stops it. */
    async addWorker(execute, tick = async () => {}) {
      const [own, shutdown] = [await storeIn(folder), new AbortController()];
      const worker = { attempt: (id, stop) => attemptJob(own, id, execute, stop), tick, onError: expect.unreachable };
      const working = (await queueOn(own)).work(worker, shutdown.signal);
      const stop = () => Promise.resolve(shutdown.abort()).then(() => working);
      onTestFinished(stop);
      return stop;
    },
  };
}

test("two workers run each job once, alone and in order, even one that the queue never heard of", async () => {
  const { store, start, stateOf, addWorker } = await project();
  const steps = [];
  async function execute({ id }) {
    steps.push(`begin ${id}`);
    await setTimeout(50);
    steps.push(`end ${id}`);
    return result;
  }
  await start("cancelled");
  await cancelJob(store, "cancelled");
  const ids = ["1", "a:b", "unheard", "c", "d", "unheard too"];
  for (const id of ids) await start(id, id.startsWith("unheard") ? new EmbeddedQueue(store) : undefined);
  await Promise.all([addWorker(execute), addWorker(execute)]);
  await stateOf("unheard too").toBe("completed");
  expect(steps).toEqual(ids.flatMap((id) => [`begin ${id}`, `end ${id}`]));
});

test("a job that waits to be retried holds up no other, and runs when its time comes", async () => {
  const { store, start, stateOf, addWorker } = await project();
  for (const id of ["a", "b", "a"]) await start(id);
  await changeJob(store, "a", () => ({ failures: 2, attempts: 2 }));
  const ran = [];
  await addWorker(async ({ id }) => (ran.push(id) === 1 ? Promise.reject(new Error("once")) : result));
  await stateOf("b").toBe("completed");
  expect(ran).toEqual(["a", "b"]);
  skipMinutes(4);
  await stateOf("a").toBe("completed");
  expect(await findJob(store, "a")).toMatchObject({ error: null, result });
});

test("a worker that is stopped leaves its job and the clock to another", async () => {
  const { store, start, stateOf, addWorker } = await project();
  const stop = await addWorker((_job, signal) => once(signal, "abort").then(() => Promise.reject(new Stopped())));
  await start("a");
  await stateOf("a").toBe("running");
  let ticks = 0;
  await addWorker(
    async () => result,
    async () => void ticks++,
  );
  await stop();
  await stateOf("a").toBe("completed");
  expect((await findJob(store, "a")).attempts).toBe(2);
  await eventually(() => ticks).toBeGreaterThan(1);
});

test("two projects keep their jobs apart, though they have the same ids", async () => {
  const projects = [await project(), await project()];
  for (const { start } of projects) await start("a");
  for (const [outcome, { store, stateOf, addWorker }] of projects.entries()) {
    expect((await findJob(store, "a")).attempts).toBe(0);
    await addWorker(async () => ({ ...result, outcome }));
    await stateOf("a").toBe("completed");
    expect((await findJob(store, "a")).result.outcome).toBe(outcome);
  }
});

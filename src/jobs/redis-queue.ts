import { setTimeout } from "node:timers/promises";
import { Queue as BullQueue, DelayedError, type Job as Ticket, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { getOne, holdingLock } from "../store/documents.ts";
import type { Job } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { hasEnded } from "./job-records.ts";
import type { JobWorker, Queue } from "./queue.ts";
import { connectedClient, PATIENT, redisClient, redisOutage } from "./redis-connection.ts";
import { isDue, nextJob, RUNNER_LOCK, unfinishedJobs } from "./runner.ts";

const MEND_MS = 1000;
const TICK_MS = 1000;
const HAND_BACK_MS = 100;
const KEPT = { removeOnComplete: 200, removeOnFail: 200 };
/** How often a job may be cut short is for its record to say. */
const STALLS = { lockDuration: 10_000, stalledInterval: 2000, maxStalledCount: 1_000_000 };

/** A restore can take a ticket's job away. Undefined if the store could not be asked. */
type Redeemed = Job | "gone" | undefined;

/** BullMQ takes no colon in an id, and no plain number. */
const ticketId = ({ id }: Job) => `job-${encodeURIComponent(id)}`;

/**
 * BullMQ hands each worker a ticket that names a job, and the beat of the clock that fires schedules. Whether the job
 * runs is settled in the store, so a ticket that is lost or comes twice does no harm.
 */
export class RedisQueue implements Queue {
  readonly tickets: BullQueue<{ id: string }>;
  readonly clock: BullQueue;
  readonly #store: Store;
  readonly #url: string;
  readonly #prefix: string;
  readonly #client: Redis;

  /** `project` keeps its keys apart from those of others on the same Redis. */
  static async open(store: Store, url: string, project: string): Promise<RedisQueue> {
    const queue = new RedisQueue(store, url, `hopper:${project}`, await connectedClient(url));
    await Promise.all([queue.tickets.waitUntilReady(), queue.clock.waitUntilReady()]).catch(async (error) => {
      await queue.close();
      throw redisOutage(error);
    });
    return queue;
  }

  private constructor(store: Store, url: string, prefix: string, client: Redis) {
    this.#store = store;
    this.#url = url;
    this.#prefix = prefix;
    this.#client = client;
    this.tickets = new BullQueue("jobs", { connection: client, prefix, defaultJobOptions: KEPT });
    this.clock = new BullQueue("clock", { connection: client, prefix, defaultJobOptions: KEPT });
    // Each command reports its own failure.
    for (const queue of [this.tickets, this.clock]) queue.on("error", () => {});
  }

  async check(): Promise<void> {
    await this.#client.ping().catch((error) => Promise.reject(redisOutage(error)));
  }

  /** The job is on record, so if Redis misses it now, a worker makes its ticket later. */
  async announce(job: Job): Promise<void> {
    await this.#issue(job).catch(() => {});
  }

  async work(worker: JobWorker, shutdown: AbortSignal): Promise<void> {
    const connection = redisClient(this.#url, PATIENT);
    const options = { connection, prefix: this.#prefix, runRetryDelay: MEND_MS, ...STALLS };
    const underWay = new Set<Promise<unknown>>();
    function tracked<T>(work: Promise<T>): Promise<T> {
      underWay.add(work);
      return work.finally(() => underWay.delete(work));
    }
    const consumers = [
      new Worker(
        "jobs",
        (ticket) => tracked(this.#redeem(ticket.data.id, worker, shutdown)).then((job) => settle(ticket, job)),
        options,
      ),
      new Worker("clock", () => tracked(worker.tick().catch(worker.onError)), options),
    ];
    // Mending reports an outage, once for all of them.
    for (const consumer of consumers) consumer.on("error", () => {});
    while (!shutdown.aborted) {
      await this.#mend().catch(worker.onError);
      await setTimeout(MEND_MS, undefined, { signal: shutdown }).catch(() => {});
    }
    await Promise.all(consumers.map((consumer) => consumer.pause(true)));
    await Promise.allSettled(underWay);
    // Time to hand the ticket back, which spares the next worker a wait. Redis may be away, so nothing waits for it.
    await setTimeout(HAND_BACK_MS);
    const closed = Promise.allSettled(consumers.map((consumer) => consumer.close(true)));
    connection.disconnect();
    await closed;
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.tickets.close(), this.clock.close()]);
    this.#client.disconnect();
  }

  #issue(job: Job): Promise<unknown> {
    return this.tickets.add(job.type, { id: job.id }, { jobId: ticketId(job) });
  }

  /** Puts back whatever Redis has forgotten or never heard of. */
  async #mend(): Promise<void> {
    const jobs = await unfinishedJobs(this.#store);
    try {
      if ((await this.tickets.getGlobalConcurrency()) !== 1) await this.tickets.setGlobalConcurrency(1);
      if (!(await this.clock.getJobScheduler("tick"))) await this.clock.upsertJobScheduler("tick", { every: TICK_MS });
      for (const job of jobs) {
        const state = await this.tickets.getJobState(ticketId(job));
        const isSpent = state === "completed" || state === "failed";
        if ((!isSpent && state !== "unknown") || !(await this.#unfinished(job.id))) continue;
        await this.tickets.remove(ticketId(job));
        await this.#issue(job);
      }
    } catch (error) {
      throw redisOutage(error);
    }
  }

  async #unfinished(id: string): Promise<Job | undefined> {
    const job = await getOne(this.#store.jobs, id);
    return job && !hasEnded(job) ? job : undefined;
  }

  /** Any jobs that are ahead of the ticket's run first, as tickets can get out of order. */
  async #redeem(id: string, worker: JobWorker, shutdown: AbortSignal): Promise<Redeemed> {
    const store = this.#store;
    const runInTurn = async (lost: AbortSignal) => {
      const stop = AbortSignal.any([shutdown, lost]);
      for (let own = await this.#unfinished(id); own && isDue(own); own = await this.#unfinished(id)) {
        const next = await nextJob(store);
        if (!next || stop.aborted) return;
        await worker.attempt(next.id, stop);
      }
    };
    try {
      await holdingLock(store, RUNNER_LOCK, runInTurn, shutdown);
      return (await getOne(store.jobs, id)) ?? "gone";
    } catch (error) {
      if (!shutdown.aborted) worker.onError(error);
      return undefined;
    }
  }
}

/** A ticket ends as its job did, or else comes again later. */
async function settle(ticket: Ticket, job: Redeemed): Promise<string> {
  if (job === "gone") return job;
  if (job?.state === "failed") throw new Error(job.error ?? undefined);
  if (job && hasEnded(job)) return job.result?.outcome ?? job.state;
  await ticket.moveToDelayed(job?.retry_at ? Date.parse(job.retry_at) : Date.now() + MEND_MS, ticket.token);
  throw new DelayedError();
}

import { randomUUID } from "node:crypto";
import type { mongo } from "mongoose";
import type { Lock } from "../store.ts";
import { unlessDuplicate } from "./connection.ts";

export const LEASE_MS = 10_000;
const RENEW_MS = 2000;

interface Lease {
  readonly _id: string;
  readonly holder: string;
  readonly until: Date;
}

const RUNS_ON = { $add: ["$$NOW", LEASE_MS] };
const IS_LIVE = { $gt: ["$until", "$$NOW"] };

/** Locks that their holders must keep renewing, by the server's clock. One whose holder has died runs out. */
export class Leases {
  readonly #leases: mongo.Collection<Lease>;

  constructor(db: mongo.Db) {
    this.#leases = db.collection("hopper_leases");
  }

  async tryLock(name: string): Promise<Lock | null> {
    const [holder, asked] = [randomUUID(), performance.now()];
    const take = [{ $replaceWith: { $cond: [IS_LIVE, "$$ROOT", { _id: "$_id", holder, until: RUNS_ON }] } }];
    const lease = await this.#leases
      .findOneAndUpdate({ _id: name }, take, { upsert: true, returnDocument: "after" })
      .catch(unlessDuplicate);
    if (lease?.holder !== holder) return null;
    const lost = new AbortController();
    // Counted from before the server heard, so that the holder gives up before anyone else can take over.
    const lapseFrom = (time: number) => setTimeout(() => lost.abort(), time + LEASE_MS - performance.now()).unref();
    let lapse = lapseFrom(asked);
    const stop = this.#keep({ _id: name, holder }, async (own) => {
      const sent = performance.now();
      if (lost.signal.aborted) return;
      const { matchedCount } = await this.#leases.updateOne(own, [{ $set: { until: RUNS_ON } }]);
      clearTimeout(lapse);
      if (matchedCount === 0) lost.abort();
      else lapse = lapseFrom(sent);
    });
    return { lost: lost.signal, release: () => stop().finally(() => clearTimeout(lapse)) };
  }

  /** Says that this process is doing something that many may do at once, until the function returned is called. */
  async declare(activity: string): Promise<() => Promise<void>> {
    const holder = randomUUID();
    const own = { _id: `${activity} ${holder}`, holder };
    const renew = () => this.#leases.updateOne(own, [{ $set: { until: RUNS_ON } }], { upsert: true });
    await renew();
    return this.#keep(own, renew);
  }

  /** Whether a lock of this name is held, or this activity declared. */
  async isHeld(name: string): Promise<boolean> {
    return (await this.#leases.findOne({ _id: { $gte: name, $lt: `${name}!` }, $expr: IS_LIVE })) !== null;
  }

  async removeLapsed(): Promise<void> {
    await this.#leases.deleteMany({ $expr: { $not: IS_LIVE } });
  }

  /** A renewal or a release that fails needs no more than the lease's running out. */
  #keep(own: Omit<Lease, "until">, renew: (own: Omit<Lease, "until">) => Promise<unknown>): () => Promise<void> {
    let renewal: Promise<unknown> | undefined;
    const timer = setInterval(() => {
      renewal ??= renew(own)
        .catch(() => {})
        .finally(() => {
          renewal = undefined;
        });
    }, RENEW_MS).unref();
    return async () => {
      clearInterval(timer);
      await renewal;
      await this.#leases.deleteOne(own).catch(() => {});
    };
  }
}

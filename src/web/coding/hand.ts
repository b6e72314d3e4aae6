import type { MAX_LEASES } from "../../service/review/leases.ts";
import type { Call } from "../api/client.ts";
import type { Aids, Bill, Body, Reply } from "../api/types.ts";
import type { Outbox } from "./outbox.ts";
import { Watched } from "./watched.ts";

/** The bill on screen and two more. */
const HAND_SIZE = 3;
const MOST_HELD: typeof MAX_LEASES = 5;
const PATIENCE_MS = 15_000;

type Next = Reply<"POST /v1/review/next">;
export type QueueFilter = Omit<Body<"POST /v1/review/next">, "holding">;
export type EmptyQueue = Extract<Next, { bill: null }>;

export interface Lease {
  readonly bill: Bill;
  readonly aids: Aids;
  /** By the server's clock. */
  readonly expiresAt: number;
  readonly renewAt: number;
}

interface HandState {
  /** The first is on screen. */
  readonly leases: readonly Lease[];
  readonly empty: EmptyQueue | null;
  /** Why no more could be fetched. */
  readonly error: unknown;
}

export interface Server {
  readonly call: Call;
  now(): number;
}

/** The bills that a coder holds. Requests about leases go one at a time, so that `holding` is true when it is read. */
export class Hand extends Watched<HandState> {
  readonly #outbox: Outbox;
  readonly #server: Server;
  #turn: Promise<unknown> = Promise.resolve();
  /** Null while no bills are wanted. */
  #filter: QueueFilter | null = null;

  constructor(outbox: Outbox, server: Server) {
    super({ leases: [], empty: null, error: null });
    this.#outbox = outbox;
    this.#server = server;
  }

  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(task);
    this.#turn = result.catch(() => {});
    return result;
  }

  /** Starts afresh. The server gives back the leases that still fit, and ends the others. */
  reset(filter: QueueFilter | null): void {
    this.#filter = filter;
    this.set({ leases: [], empty: null, error: null });
    void this.fill();
  }

  /** Keeps the bills in hand. */
  refilter(changes: QueueFilter): void {
    this.#filter &&= { ...this.#filter, ...changes };
  }

  drop(lease: Lease): void {
    this.set({ leases: this.state().leases.filter(({ bill }) => bill.bill_id !== lease.bill.bill_id), empty: null });
  }

  /** After an undo, which starts the lease again. One that is pushed out of the hand is the first to come back. */
  takeBack(ended: Lease): void {
    const length = 2 * (ended.expiresAt - ended.renewAt);
    const lease = { ...ended, ...this.#timesUntil(this.#server.now() + length) };
    const others = this.state().leases.filter(({ bill }) => bill.title !== lease.bill.title);
    if (this.#filter) this.set({ leases: [lease, ...others].slice(0, HAND_SIZE), empty: null });
  }

  fill(): Promise<void> {
    return this.#fetching(async () => {
      const hasRoom = () => this.state().leases.length < HAND_SIZE && this.#holding().length < MOST_HELD;
      for (let asked = 0; asked < HAND_SIZE + MOST_HELD && this.#filter && hasRoom(); asked++) {
        const holding = this.#holding();
        const reply = await this.#next(holding);
        if (!reply) return;
        // While the coder holds bills, the server counts those as being with someone.
        if (!reply.bill) return this.set({ empty: holding.length === 0 ? reply : null });
        // A lease of the coder's own that has run out can be handed out again.
        if (!holding.includes(reply.bill.bill_id)) this.#append(reply);
      }
    });
  }

  /** Renews the leases that are half spent, and drops those that someone else has taken. */
  renew(onLost: (lease: Lease) => void): Promise<void> {
    return this.#fetching(async () => {
      for (const lease of this.state().leases.filter(({ renewAt }) => renewAt <= this.#server.now())) {
        const isIt = (id: string | undefined) => id === lease.bill.bill_id;
        const others = this.#holding().filter((id) => !isIt(id));
        // The server renews a lease that is not listed, and sends its bill again.
        const reply = await this.#next(others);
        if (!reply) return;
        if (reply.bill && isIt(reply.bill.bill_id) && reply.bill.title === lease.bill.title) {
          // The suggestions on screen must not move under the coder's finger.
          const times = this.#timesUntil(Date.parse(reply.lease_expires_at));
          this.set({ leases: this.state().leases.map((held) => (held === lease ? { ...held, ...times } : held)) });
        } else {
          onLost(lease);
          this.drop(lease);
        }
      }
    });
  }

  #fetching(task: () => Promise<void>): Promise<void> {
    return this.inTurn(task).then(
      () => this.set({ error: null }),
      (error) => this.set({ error }),
    );
  }

  #holding(): string[] {
    const bills = [...this.state().leases.map(({ bill }) => bill), ...this.#outbox.pending];
    return [...new Set(bills.map(({ bill_id }) => bill_id))];
  }

  /** Null if the filter changed while the answer was on its way. */
  async #next(holding: string[]): Promise<Next | null> {
    const filter = this.#filter;
    const body = { ...filter, holding: holding.slice(0, MOST_HELD) };
    const reply = await this.#server.call("POST /v1/review/next", { body, signal: AbortSignal.timeout(PATIENCE_MS) });
    return filter === this.#filter ? reply : null;
  }

  #append(reply: Exclude<Next, EmptyQueue>): void {
    const lease = { bill: reply.bill, aids: reply.aids, ...this.#timesUntil(Date.parse(reply.lease_expires_at)) };
    this.set({ leases: [...this.state().leases, lease], empty: null });
  }

  #timesUntil(expiresAt: number) {
    return { expiresAt, renewAt: (this.#server.now() + expiresAt) / 2 };
  }
}

import { messageOf } from "../api/client.ts";
import type { Verdict } from "../api/types.ts";
import { Hand, type Lease, type QueueFilter, type Server } from "./hand.ts";
import type { Outbox } from "./outbox.ts";
import { Watched } from "./watched.ts";

const UNDO_DEPTH = 20;

export interface Decided {
  readonly lease: Lease;
  readonly verdict: Verdict;
  readonly label: string;
  readonly saveId: string;
}

interface DeskState {
  /**
   * `away` when the lease on screen has run out, `interrupted` when its bill has left the queue, `not_undone` after
   * an undo has failed, and `elsewhere` when another tab has taken over.
   */
  readonly mode: "closed" | "working" | "undoing" | "away" | "interrupted" | "not_undone" | "elsewhere";
  /** Newest last. */
  readonly decided: readonly Decided[];
  /** The decision that was just taken back, whose bill is on screen again. */
  readonly undone: Decided | null;
  /** The start of its correction, typed before it was back. */
  readonly typedAhead: string;
  readonly message: string | null;
  /** The titles decided since the page was loaded. */
  readonly tally: number;
}

export const isPaused = (mode: DeskState["mode"]) => mode === "away" || mode === "interrupted" || mode === "not_undone";

/** What a coder can do with the bills in hand. It knows nothing of the page. */
export class Desk extends Watched<DeskState> {
  readonly hand: Hand;
  readonly #outbox: Outbox;
  readonly #server: Server;
  #undosAsked = 0;

  constructor(outbox: Outbox, server: Server) {
    super({ mode: "closed", decided: [], undone: null, typedAhead: "", message: null, tally: 0 });
    this.hand = new Hand(outbox, server);
    this.#outbox = outbox;
    this.#server = server;
    // A save that lands makes room in the hand, or shows that the queue is truly empty.
    outbox.subscribe(() => {
      if (this.state().mode === "working" && outbox.state().trouble === null) void this.hand.fill();
    });
  }

  open(filter: QueueFilter): void {
    this.#outbox.adoptShelved();
    this.set({ mode: "working", undone: null, message: null });
    this.hand.reset(filter);
  }

  /** Hands the bills back, unless a save is still unsent: without its lease it would be refused. */
  async close(): Promise<void> {
    if (!this.#leave("closed")) return;
    await this.#outbox.flush();
    await this.hand.inTurn(() => this.#release());
  }

  /** For a page that is being unloaded, and cannot wait for anything. */
  abandon(): void {
    if (this.#leave("closed")) void this.#release();
  }

  /** The leases are a person's and not a tab's, so they pass to the other tab as they are. */
  giveWay(): void {
    this.#leave("elsewhere");
  }

  decide(lease: Lease, verdict: Verdict, label: string): void {
    if (!this.#isOnScreen(lease)) return;
    const saveId = this.#outbox.add(lease.bill, verdict, label);
    const { decided, tally } = this.state();
    const latest = [...decided, { lease, verdict, label, saveId }].slice(-UNDO_DEPTH);
    this.set({ decided: latest, undone: null, message: null, tally: tally + 1 });
    this.hand.drop(lease);
    void this.hand.fill();
  }

  skip(lease: Lease): void {
    if (!this.#isOnScreen(lease)) return;
    const { bill_id } = lease.bill;
    this.set({ undone: null, message: `Skipped ${bill_id}.` });
    this.hand.drop(lease);
    this.hand.refilter({ include_skipped: false });
    this.hand
      .inTurn(() => this.#server.call("POST /v1/bills/{bill_id}/skip", { params: { bill_id } }))
      .catch((error) => this.set({ message: `${bill_id} was not skipped. ${messageOf(error)}` }));
    void this.hand.fill();
  }

  /** Asking again while one is under way goes further back. */
  async undo(): Promise<void> {
    const { mode } = this.state();
    if (mode === "undoing") this.#undosAsked++;
    if ((mode !== "working" && mode !== "not_undone") || this.state().decided.length === 0) return;
    this.set({ mode: "undoing", typedAhead: "" });
    let next: DeskState["mode"] = "working";
    try {
      for (this.#undosAsked = 1; this.#undosAsked > 0 && this.state().decided.length > 0; this.#undosAsked--) {
        const { decided, tally } = this.state();
        const last = decided[decided.length - 1];
        await this.#takeBack(last);
        this.set({ decided: decided.slice(0, -1), undone: last, message: null, tally: tally - 1 });
      }
    } catch (error) {
      // Without a stop, the correction that the coder is typing would go to the next bill.
      next = "not_undone";
      this.set({ typedAhead: "", message: `Not undone. ${messageOf(error)}` });
    }
    if (this.state().mode === "undoing") this.set({ mode: next });
  }

  typeAhead(key: string): void {
    const { mode, typedAhead } = this.state();
    if (mode === "undoing") this.set({ typedAhead: key === "Backspace" ? typedAhead.slice(0, -1) : typedAhead + key });
  }

  /** Call it on any sign of life. */
  keepLeases(): void {
    const isDue = this.hand.state().leases.some(({ renewAt }) => renewAt <= this.#server.now());
    if (this.checkLease() && isDue) void this.#renew();
  }

  /** Whether the coder can go on. Once the lease on screen has run out, they are taken to be away. */
  checkLease(): boolean {
    const [lease] = this.hand.state().leases;
    if (this.state().mode === "working" && lease && lease.expiresAt <= this.#server.now()) this.set({ mode: "away" });
    return this.state().mode === "working";
  }

  async comeBack(): Promise<void> {
    await this.#renew();
    if (isPaused(this.state().mode) && !this.hand.state().error) this.set({ mode: "working" });
  }

  async #renew(): Promise<void> {
    await this.hand.renew(({ bill }) => {
      if (this.hand.state().leases[0]?.bill !== bill) return;
      // Without a stop, the rest of what the coder is typing would go to the next bill.
      const mode = this.state().mode === "working" ? "interrupted" : this.state().mode;
      this.set({ mode, message: `${bill.bill_id} is no longer yours to code.` });
    });
    if (!this.hand.state().error) await this.hand.fill();
  }

  async #takeBack({ lease, saveId }: Decided): Promise<void> {
    await this.#outbox.flush();
    const coding_id = this.#outbox.codingIdOf(saveId);
    if (coding_id === undefined) throw new Error("It has not been saved.");
    const params = { bill_id: lease.bill.bill_id, coding_id };
    await this.hand.inTurn(async () => {
      await this.#server.call("POST /v1/bills/{bill_id}/codings/{coding_id}/undo", { params });
      this.hand.takeBack(lease);
    });
  }

  #isOnScreen(lease: Lease): boolean {
    return this.checkLease() && this.hand.state().leases[0]?.bill === lease.bill;
  }

  /** Whether the leases were this tab's until now. */
  #leave(mode: "closed" | "elsewhere"): boolean {
    const held = !["closed", "elsewhere"].includes(this.state().mode);
    if (held || mode === "closed") this.set({ mode });
    this.hand.reset(null);
    return held;
  }

  async #release(): Promise<void> {
    if (this.state().mode !== "closed" || this.#outbox.pending.length > 0) return;
    // If this fails, the leases run out by themselves.
    await this.#server.call("POST /v1/review/release", { keepalive: true }).catch(() => {});
  }
}

import { type Call, isRefusal, messageOf } from "../api/client.ts";
import type { Verdict } from "../api/types.ts";
import { type Save, SaveShelf, type Shelving } from "./save-shelf.ts";
import { Watched } from "./watched.ts";

const RETRY_MS = { first: 1000, longest: 30_000 };
const PATIENCE_MS = 15_000;

/** `crypto.randomUUID` is missing on plain HTTP, which is how many teams will reach a server down the hall. */
function randomUuid(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => (byte % 16).toString(16)).join("");
  return digits.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, "$1-$2-4$3-8$4-$5");
}

interface OutboxState {
  /** Oldest first. The refused ones stay until the coder has dismissed them. */
  readonly saves: readonly Save[];
  /** Why the last try failed, while another is due. */
  readonly trouble: string | null;
}

/** Sends a coder's decisions in order until each is stored or refused. Its id makes a second sending harmless. */
export class Outbox extends Watched<OutboxState> {
  readonly #coder: string;
  readonly #call: Call;
  readonly #shelf: SaveShelf;
  /** The server gives another id when it already had the same decision. */
  readonly #codingIds = new Map<string, string>();
  #sending: Promise<void> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #isRunning = false;

  constructor(coder: string, { call, storage }: { call: Call; storage: Shelving }) {
    const shelf = new SaveShelf(storage, coder);
    super({ saves: shelf.all(), trouble: null });
    this.#coder = coder;
    this.#call = call;
    this.#shelf = shelf;
  }

  /** Returns the function that stops it. What is unsent then stays on the shelf for the next sign-in. */
  start(): () => void {
    this.#isRunning = true;
    void this.flush();
    return () => {
      this.#isRunning = false;
      clearTimeout(this.#retry);
    };
  }

  get pending(): Save[] {
    return this.state().saves.filter(({ refusal }) => refusal === null);
  }

  /** Takes on what another tab has left unsent. */
  adoptShelved(): void {
    const { saves } = this.state();
    const found = this.#shelf.all().filter((save) => !saves.some(({ id }) => id === save.id));
    if (found.length === 0) return;
    this.set({ saves: [...saves, ...found] });
    void this.flush();
  }

  add(bill: Pick<Save, "bill_id" | "title">, verdict: Verdict, label: string): string {
    const save = {
      id: randomUuid(),
      bill_id: bill.bill_id,
      title: bill.title,
      verdict,
      label,
      at: Date.now(),
      refusal: null,
    };
    this.#shelf.put(save);
    this.set({ saves: [...this.state().saves, save] });
    void this.flush();
    return save.id;
  }

  /** Undefined unless the server has stored it. */
  codingIdOf(saveId: string): string | undefined {
    return this.#codingIds.get(saveId);
  }

  remove(saveId: string): void {
    this.#shelf.remove(saveId);
    this.set({ saves: this.state().saves.filter(({ id }) => id !== saveId) });
  }

  /** Tries now. Resolves when nothing is left to send, or a try has failed. */
  flush(): Promise<void> {
    this.#sending = this.#sending.then(() => this.#sendPending());
    return this.#sending;
  }

  async #sendPending(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      while (this.#isRunning && this.pending.length > 0) await this.#send(this.pending[0]);
      this.#failures = 0;
      if (this.state().trouble !== null) this.set({ trouble: null });
    } catch (error) {
      const delay = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++);
      if (this.#isRunning) this.#retry = setTimeout(() => this.flush(), delay);
      this.set({ trouble: messageOf(error) });
    }
  }

  async #send(save: Save): Promise<void> {
    const { id, bill_id, verdict } = save;
    try {
      const { coding_id } = await this.#call("POST /v1/bills/{bill_id}/codings", {
        params: { bill_id },
        body: { ...verdict, id, from_queue: true, coder: this.#coder },
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      this.#codingIds.set(id, coding_id);
      this.remove(id);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const refusal =
        error.status === 409
          ? "It was no longer yours: your hold on it had ended, or its title had changed."
          : error.message;
      const refused = { ...save, refusal };
      this.#shelf.put(refused);
      this.set({ saves: this.state().saves.map((other) => (other.id === id ? refused : other)) });
    }
  }
}

import type { Verdict } from "../api/types.ts";

/** A decision on its way to the server, with what is needed to tell the coder if it never arrives. */
export interface Save {
  readonly id: string;
  readonly bill_id: string;
  readonly title: string;
  readonly verdict: Verdict;
  readonly label: string;
  readonly at: number;
  readonly refusal: string | null;
}

export type Shelving = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/** One person's unsent saves in the browser's storage. Each has a key of its own, so tabs cannot overwrite each other's. */
export class SaveShelf {
  readonly #storage: Shelving;
  readonly #prefix: string;

  constructor(storage: Shelving, coder: string) {
    this.#storage = storage;
    this.#prefix = `hopper.outbox/${encodeURIComponent(coder)}/`;
  }

  all(): Save[] {
    return Array.from({ length: this.#storage.length }, (_, at) => this.#storage.key(at) ?? "")
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key): Save | [] => JSON.parse(this.#storage.getItem(key) ?? "[]"))
      .sort((a, b) => a.at - b.at);
  }

  put(save: Save): void {
    try {
      this.#storage.setItem(this.#prefix + save.id, JSON.stringify(save));
    } catch {
      // Full storage must not stop the save, which is still sent from memory.
    }
  }

  remove(id: string): void {
    this.#storage.removeItem(this.#prefix + id);
  }
}

import { hashTitle } from "../../text/title-hash.ts";
import type { Arrival } from "../bills/receive.ts";

/** Remembers where each id first stood, and a hash of what its row said. */
export class Repeats {
  readonly #seen = new Map<string, number>();
  readonly #lines: number[] = [];
  readonly #hashes: number[] = [];

  of({ facts, code }: Arrival, line: number): { line: number; isSame: boolean } | undefined {
    const hash = hashTitle(`${code?.major} ${code?.minor} ${facts.congress} ${facts.title}`);
    const at = this.#seen.get(facts.bill_id);
    if (at !== undefined) return { line: this.#lines[at], isSame: this.#hashes[at] === hash };
    // A copy, since a slice of a file's text would keep all of that text alive.
    this.#seen.set(Buffer.from(facts.bill_id).toString(), this.#lines.length);
    this.#lines.push(line);
    this.#hashes.push(hash);
    return undefined;
  }
}

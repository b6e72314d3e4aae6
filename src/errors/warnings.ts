import { atPlace, type Place } from "./input-error.ts";
import { counted } from "./wording.ts";

export type Warn = (message: string) => void;

const EXAMPLES_SHOWN = 5;

/** Gathers many warnings of one kind into one: a count and the first few cases. */
export class Grievance {
  count = 0;
  readonly #examples: string[] = [];

  note(place: Place | undefined, detail: string): void {
    if (this.count++ < EXAMPLES_SHOWN) this.#examples.push(atPlace(place, detail));
  }

  report(warn: Warn, summary: string): void {
    if (this.count === 0) return;
    const more = this.count > EXAMPLES_SHOWN ? [`and ${counted(this.count - EXAMPLES_SHOWN, "other")}`] : [];
    warn([summary, ...this.#examples, ...more].join("\n  "));
  }
}

import { atPlace, type Place } from "./input-error.ts";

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

/** Groups digits without `Intl`, which is slow to start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A user's text inside a message: short, on one line, and with no control characters for a terminal to obey. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

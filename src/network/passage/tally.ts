import type { Day } from "../days.ts";

/** A bill this old has had about two thirds of its chance. */
const RIPENING_DAYS = 150;
const RECENT_DAYS = 10;
const PASSAGE_MEMORY_DAYS = 45;

/** The share of its chance that a bill has had by some age. */
export const ripeness = (age: number) => 1 - Math.exp(-age / RIPENING_DAYS);

/** A count in which each event fades with time. Events come in order, and reading changes nothing. */
class Fading {
  readonly #days: number;
  #value = 0;
  #since = 0;

  constructor(days: number) {
    this.#days = days;
  }

  on(day: Day): number {
    return this.#value === 0 ? 0 : this.#value * Math.exp((this.#since - day) / this.#days);
  }

  add(day: Day): void {
    this.#value = this.on(day) + 1;
    this.#since = day;
  }
}

/** How the bills of one cohort have done so far. */
export class Tally {
  bills = 0;
  passed = 0;
  readonly recentBills = new Fading(RECENT_DAYS);
  readonly recentPassages = new Fading(PASSAGE_MEMORY_DAYS);
  readonly #unripe = new Fading(RIPENING_DAYS);

  introduce(day: Day): void {
    this.bills++;
    this.recentBills.add(day);
    this.#unripe.add(day);
  }

  pass(day: Day): void {
    this.passed++;
    this.recentPassages.add(day);
  }

  /** The number of bills, each counted by its ripeness. */
  exposure(day: Day): number {
    return this.bills - this.#unripe.on(day);
  }
}

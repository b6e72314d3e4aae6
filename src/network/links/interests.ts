import { addTo, type Matrix, matrixOf, timesTransposed, totalOf, vectorOf } from "../../learn/dense.ts";
import { type KnownBill, onBill } from "./snapshot.ts";

/** A member's record on a subject is believed once about this many signatures were to be expected. */
const PRIOR = 2;

/** Which subjects each member signs for. A subject is a topic, a subtopic or a committee. */
export class Interests {
  /** For each subject, how many of its bills each member is on, and how many each sponsored. */
  readonly joined = new Map<string, Float64Array>();
  readonly sponsored = new Map<string, Float64Array>();
  readonly #activity: Float64Array;

  constructor(size: number, bills: readonly KnownBill[], subjectOf: (bill: KnownBill) => string | null | undefined) {
    this.#activity = new Float64Array(size);
    for (const bill of bills) {
      const subject = subjectOf(bill);
      if (!subject) continue;
      if (!this.joined.has(subject)) {
        for (const counts of [this.joined, this.sponsored]) counts.set(subject, new Float64Array(size));
      }
      const joined = this.joined.get(subject) as Float64Array;
      // A crowded bill says little of a member's own interests.
      for (const member of onBill(bill)) joined[member] += Math.min(1, 4 / Math.sqrt(bill.signers.length + 1));
      if (bill.sponsor >= 0) (this.sponsored.get(subject) as Float64Array)[bill.sponsor]++;
    }
    for (const joined of this.joined.values()) addTo(this.#activity, joined);
  }

  /** The log of how much more each member signs on the subject than someone as active would. */
  leaning(subject: string | null | undefined): Float64Array | null {
    const joined = this.joined.get(subject ?? "");
    if (!joined) return null;
    const share = totalOf(joined) / (totalOf(this.#activity) || 1);
    return vectorOf(joined.length, (member) =>
      Math.log((joined[member] + PRIOR) / (share * this.#activity[member] + PRIOR)),
    );
  }

  /** A member's leaning (the row), averaged over a sponsor's bills (the column). */
  matches(): Matrix {
    const size = this.#activity.length;
    const leanings = [...this.joined.keys()].map((subject) => this.leaning(subject) as Float64Array);
    const agendas = [...this.sponsored.values()];
    const bills = new Float64Array(size).fill(1);
    for (const agenda of agendas) addTo(bills, agenda);
    return timesTransposed(
      matrixOf(size, leanings.length, (member, subject) => leanings[subject][member]),
      matrixOf(size, agendas.length, (sponsor, subject) => agendas[subject][sponsor] / bills[sponsor]),
    );
  }
}

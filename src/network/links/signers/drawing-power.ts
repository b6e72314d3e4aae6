import type { Columns } from "../../../learn/perceptron.ts";
import type { KnownBill, Snapshot } from "../snapshot.ts";

/** A group's mean is drawn toward the House's as if it had this many more bills. */
const PRIOR_BILLS = 5;

const lateSigners = ({ daysAgo, age }: KnownBill) => Math.log1p(daysAgo.filter((days) => days < age).length);

/** How far a group's bills are above the average bill, on some measure. */
function excessBy<Bill>(bills: readonly Bill[], groupOf: (bill: Bill) => unknown, measure: (bill: Bill) => number) {
  const values = bills.map(measure);
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const groups = new Map<unknown, { bills: number; excess: number }>();
  for (const [at, bill] of bills.entries()) {
    const group = groups.get(groupOf(bill)) ?? { bills: PRIOR_BILLS, excess: 0 };
    groups.set(groupOf(bill), { bills: group.bills + 1, excess: group.excess + values[at] - mean });
  }
  return new Map([...groups].map(([group, { bills, excess }]) => [group, excess / bills]));
}

/** How well the bills of a sponsor, a subtopic or a committee gather signers once they are introduced. */
export class DrawingPower {
  readonly #ofSponsor: Map<unknown, number>;
  readonly #ofSubtopic: Map<unknown, number>;
  readonly #ofCommittee: Map<unknown, number>;
  readonly #ofSponsorBefore: Map<unknown, number> | null;

  constructor({ bills, history }: Snapshot) {
    this.#ofSponsor = excessBy(bills, ({ sponsor }) => sponsor, lateSigners);
    this.#ofSubtopic = excessBy(bills, ({ subtopic }) => subtopic, lateSigners);
    this.#ofCommittee = excessBy(bills, ({ committees }) => committees[0], lateSigners);
    this.#ofSponsorBefore =
      history &&
      excessBy(
        history.bills,
        ({ sponsor }) => sponsor,
        ({ cosponsors }) => Math.log1p(cosponsors),
      );
  }

  columnsFor({ sponsor, subtopic, committees }: KnownBill): Columns {
    return {
      sponsor_draw: sponsor < 0 ? null : this.#ofSponsor.get(sponsor),
      subtopic_draw: subtopic ? this.#ofSubtopic.get(subtopic) : null,
      referral_draw: committees[0] ? this.#ofCommittee.get(committees[0]) : null,
      last_sponsor_draw: sponsor < 0 ? null : this.#ofSponsorBefore?.get(sponsor),
    };
  }
}

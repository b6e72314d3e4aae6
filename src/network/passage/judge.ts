import { Counts } from "../../learn/counts.ts";
import { sigmoid } from "../../learn/logistic.ts";
import { blended } from "./blend.ts";
import type { Filing } from "./docket.ts";
import { featuresNamed, readFeatures } from "./features/all-features.ts";
import type { Feature, Group } from "./features/feature.ts";
import { linearLogOdds } from "./linear.ts";
import type { PassageModel } from "./parameters.ts";
import { type Reason, reasonsFor } from "./reasons.ts";
import type { Situation } from "./situation.ts";
import { type TermReading, termReaderOf } from "./term-scores.ts";

/** Over the term's last days the odds are brought down to nothing, which no fitted curve quite does. */
const CLOSING_DAYS = 21;

/** Applies a model to situations. */
export class Judge {
  readonly #model: PassageModel;
  readonly #readTerms: (bill: Filing) => TermReading;
  readonly #houseFeatures: readonly Feature[];
  readonly #lawFeatures: readonly Feature[];
  readonly #readings = new Map<Filing, TermReading>();

  constructor(model: PassageModel) {
    this.#model = model;
    this.#readTerms = termReaderOf(model.terms);
    this.#houseFeatures = featuresNamed(model.house.features);
    this.#lawFeatures = featuresNamed(model.law?.features ?? []);
  }

  /** The chance that a pending bill passes the House. Ask for `reasons` before the situation's visit ends. */
  house(situation: Situation): { probability: number; reasons(): Reason[] } {
    const features = this.#houseFeatures;
    const { logOdds, credits } = blended(this.#model.house, this.#rowOf(features, situation));
    const daysLeft = Math.max(0, situation.house.term.last - situation.day);
    const closing = Math.log(Math.min(1, daysLeft / CLOSING_DAYS));
    return {
      probability: sigmoid(logOdds + closing),
      reasons: () => {
        const effects = new Counts<Group>([["time", closing]]);
        for (const [column, { group, needs }] of features.entries()) {
          // That a kind of record is lacking is no fact about the bill.
          if ((needs & situation.lacks) === 0) effects.add(group, credits[column]);
        }
        if (situation.bill.sponsor < 0) effects.delete("sponsor_record");
        return reasonsFor(situation, effects, this.#termsOf(situation));
      },
    };
  }

  /** The chance that a bill becomes law if it passes the House. */
  law(situation: Situation): number | null {
    const { law } = this.#model;
    return law && sigmoid(linearLogOdds(law, this.#rowOf(this.#lawFeatures, situation)));
  }

  #termsOf({ bill }: Situation): TermReading {
    return this.#readings.getOrInsertComputed(bill, this.#readTerms);
  }

  #rowOf(features: readonly Feature[], situation: Situation): Float32Array {
    const { scores } = this.#termsOf(situation);
    const row = new Float32Array(features.length);
    readFeatures(features, { situation, scores, lacks: situation.lacks }, row);
    return row;
  }
}

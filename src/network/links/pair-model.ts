import { sigmoid } from "../../learn/logistic.ts";
import { type Columns, logOddsFor, type Perceptron } from "../../learn/perceptron.ts";
import { type SigningRecord, timeOffset } from "./record.ts";

/** A first signature comes on a bill that is in already, or on one yet to come. Each has a model of its own. */
export interface PairModel {
  readonly present: Perceptron;
  readonly coming: Perceptron;
}

const OF_THE_DAY = ["time_left", "log_time_left", "signatures", "fresh_signatures"];

/** A Congress has only some 440 sponsors, and more features than these learn who was lucky in it. */
export const PAIR_FEATURES: Record<keyof PairModel, readonly string[]> = {
  present: [...OF_THE_DAY, "open_bills", "open_bills_pace", "neighbours_did", "similarity", "roster_party_did"],
  coming: [
    ...OF_THE_DAY,
    ...["next_bill", "walk", "neighbours_did", "similarity", "topic_match", "sponsor_fresh_bills", "referral_match"],
    ...["last_ties", "roster_same_state", "roster_sponsor_freshman", "seat_shared"],
    ...["roster_freshman_next_bill", "roster_party_did", "last_unrenewed"],
  ],
};

/** For each sponsor, the chance of a signature on at least one bill before the Congress ends. */
export function pairChances({ present, coming }: PairModel, record: SigningRecord, columns: Columns): Float64Array {
  const offset = timeOffset(record);
  const later = logOddsFor(coming, columns, record.size);
  return logOddsFor(present, columns, record.size).map((logOdds, sponsor) => {
    const chance = sigmoid(logOdds + offset);
    return chance + (1 - chance) * sigmoid(later[sponsor] + offset);
  });
}

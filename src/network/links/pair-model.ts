import { sigmoid } from "../../learn/logistic.ts";
import { type Columns, logOddsFor, type Perceptron } from "../../learn/perceptron.ts";
import { type SigningRecord, timeOffset } from "./record.ts";

/** A first signature comes on a bill that is in already, or on one yet to come. Each has a model of its own. */
export interface PairModel {
  readonly present: Perceptron;
  readonly coming: Perceptron;
}

const OF_THE_DAY = ["time_left", "log_time_left", "signatures", "fresh_signatures"];
const OF_THE_NETWORK = ["neighbours_did", "similarity", "factions", "roster_party_did"];

/** A Congress has only some 440 sponsors, and more features than these learn who was lucky in it. */
export const PAIR_FEATURES: Record<keyof PairModel, readonly string[]> = {
  present: [...OF_THE_DAY, ...OF_THE_NETWORK, "open_bills", "open_bills_pace"],
  coming: [
    ...OF_THE_DAY,
    ...OF_THE_NETWORK,
    ...["next_bill", "walk", "topic_match", "referral_match", "sponsor_fresh_bills", "last_ties", "last_unrenewed"],
    ...["roster_same_state", "roster_sponsor_freshman", "roster_freshman_next_bill", "seat_shared"],
  ],
};

/** For each sponsor, the chance of a signature on at least one bill before the Congress ends. */
export function pairChances({ present, coming }: PairModel, record: SigningRecord, columns: Columns): Float64Array {
  const offset = timeOffset(record);
  const later = logOddsFor(coming, columns, record.size);
  return logOddsFor(present, columns, record.size).map((logOdds, sponsor) => {
    const chance = sigmoid(logOdds + offset);
    return chance + (1 - chance) * record.presence[sponsor] * sigmoid(later[sponsor] + offset);
  });
}

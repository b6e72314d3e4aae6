import { leaveOneOutLogOdds } from "../../learn/gaussian-naive-bayes.ts";
import { meanOf } from "../../learn/moments.ts";
import { share } from "../../learn/proportions.ts";
import type { DecidedBill, FeatureName } from "./bill-features.ts";
import type { FeatureTest } from "./feature-tests.ts";

/** Each takes this many of the significant features, those with the most mutual information. */
export const FEATURE_SETS = {
  significant: { label: "all significant features", most: Number.POSITIVE_INFINITY },
  top_5: { label: "top five", most: 5 },
  top_3: { label: "top three", most: 3 },
};
export type FeatureSet = keyof typeof FEATURE_SETS;

export interface Rates {
  readonly accuracy: number;
  /** Of the bills that passed, the share called right. */
  readonly true_positive_rate: number;
  /** Of the bills called passes, the share that passed. Null when there is no such call. */
  readonly precision: number | null;
}

export interface ClassifierScore extends Rates {
  readonly feature_set: FeatureSet;
  readonly features: readonly FeatureName[];
}

/** The tests saw every bill, so the choice of features is not held out, though the fit is. */
export function classifierScores(bills: readonly DecidedBill[], tests: readonly FeatureTest[]): ClassifierScore[] {
  const ranked = tests
    .filter(({ significant }) => significant)
    .sort((a, b) => b.mutual_information - a.mutual_information)
    .map(({ feature }) => feature);
  return Object.entries(FEATURE_SETS).map(([name, { most }]) => {
    const features = ranked.slice(0, most);
    return { feature_set: name as FeatureSet, features, ...leaveOneOutRates(bills, features) };
  });
}

export function leaveOneOutRates(bills: readonly DecidedBill[], features: readonly FeatureName[]): Rates {
  const outcomes = Uint8Array.from(bills.map(({ passed_house }) => passed_house));
  const columns = features.map((feature) => Float64Array.from(bills.map((bill) => bill[feature] as number)));
  const logOdds = leaveOneOutLogOdds(columns, outcomes);
  const count = (outcome: number, call: boolean) =>
    outcomes.filter((own, index) => own === outcome && logOdds[index] > 0 === call).length;
  const [found, missed, falseAlarms] = [count(1, true), count(1, false), count(0, true)];
  return {
    accuracy: 1 - (missed + falseAlarms) / bills.length,
    true_positive_rate: found / (found + missed),
    precision: share(found, found + falseAlarms),
  };
}

export function meanRates(rates: readonly Rates[]): Rates {
  const precisions = rates.flatMap(({ precision }) => precision ?? []);
  return {
    accuracy: meanOf(rates.map(({ accuracy }) => accuracy)),
    true_positive_rate: meanOf(rates.map(({ true_positive_rate }) => true_positive_rate)),
    precision: precisions.length > 0 ? meanOf(precisions) : null,
  };
}

import { mannWhitney } from "../../learn/mann-whitney.ts";
import { meanOf } from "../../learn/moments.ts";
import { mutualInformation } from "../../learn/mutual-information.ts";
import { type DecidedBill, FEATURE_NAMES, type FeatureName } from "./bill-features.ts";

/** The paper's rule, for a one-sided p in whichever direction was seen. It amounts to 0.1 two-sided. */
export const SIGNIFICANCE_LEVEL = 0.05;

export interface FeatureTest {
  readonly feature: FeatureName;
  readonly mean_passed: number;
  readonly mean_failed: number;
  /** The chance that a passed bill has the greater value, with a tie as half. */
  readonly auc: number;
  /** The smaller of the two groups' statistics. */
  readonly u: number;
  readonly p_one_sided: number;
  readonly p_two_sided: number;
  readonly significant: boolean;
  /** In nats. */
  readonly mutual_information: number;
}

/** Passed bills against the rest, for each feature that has values. There must be bills of both kinds. */
export function featureTests(bills: readonly DecidedBill[]): FeatureTest[] {
  const outcomes = bills.map(({ passed_house }) => passed_house);
  return FEATURE_NAMES.filter((feature) => bills[0][feature] !== null).map((feature) => {
    const values = bills.map((bill) => bill[feature] as number);
    const [failed, passed] = [0, 1].map((outcome) => values.filter((_, index) => outcomes[index] === outcome));
    const { u, smallerU, pOneSided, pTwoSided } = mannWhitney(passed, failed);
    return {
      feature,
      mean_passed: meanOf(passed),
      mean_failed: meanOf(failed),
      auc: u / (passed.length * failed.length),
      u: smallerU,
      p_one_sided: pOneSided,
      p_two_sided: pTwoSided,
      significant: pOneSided < SIGNIFICANCE_LEVEL,
      mutual_information: mutualInformation(values, outcomes),
    };
  });
}

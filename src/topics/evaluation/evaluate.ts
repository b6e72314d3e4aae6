import { share } from "../../learn/proportions.ts";
import { type ReliabilityBand, reliabilityBands } from "../../learn/reliability.ts";
import { byClassifier, type ClassifierName } from "../classifiers.ts";
import { topicNamer } from "../codebooks/codebook.ts";
import { type Interval, intervalOf, type TopicIntervals, withIntervals } from "./intervals.ts";
import type { MarkedBill, Marking } from "./mark-bills.ts";
import { pluralityOf } from "./marks.ts";
import {
  type AverageScores,
  accuracyByCoverage,
  agreementLevels,
  type ConfusionMatrix,
  calibrationError,
  coverageAt,
  type Subset,
  scorePairs,
  subset,
  type TopicScores,
} from "./scores.ts";

const COVERAGES = Array.from({ length: 50 }, (_, step) => (step + 1) / 50);

/** A bill that gets no label counts as wrong throughout. Means are over the topics that the bills have or were given. */
export interface Evaluation extends AverageScores {
  bills: number;
  accuracy_interval: Interval;
  /** How many of the surest bills could be kept at 90% accuracy, as a share. Only known with hindsight. */
  coverage_at_90: number;
  calibration_error: number;
  /** The codebook that the scores are in: pap-legacy when the model and all the bills differ. */
  codebook: string | null;
  /** How many bills were coded with the help of their committees or policy area. */
  bills_with_context: number;
  /** Bills whose title is not among the model's training titles. */
  unseen: Subset & { interval: Interval | null };
  accepted: Subset & { interval: Interval | null };
  agreement: { votes: number; exactly: Subset; at_least: Subset }[];
  /** Each one's accuracy. */
  classifiers: Record<ClassifierName, number>;
  /** All the scores of each classifier alone, and of the label with most votes. */
  by_classifier: Record<ClassifierName | "plurality", AverageScores & { topics: TopicScores[] }>;
  topics: (TopicScores & TopicIntervals)[];
  confusion: ConfusionMatrix;
  reliability: ReliabilityBand[];
  /** The accuracy of the surest bills, and the least confidence among them. */
  accuracy_by_coverage: { coverage: number; accuracy: number; confidence: number }[];
  /** Over the bills that have a subtopic. Null when none has, or the model predicts none. */
  minor: { bills: number; accuracy: number; top_five: number; calibration_error: number; accepted: Subset } | null;
}

const isAccepted = ({ decision }: MarkedBill) => decision === "accept";

export function evaluate({ bills, scoredIn, hasMinors }: Marking): Evaluation {
  const nameOf = topicNamer(scoredIn);
  const scoresOf = (labelOf: (bill: MarkedBill) => string | null) =>
    scorePairs(
      bills.map((bill) => [bill.truth.major, labelOf(bill)]),
      (code) => nameOf(code) ?? code,
    );
  const alone = (labelOf: (bill: MarkedBill) => string | null) => {
    const { averages, topics } = scoresOf(labelOf);
    return { ...averages, topics };
  };
  const among = (isIn: (bill: MarkedBill) => boolean) => ({
    ...subset(bills, isIn, ({ right }) => right),
    interval: intervalOf(bills.filter(isIn)),
  });
  const { averages, topics, confusion } = scoresOf(({ predicted }) => predicted);
  const members = byClassifier((name) => alone(({ votes }) => votes[name]));
  return {
    bills: bills.length,
    ...averages,
    accuracy_interval: intervalOf(bills) as Interval,
    coverage_at_90: coverageAt(0.9, bills),
    calibration_error: calibrationError(bills),
    codebook: scoredIn.name,
    bills_with_context: bills.filter(({ usedContext }) => usedContext).length,
    unseen: among(({ seen }) => !seen),
    accepted: among(isAccepted),
    agreement: agreementLevels(bills),
    classifiers: byClassifier((name) => members[name].accuracy),
    by_classifier: { ...members, plurality: alone(pluralityOf) },
    topics: withIntervals(topics, bills),
    confusion,
    reliability: reliabilityOf(bills),
    accuracy_by_coverage: accuracyByCoverage(bills, COVERAGES),
    minor: hasMinors ? minorScores(bills.filter(({ truth }) => truth.minor !== null)) : null,
  };
}

/** The bands' own intervals would count each twin as a trial. */
function reliabilityOf(bills: readonly MarkedBill[]): ReliabilityBand[] {
  return reliabilityBands(
    bills.map(({ confidence }) => confidence),
    bills.map(({ right }) => Number(right)),
  ).map((band) => ({
    ...band,
    ...intervalOf(bills.filter(({ confidence }) => confidence >= band.from && (confidence < band.to || band.to === 1))),
  }));
}

function minorScores(bills: readonly MarkedBill[]): Evaluation["minor"] {
  const rate = (isRight: (bill: MarkedBill) => boolean) => share(bills.filter(isRight).length, bills.length) ?? 0;
  return {
    bills: bills.length,
    accuracy: rate(({ minorRight }) => minorRight),
    top_five: rate(({ inTopFive }) => inTopFive),
    calibration_error: calibrationError(
      bills.map((bill) => ({ confidence: bill.minor_confidence ?? 0, right: bill.minorRight })),
    ),
    accepted: subset(bills, isAccepted, ({ minorRight }) => minorRight),
  };
}

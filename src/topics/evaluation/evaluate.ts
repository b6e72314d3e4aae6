import { InputError } from "../../errors/input-error.ts";
import { counted, quoted, type Warn } from "../../errors/warnings.ts";
import { share } from "../../learn/proportions.ts";
import type { AcceptanceSettings } from "../acceptance.ts";
import type { CodedBill } from "../bills.ts";
import { CLASSIFIERS, type ClassifierName } from "../classifiers.ts";
import { BUILT_IN_CODEBOOKS } from "../codebooks/built-in.ts";
import { type Codebook, compareCodes, type Scheme } from "../codebooks/codebook.ts";
import { codebookFromLabels } from "../codebooks/from-labels.ts";
import { readCodes, typedLabels } from "../codebooks/read-codes.ts";
import type { TopicModel } from "../topic-model.ts";
import { mark } from "./marks.ts";
import {
  type ConfusionMatrix,
  calibrationError,
  confusionMatrix,
  coverageAt,
  type Subset,
  subset,
  type TopicScores,
  topicScores,
} from "./scores.ts";

export interface EvaluationOptions extends Partial<AcceptanceSettings> {
  /** The built-in codebook of the bills that name none. By default, the model's. */
  readonly codedIn?: Scheme;
  /** Leaves out ids, committees and policy areas. */
  readonly titleOnly?: boolean;
  readonly warn: Warn;
}

/** A bill that gets no label counts as wrong throughout. */
export interface Evaluation {
  bills: number;
  accuracy: number;
  /** Over the topics that the bills have or were given. */
  macro_f1: number;
  /** How many of the surest bills could be kept at 90% accuracy, as a share. Only known with hindsight. */
  coverage_at_90: number;
  calibration_error: number;
  /** The codebook that the scores are in: pap-legacy when the model and all the bills differ. */
  codebook: string | null;
  /** How many bills were coded with the help of their committees or policy area. */
  bills_with_context: number;
  /** Bills whose title is not among the model's training titles. */
  unseen: Subset;
  accepted: Subset;
  agreement: { votes: number; exactly: Subset; at_least: Subset }[];
  classifiers: Record<ClassifierName, number>;
  topics: TopicScores[];
  confusion: ConfusionMatrix;
  /** Over the bills that have a subtopic. Null when none has, or the model predicts none. */
  minor: { bills: number; accuracy: number; top_five: number; calibration_error: number; accepted: Subset } | null;
}

export function evaluate(model: TopicModel, coded: readonly CodedBill[], options: EvaluationOptions): Evaluation {
  const { warn } = options;
  const codebook = codebookFor(model, coded, warn);
  const read = readCodes(coded, codebook, options);
  if (read.length === 0) throw new InputError("There is no row with a code to evaluate against.");
  const foreign = read.filter(({ foreignScheme }) => foreignScheme !== null).length;
  if (foreign > 0 && foreign < read.length) {
    warn(`The rows mix two codebooks. ${counted(foreign, "row")} not in the model's were scored in legacy majors.`);
  }
  const predictsMinors = model.parameters.calibrations.minor !== null;
  const hasMinors = predictsMinors && read.some(({ codes }) => codes.minor !== null);

  const inputs = read.map(({ bill }) => (options.titleOnly ? { title: bill.title } : bill));
  const predictions = model.classify(inputs, { ...options, explain: hasMinors });
  const seen = model.hasSeen(inputs.map(({ title }) => title));
  const results = read.map((bill, index) => ({
    ...mark(predictions[index], bill, codebook.scheme),
    seen: seen[index],
  }));

  type Result = (typeof results)[number];
  const among = (isIn: (result: Result) => boolean) => subset(results, isIn, ({ right }) => right);
  const rate = (some: Result[], isRight: (result: Result) => boolean) =>
    share(some.filter(isRight).length, some.length) ?? 0;
  const isAccepted = ({ decision }: Result) => decision === "accept";
  const scoredIn = foreign === read.length ? BUILT_IN_CODEBOOKS["pap-legacy"] : codebook;
  const codes = [...new Set(results.flatMap(({ truth, predicted }) => [truth.major, predicted ?? truth.major]))];
  const confusion = confusionMatrix(
    codes.sort(compareCodes),
    results.map(({ truth, predicted }) => [truth.major, predicted]),
  );
  const topics = topicScores(confusion, (code) => scoredIn.majors.find((major) => major.code === code)?.name ?? code);
  const withMinor = results.filter(({ truth }) => truth.minor !== null);
  const unseen = among((result) => !result.seen);
  if (unseen.coverage < 0.5) {
    const known = counted(results.length - unseen.bills, "bill");
    warn(`The model was trained on the titles of ${known} here, so only the score on unseen titles is a fair test.`);
  }
  return {
    bills: results.length,
    accuracy: rate(results, ({ right }) => right),
    macro_f1: topics.reduce((sum, { f1 }) => sum + f1, 0) / topics.length,
    coverage_at_90: coverageAt(0.9, results),
    calibration_error: calibrationError(results),
    codebook: scoredIn.name,
    bills_with_context: model.usesContext(inputs).filter(Boolean).length,
    unseen,
    accepted: among(isAccepted),
    agreement: [4, 3, 2, 1, 0].map((votes) => ({
      votes,
      exactly: among(({ agreement }) => agreement === votes),
      at_least: among(({ agreement }) => agreement >= votes),
    })),
    classifiers: Object.fromEntries(
      CLASSIFIERS.map(({ name }) => [name, rate(results, (result) => result.isVoteRight(result[`vote_${name}`]))]),
    ) as Evaluation["classifiers"],
    topics,
    confusion,
    minor: hasMinors
      ? {
          bills: withMinor.length,
          accuracy: rate(withMinor, ({ minorRight }) => minorRight),
          top_five: rate(withMinor, ({ inTopFive }) => inTopFive),
          calibration_error: calibrationError(
            withMinor.map((result) => ({ confidence: result.minor_confidence ?? 0, right: result.minorRight })),
          ),
          accepted: subset(withMinor, isAccepted, ({ minorRight }) => minorRight),
        }
      : null,
  };
}

/** A model with no stated codebook cannot call a label wrong, only new: such bills stay in, and count against it. */
function codebookFor({ codebook }: TopicModel, coded: readonly CodedBill[], warn: Warn): Codebook {
  if (codebook.name !== null) return codebook;
  const extended = codebookFromLabels(typedLabels(coded), codebook, warn);
  const added = extended.majors.filter(({ code }) => !codebook.majors.some((major) => major.code === code));
  if (added.length > 0) {
    warn(
      `The model never saw ${counted(added.length, "label")} here, such as ${quoted(added[0].code)}. They count as wrong.`,
    );
  }
  return extended;
}

import { byClassifier, type ClassifierName } from "../classifiers.ts";
import type { Codes, Scheme } from "../codebooks/codebook.ts";
import { commonCodes } from "../codebooks/crosswalk.ts";
import type { ReadBill } from "../codebooks/read-codes.ts";
import type { Explanation, Prediction } from "../prediction.ts";

/** A prediction held against a bill's codes. */
export interface Mark extends Prediction {
  readonly truth: Codes;
  /** The predicted major, in the terms that `truth` is in. */
  readonly predicted: string | null;
  readonly right: boolean;
  readonly minorRight: boolean;
  readonly inTopFive: boolean;
  /** Each classifier's major, in the same terms. */
  readonly votes: Record<ClassifierName, string | null>;
}

/** A bill coded in the other built-in codebook is marked in the terms that both can express. */
export function mark(
  prediction: Prediction & Partial<Explanation>,
  { codes, foreignScheme }: ReadBill,
  scheme: Scheme | null,
): Mark {
  const truth = foreignScheme ? commonCodes(codes, foreignScheme) : codes;
  const comparable = (own: Codes) => (foreignScheme && scheme ? commonCodes(own, scheme) : own);
  const guess = (major: string | null, minor: string | null) => (major === null ? null : comparable({ major, minor }));
  const predicted = guess(prediction.predicted_major, prediction.predicted_minor);
  const isMinorRight = (other: Codes | null) => other?.major === truth.major && other.minor === truth.minor;
  return {
    ...prediction,
    truth,
    predicted: predicted?.major ?? null,
    right: predicted?.major === truth.major,
    minorRight: isMinorRight(predicted),
    inTopFive: [predicted, ...(prediction.minor_runners_up ?? []).map(comparable)].some(isMinorRight),
    votes: byClassifier((name) => {
      const vote = prediction[`vote_${name}`];
      return (vote === prediction.predicted_major ? predicted : guess(vote, null))?.major ?? null;
    }),
  };
}

/** The major with most votes. A tie goes to the predicted one, and else to the first classifier's. */
export function pluralityOf({ votes, predicted }: Pick<Mark, "votes" | "predicted">): string | null {
  const cast = Object.values(votes);
  const votesFor = (major: string | null) => cast.filter((vote) => vote === major).length;
  return cast.reduce((leader, major) => (votesFor(major) > votesFor(leader) ? major : leader), predicted);
}

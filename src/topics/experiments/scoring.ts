import { CLASSIFIERS, type ClassifierName } from "../classifiers.ts";
import { pluralityOf } from "../evaluation/marks.ts";
import { type AverageScores, accuracyByCoverage, type Subset, scorePairs, subset } from "../evaluation/scores.ts";
import type { Answer, Coder } from "./coders.ts";
import type { Corpus, CorpusBill } from "./corpus.ts";

export type Scorer = ClassifierName | "ensemble";
export const SCORERS: readonly Scorer[] = ["ensemble", ...CLASSIFIERS.map(({ name }) => name)];
export const TOPIC_MEASURES = ["precision", "recall", "f1"] as const;

/** How the four votes fall, from most agreement to least. */
export const LEVELS = ["all four", "three", "two pairs", "one pair", "none"] as const;

export interface Level {
  /** The label with most votes, on the bills at this level, and on those at this level or a higher one. */
  readonly exactly: Subset;
  readonly at_least: Subset;
  /** The ensemble's accuracy on as many bills as `at_least` has, taken surest first. */
  readonly calibrated: number | null;
}

export interface Scores {
  /** By label. */
  readonly training: readonly number[];
  readonly test: readonly number[];
  /** In the order of `SCORERS`. Each of the topics' measures is by label, and NaN where it has no value. */
  readonly scorers: readonly (AverageScores & Record<(typeof TOPIC_MEASURES)[number], Float64Array>)[];
  /** Null unless the model was calibrated. The levels are in the order of `LEVELS`. */
  readonly accepted: Subset | null;
  readonly levels: readonly Level[] | null;
}

type Marked = Answer & { readonly truth: string };

export function score({ topics }: Corpus, coder: Coder, test: readonly CorpusBill[]): Scores {
  const answers = test.map((bill): Marked => ({ ...coder.answer(bill), truth: topics[bill.label].code }));
  const countsIn = (bills: readonly CorpusBill[]) => {
    const counts = topics.map(() => 0);
    for (const { label } of bills) counts[label]++;
    return counts;
  };
  const scorers = SCORERS.map((name) => {
    const pairs = answers.map(
      ({ truth, predicted, votes }) => [truth, name === "ensemble" ? predicted : votes[name]] as const,
    );
    const scored = scorePairs(pairs, String);
    const byCode = new Map(scored.topics.map((topic) => [topic.code, topic]));
    const [precision, recall, f1] = TOPIC_MEASURES.map((measure) =>
      Float64Array.from(topics, ({ code }) => byCode.get(code)?.[measure] ?? Number.NaN),
    );
    return { ...scored.averages, precision, recall, f1 };
  });
  const isCalibrated = answers[0].isAccepted !== undefined;
  return {
    training: countsIn(coder.training),
    test: countsIn(test),
    scorers,
    accepted: isCalibrated ? subset(answers, ({ isAccepted }) => isAccepted === true, isRight) : null,
    levels: isCalibrated ? levelsOf(answers) : null,
  };
}

const isRight = ({ predicted, truth }: Marked) => predicted === truth;

/** A position in `LEVELS`. */
export function levelOf({ votes, predicted }: Answer): number {
  const cast = Object.values(votes);
  const most = Math.max(...cast.map((vote) => cast.filter((other) => other === vote).length));
  if (predicted === null || most === 1) return LEVELS.indexOf("none");
  return most > 2 ? cast.length - most : LEVELS.indexOf(new Set(cast).size === 2 ? "two pairs" : "one pair");
}

function levelsOf(answers: readonly Marked[]): Level[] {
  const byVote = answers.map((answer) => ({ level: levelOf(answer), right: pluralityOf(answer) === answer.truth }));
  const among = (isIn: (level: number) => boolean) =>
    subset(
      byVote,
      ({ level }) => isIn(level),
      ({ right }) => right,
    );
  const cumulative = LEVELS.map((_, at) => among((level) => level <= at));
  const ranked = answers.map((answer) => ({ confidence: answer.sureness, right: isRight(answer) }));
  const surest = accuracyByCoverage(
    ranked,
    cumulative.map(({ coverage }) => coverage),
  );
  return cumulative.map((at_least, at) => ({
    exactly: among((level) => level === at),
    at_least,
    calibrated: at_least.bills > 0 ? surest[at].accuracy : null,
  }));
}

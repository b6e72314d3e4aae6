import { sumOf } from "../../learn/arrays.ts";
import { meanOf } from "../../learn/moments.ts";
import { share } from "../../learn/proportions.ts";
import { compareCodes } from "../codebooks/codebook.ts";

export interface TopicScores {
  code: string;
  name: string;
  /** How many bills have this code, and how many were given it. */
  support: number;
  predicted: number;
  precision: number | null;
  recall: number | null;
  f1: number;
}

export interface ConfusionMatrix {
  codes: string[];
  /** A row for each true code and a column for each predicted one. */
  matrix: number[][];
  /** For each true code, the bills that got no label. */
  unlabelled: number[];
}

export interface Subset {
  bills: number;
  /** Its share of all the bills. */
  coverage: number;
  accuracy: number | null;
}

export function subset<T>(all: readonly T[], isIn: (item: T) => boolean, isRight: (item: T) => boolean): Subset {
  const members = all.filter(isIn);
  const accuracy = share(members.filter(isRight).length, members.length);
  return { bills: members.length, coverage: members.length / all.length, accuracy };
}

function confusionMatrix(codes: string[], pairs: readonly Pair[]): ConfusionMatrix {
  const positions = new Map(codes.map((code, position) => [code, position]));
  const matrix = codes.map(() => codes.map(() => 0));
  const unlabelled = codes.map(() => 0);
  for (const [truth, predicted] of pairs) {
    const row = positions.get(truth) as number;
    if (predicted === null) unlabelled[row]++;
    else matrix[row][positions.get(predicted) as number]++;
  }
  return { codes, matrix, unlabelled };
}

function topicScores({ codes, matrix, unlabelled }: ConfusionMatrix, nameOf: (code: string) => string) {
  return codes.map((code, position): TopicScores => {
    const right = matrix[position][position];
    const support = matrix[position].reduce((sum, count) => sum + count, unlabelled[position]);
    const predicted = matrix.reduce((sum, row) => sum + row[position], 0);
    const f1 = (2 * right) / (support + predicted);
    return {
      code,
      name: nameOf(code),
      support,
      predicted,
      precision: share(right, predicted),
      recall: share(right, support),
      f1,
    };
  });
}

/** Means over the topics, where a precision or recall that has no value counts as 0, as in scikit-learn. */
function averageScores(topics: readonly TopicScores[]) {
  const bills = sumOf(topics.map(({ support }) => support));
  const right = sumOf(topics.map(({ support, recall }) => support * (recall ?? 0)));
  const byChance = sumOf(topics.map(({ support, predicted }) => support * predicted)) / bills;
  return {
    accuracy: Math.round(right) / bills,
    macro_precision: meanOf(topics.map(({ precision }) => precision ?? 0)),
    macro_recall: meanOf(topics.map(({ recall }) => recall ?? 0)),
    macro_f1: meanOf(topics.map(({ f1 }) => f1)),
    weighted_f1: sumOf(topics.map(({ support, f1 }) => support * f1)) / bills,
    /** Cohen's. Null when there is only one topic. */
    kappa: share(right - byChance, bills - byChance),
  };
}

export type AverageScores = ReturnType<typeof averageScores>;
export type Pair = readonly [truth: string, predicted: string | null];

/** Over the topics that the bills have or were given. */
export function scorePairs(pairs: readonly Pair[], nameOf: (code: string) => string) {
  const codes = new Set<string>();
  for (const [truth, predicted] of pairs) codes.add(truth).add(predicted ?? truth);
  const confusion = confusionMatrix([...codes].sort(compareCodes), pairs);
  const topics = topicScores(confusion, nameOf);
  return { confusion, topics, averages: averageScores(topics) };
}

export interface Ranked {
  readonly confidence: number;
  readonly right: boolean;
}

/** How far down the ranking by confidence this accuracy last holds, as a share. Ties keep the input's order. */
export function coverageAt(accuracy: number, bills: readonly Ranked[]): number {
  let right = 0;
  let covered = 0;
  for (const [index, bill] of bills.toSorted((a, b) => b.confidence - a.confidence).entries()) {
    if (bill.right) right++;
    if (right / (index + 1) >= accuracy) covered = index + 1;
  }
  return covered / bills.length;
}

/** The mean gap between confidence and accuracy over ten bands of confidence, weighted by their bills. */
export function calibrationError(bills: readonly Ranked[]): number {
  const gaps = new Float64Array(10);
  for (const { confidence, right } of bills)
    gaps[Math.min(9, Math.floor(10 * confidence))] += confidence - Number(right);
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / bills.length;
}

/** The accuracy of the surest bills, for each share of them. Ties keep the input's order. */
export function accuracyByCoverage(bills: readonly Ranked[], coverages: readonly number[]) {
  const ranked = bills.toSorted((a, b) => b.confidence - a.confidence);
  const rightAmong = new Int32Array(ranked.length + 1);
  for (const [index, { right }] of ranked.entries()) rightAmong[index + 1] = rightAmong[index] + Number(right);
  return coverages.map((coverage) => {
    const kept = Math.max(1, Math.round(coverage * ranked.length));
    return {
      coverage: kept / ranked.length,
      accuracy: rightAmong[kept] / kept,
      confidence: ranked[kept - 1].confidence,
    };
  });
}

/** At each number of votes, from all four down. */
export function agreementLevels(bills: readonly { readonly agreement: number; readonly right: boolean }[]) {
  const among = (isIn: (agreement: number) => boolean) =>
    subset(
      bills,
      ({ agreement }) => isIn(agreement),
      ({ right }) => right,
    );
  return [4, 3, 2, 1, 0].map((votes) => ({
    votes,
    exactly: among((agreement) => agreement === votes),
    at_least: among((agreement) => agreement >= votes),
  }));
}

import { share } from "../../learn/proportions.ts";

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

export function confusionMatrix(
  codes: string[],
  pairs: readonly (readonly [string, string | null])[],
): ConfusionMatrix {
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

export function topicScores({ codes, matrix, unlabelled }: ConfusionMatrix, nameOf: (code: string) => string) {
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

interface Ranked {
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

import { Counts } from "../../learn/counts.ts";
import { differenceLowerBound, paired } from "../../learn/paired-difference.ts";
import { lowerBound } from "../../learn/proportions.ts";
import { compareCodes } from "../codebooks/codebook.ts";
import type { Mark } from "../evaluation/marks.ts";

type Marked = Pick<Mark, "truth" | "right">;

/** Codes that are noise pass a bare test one time in ten. They do not also clear this lead. */
const CLEAR_LEAD = 0.05;

/** The major that most of the titles have, and its share of them. */
export function commonestMajor(marks: readonly Marked[]): { major: string; share: number } {
  const counts = Counts.from(marks.map(({ truth }) => truth.major));
  const [[major, count]] = [...counts].sort((a, b) => b[1] - a[1] || compareCodes(a[0], b[0]));
  return { major, share: count / marks.length };
}

/**
 * Whether a model clearly beats always answering the commonest major. Where that major has nearly all the titles, no
 * model can on plain accuracy. So it is enough to win with that major and the rest counting equally, where any answers
 * that are unrelated to the codes score a half at most.
 */
export function beatsGuessing(marks: readonly Marked[]): boolean {
  const { major } = commonestMajor(marks);
  const isCommonest = ({ truth }: Marked) => truth.major === major;
  const isRight = ({ right }: Marked) => right;
  if (differenceLowerBound(paired(marks.map(isRight), marks.map(isCommonest))) > CLEAR_LEAD) return true;
  const atLeast = (some: readonly Marked[]) =>
    some.length === 0 ? 0 : lowerBound(some.filter(isRight).length / some.length, some.length);
  const balanced = (atLeast(marks.filter(isCommonest)) + atLeast(marks.filter((each) => !isCommonest(each)))) / 2;
  return balanced > 0.5 + CLEAR_LEAD;
}

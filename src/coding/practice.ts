import { share } from "../learn/proportions.ts";
import { DEFAULT_ACCEPTANCE } from "../topics/acceptance.ts";
import type { Codes } from "../topics/codebooks/codebook.ts";

const PRACTICE_BAR = { major: DEFAULT_ACCEPTANCE.targetAccuracy, minor: DEFAULT_ACCEPTANCE.minorTargetAccuracy };

export interface PracticeItem {
  readonly bill_id: string;
  readonly title: string;
  readonly key: Codes;
  /** The reason, if the code was a ruling. */
  readonly note: string | null;
  readonly answer: Codes | null;
}

/** Answers are kept here and nowhere else, so they cannot reach a bill, a model or an agreement score. */
export interface PracticeSet {
  readonly id: string;
  readonly coder: string;
  readonly created_at: string;
  readonly items: readonly PracticeItem[];
}

/** `minor_right` is null where the key has no subtopic. */
export function markAnswer(key: Codes, answer: Codes) {
  const major_right = answer.major === key.major;
  return { major_right, minor_right: key.minor === null ? null : major_right && answer.minor === key.minor };
}

/** `passed` is null until every title has its answer. */
export function practiceScore({ items }: PracticeSet) {
  const marks = items.flatMap(({ key, answer }) => (answer ? [markAnswer(key, answer)] : []));
  const level = (rights: boolean[], bar: number) => {
    const right = rights.filter(Boolean).length;
    return { n: rights.length, right, share: share(right, rights.length), bar };
  };
  const major = level(
    marks.map(({ major_right }) => major_right),
    PRACTICE_BAR.major,
  );
  const minor = level(
    marks.flatMap(({ minor_right }) => minor_right ?? []),
    PRACTICE_BAR.minor,
  );
  const clears = [major, minor].every((score) => score.share === null || score.share >= score.bar);
  return { major, minor, passed: marks.length < items.length ? null : clears };
}

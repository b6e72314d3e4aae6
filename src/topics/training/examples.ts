import type { Bill } from "../bills.ts";

export interface Answer {
  /** The position of its major among the model's labels. */
  readonly label: number;
  readonly minor: string | null;
}

/** A coded bill as training sees it. Lists of examples are sorted by hash, so twins are neighbours. */
export interface Example extends Answer, Pick<Bill, "committees" | "policy_area"> {
  /** Normalised, and without any opening formula. */
  readonly title: string;
  readonly hash: number;
  readonly congress: number | null;
  /** Whether it was coded in the other built-in codebook. */
  readonly crosswalked: boolean;
  /** Whether it is no part of a random sample. */
  readonly picked: boolean;
  /** The answers that the crosswalk allows, when there are several. */
  readonly choices: readonly Answer[] | null;
}

/** A text to learn from, with how much it counts. */
export interface Lesson extends Answer, Pick<Bill, "committees" | "policy_area"> {
  readonly title: string;
  readonly importance: number;
}

/** Runs of examples that share a title. */
export function twinGroups<T extends { readonly hash: number }>(examples: readonly T[]): T[][] {
  const groups: T[][] = [];
  for (const example of examples) {
    const last = groups.at(-1);
    if (last?.[0].hash === example.hash) last.push(example);
    else groups.push([example]);
  }
  return groups;
}

/**
 * One lesson for each title and answer, with the context of its last twin that has any.
 * Twins are often coded by copying, so n of equal weight count as √n.
 */
export function mergeTwins(
  examples: readonly Example[],
  level: "major" | "minor",
  weightOf: (example: Example) => number,
): Lesson[] {
  const lessons: { -readonly [Key in keyof Lesson]: Lesson[Key] }[] = [];
  let firstOfTitle = 0;
  for (const [index, example] of examples.entries()) {
    const { title, label, minor, committees, policy_area } = example;
    if (example.hash !== examples[index - 1]?.hash) firstOfTitle = lessons.length;
    let at = firstOfTitle;
    while (at < lessons.length && (lessons[at].label !== label || (level === "minor" && lessons[at].minor !== minor))) {
      at++;
    }
    lessons[at] ??= { title, label, minor, committees, policy_area, importance: 0 };
    lessons[at].importance = Math.sqrt(lessons[at].importance ** 2 + weightOf(example) ** 2);
    if (committees || policy_area) Object.assign(lessons[at], { committees, policy_area });
  }
  return lessons;
}

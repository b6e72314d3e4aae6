import { readFeatures } from "./features/all-features.ts";
import type { Feature } from "./features/feature.ts";
import type { Examples } from "./linear.ts";
import type { Observer } from "./situation.ts";
import type { Snapshot } from "./snapshots.ts";
import type { TermScores } from "./term-scores.ts";

/** One Congress's part in a training. */
export interface Lesson {
  readonly observe: Observer;
  readonly snapshots: readonly Snapshot[];
  /** By bill. */
  readonly scores: readonly TermScores[];
  readonly outcomes: readonly boolean[];
}

export function examplesOf(lessons: readonly Lesson[], features: readonly Feature[]): Examples {
  const count = lessons.reduce((sum, { snapshots }) => sum + snapshots.length, 0);
  const width = features.length;
  const values = new Float32Array(count * width);
  const examples = { rows: { width, values }, outcomes: new Uint8Array(count), importance: new Float32Array(count) };
  let start = 0;
  for (const { observe, snapshots, scores, outcomes } of lessons) {
    observe(snapshots, (situation, at) => {
      const snapshot = snapshots[at];
      const row = start + at;
      const known = { situation, scores: scores[snapshot.bill], lacks: situation.lacks | snapshot.hidden };
      readFeatures(features, known, values.subarray(row * width, (row + 1) * width));
      examples.outcomes[row] = Number(outcomes[snapshot.bill]);
      examples.importance[row] = snapshot.importance;
    });
    start += snapshots.length;
  }
  return examples;
}

import { sumOf } from "../../learn/arrays.ts";
import { deviationOf, meanOf } from "../../learn/moments.ts";
import type { AverageScores } from "../evaluation/scores.ts";
import type { Condition, Result } from "./design.ts";
import type { Experiment } from "./experiments.ts";
import { SCORERS, type Scorer, type TOPIC_MEASURES } from "./scoring.ts";

export const MEASURES = [
  "accuracy",
  "macro_precision",
  "macro_recall",
  "macro_f1",
] as const satisfies (keyof AverageScores)[];

/** Over the draws in which a measure has a value. `sd` is the standard deviation between them. */
export type Spread = { mean: number | null; sd: number | null; draws: number };

function spreadOf(values: readonly (number | null | undefined)[]): Spread {
  const known = values.filter((value): value is number => typeof value === "number" && !Number.isNaN(value));
  return { mean: known.length > 0 ? meanOf(known) : null, sd: deviationOf(known), draws: known.length };
}

/** The results of one condition, one for each draw. */
export class Group {
  readonly condition: Condition;
  readonly results: readonly Result[];

  constructor(condition: Condition, results: readonly Result[]) {
    this.condition = condition;
    this.results = results;
  }

  spread(of: (result: Result) => number | null | undefined): Spread {
    return spreadOf(this.results.map(of));
  }

  overall(scorer: Scorer, measure: (typeof MEASURES)[number] = "accuracy"): Spread {
    return this.spread(({ scorers }) => scorers[SCORERS.indexOf(scorer)][measure]);
  }

  topic(scorer: Scorer, measure: (typeof TOPIC_MEASURES)[number], label: number): Spread {
    return this.spread(({ scorers }) => scorers[SCORERS.indexOf(scorer)][measure][label]);
  }

  /** The mean number of bills, of one topic or of all. */
  bills(set: "training" | "test", label?: number): number {
    return meanOf(this.results.map((result) => (label === undefined ? sumOf(result[set]) : result[set][label])));
  }

  /** The ensemble's accuracy less that in another condition, draw by draw. */
  gainOver(other: Group): Spread {
    const accuracies = new Map(other.results.map(({ draw, scorers }) => [draw, scorers[0].accuracy]));
    return this.spread(({ draw, scorers }) => scorers[0].accuracy - (accuracies.get(draw) ?? Number.NaN));
  }
}

export interface Findings extends Experiment {
  readonly groups: readonly Group[];
}

export function findingsOf(experiment: Experiment, results: readonly Result[]): Findings {
  // The folds of a cross-validation are repeats of one condition.
  if (experiment.name === "cross-validate") return { ...experiment, groups: [new Group({}, results)] };
  const alike = Map.groupBy(results, ({ condition }) => JSON.stringify(condition));
  return { ...experiment, groups: Array.from(alike.values(), (some) => new Group(some[0].condition, some)) };
}

/** The topics that gave fewer training titles than a stratified sample asked for. */
export function shortfalls({ name, groups, corpus }: Findings) {
  if (!["learning-curve", "duplicates", "sampling"].includes(name)) return [];
  return groups
    .filter(
      ({ condition }) =>
        condition.training !== "random" &&
        condition.test !== "random" &&
        (condition.repeats ?? "removed") === "removed",
    )
    .flatMap((group) =>
      corpus.topics.flatMap(({ code, name }, label) => {
        const [size, training_bills] = [group.condition.size as number, group.bills("training", label)];
        return training_bills < size ? { size, major: code, major_name: name, training_bills } : [];
      }),
    );
}

export function levelSpreads(group: Group, at: number) {
  return {
    coverage: group.spread(({ levels }) => levels?.[at].exactly.coverage),
    accuracy: group.spread(({ levels }) => levels?.[at].exactly.accuracy),
    cumulative_coverage: group.spread(({ levels }) => levels?.[at].at_least.coverage),
    cumulative_accuracy: group.spread(({ levels }) => levels?.[at].at_least.accuracy),
    calibrated_accuracy: group.spread(({ levels }) => levels?.[at].calibrated),
  };
}

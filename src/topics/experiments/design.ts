import type { Features } from "../../text/learn-vocabulary.ts";
import type { Corpus } from "./corpus.ts";
import type { Scores } from "./scoring.ts";

/** `paper` has the plain features of Collingwood and Wilkerson (2012). */
export const PRESETS = { hopper: "full", paper: "plain" } as const satisfies Record<string, Features>;

export interface ExperimentSettings {
  readonly preset: keyof typeof PRESETS;
  readonly seed: number;
  /** How often the bills are drawn afresh. */
  readonly draws: number;
  /** What they count depends on the experiment. */
  readonly sizes: readonly number[];
  readonly folds: number;
  /** Draws from all bills, and not from one bill for each title. */
  readonly keepRepeats: boolean;
}

/** What sets some results apart from the others, as the columns of a table. */
export type Condition = Readonly<Record<string, string | number>>;

/** One piece of work for a thread. `part` is a size, a fold or a Congress. */
export interface Task {
  readonly draw: number;
  readonly part: number;
}

export interface Result extends Scores {
  readonly condition: Condition;
  readonly draw: number;
}

/** A study: the tasks that it is made of, and how to run one. A task's results depend on nothing but the arguments. */
export interface Design {
  readonly defaults: Partial<ExperimentSettings>;
  /** The settings, beside the preset and the seed, that it has a use for. */
  readonly takes: readonly (keyof ExperimentSettings)[];
  /** Each is run once for every draw. Throws if the corpus does not suit the study. */
  parts(corpus: Corpus, settings: ExperimentSettings): readonly number[];
  run(corpus: Corpus, settings: ExperimentSettings, task: Task): Promise<Omit<Result, "draw">[]>;
}

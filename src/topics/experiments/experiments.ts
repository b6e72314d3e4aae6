import { InputError } from "../../errors/input-error.ts";
import { grouped, quoted } from "../../errors/wording.ts";
import type { Corpus } from "./corpus.ts";
import { type Design, type ExperimentSettings, PRESETS, type Result, type Task } from "./design.ts";
import { ACTIVE, CROSS_VALIDATE, FORWARD } from "./further-designs.ts";
import { EXPERIMENT_NAMES, type ExperimentName } from "./names.ts";
import { AGREEMENT, DUPLICATES, LEARNING_CURVE, SAMPLING } from "./paper-designs.ts";

const DESIGNS: Record<ExperimentName, Design> = {
  "learning-curve": LEARNING_CURVE,
  duplicates: DUPLICATES,
  sampling: SAMPLING,
  agreement: AGREEMENT,
  "cross-validate": CROSS_VALIDATE,
  forward: FORWARD,
  active: ACTIVE,
};

const DEFAULTS: ExperimentSettings = { preset: "hopper", seed: 1, draws: 1, sizes: [], folds: 5, keepRepeats: false };
const OPTIONAL = { draws: "draws", sizes: "sizes", folds: "folds", keepRepeats: "choice about repeats" } as const;
const MAX_SIZES = 12;

export interface Experiment {
  readonly name: ExperimentName;
  readonly settings: ExperimentSettings;
  readonly corpus: Corpus;
}

function checkWhole(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(
    `${what} must be a whole number from ${least} to ${grouped(most)}, not ${quoted(String(value))}.`,
  );
}

/** A setting that the experiment would ignore is refused, so that nobody reports it as used. */
export function experimentSettings(name: ExperimentName, given: Partial<ExperimentSettings>): ExperimentSettings {
  if (!EXPERIMENT_NAMES.includes(name)) {
    throw new InputError(`There is no experiment ${quoted(name)}. There are ${EXPERIMENT_NAMES.join(", ")}.`);
  }
  const { defaults, takes } = DESIGNS[name];
  const names = Object.keys(DEFAULTS) as (keyof ExperimentSettings)[];
  const stated = Object.fromEntries(names.flatMap((key) => (given[key] === undefined ? [] : [[key, given[key]]])));
  for (const [key, what] of Object.entries(OPTIONAL)) {
    if (key in stated && !takes.includes(key as keyof typeof OPTIONAL))
      throw new InputError(`The ${name} experiment takes no ${what}.`);
  }
  const settings: ExperimentSettings = { ...DEFAULTS, ...defaults, ...stated };
  if (!Object.hasOwn(PRESETS, settings.preset))
    throw new InputError(`The preset is ${Object.keys(PRESETS).join(" or ")}.`);
  checkWhole("The seed", settings.seed, 0, 2 ** 31 - 1);
  checkWhole("The number of draws", settings.draws, 1, 2000);
  checkWhole("The number of folds", settings.folds, 2, 20);
  if (takes.includes("sizes")) checkWhole("The number of sizes", settings.sizes.length, 1, MAX_SIZES);
  for (const size of settings.sizes) checkWhole("A size", size, name === "agreement" ? 20 : 1, 1_000_000);
  return { ...settings, sizes: [...new Set(settings.sizes)].sort((a, b) => a - b) };
}

export function tasksOf({ name, corpus, settings }: Experiment): Task[] {
  const parts = DESIGNS[name].parts(corpus, settings);
  return Array.from({ length: settings.draws }, (_, at) => parts.map((part) => ({ draw: at + 1, part }))).flat();
}

export async function runTask({ name, corpus, settings }: Experiment, task: Task): Promise<Result[]> {
  return (await DESIGNS[name].run(corpus, settings, task)).map((result) => ({ ...result, draw: task.draw }));
}

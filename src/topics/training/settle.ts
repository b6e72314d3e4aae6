import type { Ensemble } from "../parameters.ts";
import { Voter } from "../voter.ts";
import { type Example, mergeTwins } from "./examples.ts";
import { type FitOptions, fitEnsemble } from "./fit-ensemble.ts";

/** With fewer titles than this under a major, a judge would never choose it. */
const MIN_TITLES_A_CHOICE = 20;

/** Whether the bills whose codes are certain are enough to tell the others' choices apart. */
export function canSettleAlone(examples: readonly Example[]): boolean {
  const titles = new Map(examples.flatMap(({ choices }) => choices ?? []).map(({ label }) => [label, new Set()]));
  for (const { label, hash, choices } of examples) if (!choices) titles.get(label)?.add(hash);
  return [...titles.values()].every(({ size }) => size >= MIN_TITLES_A_CHOICE);
}

/**
 * Gives each bill whose legacy code split the likeliest of its choices. The judge is the one given, or else is
 * fitted on the bills whose codes are certain.
 */
export function settle<T extends Example>(
  examples: readonly T[],
  options: FitOptions & { readonly labels: readonly string[]; readonly judge?: Ensemble },
): readonly T[] {
  const contested = new Set(examples.flatMap(({ choices }) => choices ?? []).map(({ label }) => label));
  if (contested.size === 0) return examples;
  const certain = examples.filter(({ label, choices }) => !choices && contested.has(label));
  const judge =
    options.judge ??
    fitEnsemble(
      mergeTwins(certain, "major", () => 1),
      { ...options, withContext: false, base: undefined },
    );
  const voter = new Voter({ ensemble: judge, subtopics: judge.labels.map(() => null) });
  return examples.map((example) => {
    if (!example.choices || !voter.vote(example.title)) return example;
    const scores = example.choices.map(
      ({ label }) => voter.blend[judge.labels.indexOf(options.labels[label])] ?? Number.NEGATIVE_INFINITY,
    );
    return { ...example, ...example.choices[scores.indexOf(Math.max(...scores))] };
  });
}

import type { Ablation } from "../../network/passage/evaluation/ablations.ts";
import type { Baseline } from "../../network/passage/evaluation/baselines.ts";
import type { AblationScores, PassageEvaluation, ScoredBills } from "../../network/passage/evaluation/evaluate.ts";
import { type PassageScores, SCORE_NAMES, type ScoreName } from "../../network/passage/evaluation/scores.ts";
import type { PassageTraining } from "../../network/passage/parameters.ts";
import { congressesInWords, count, counted, decimal, NONE, signed } from "../format.ts";

/** For the terminal and the report alike. */
export interface TextTable {
  readonly caption: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export const SCORE_LABELS: Record<ScoreName, string> = {
  auc: "AUC",
  average_precision: "Average precision",
  brier: "Brier",
};

const BASELINE_LABELS: Record<Baseline, string> = {
  majority_and_count: "Majority party and cosponsor count",
  base_rate: "The past rate for every bill",
  always_fails: 'Always "fails"',
};

const ABLATION_LABELS: Record<Ablation, string> = {
  without_referrals_and_rosters: "Referrals and rosters",
  without_topics: "Topics",
  without_network: "Places in the network",
  without_cosponsors: "Cosponsors and network",
};

export const scoreText = (name: ScoreName, value: number) =>
  Number.isNaN(value) ? NONE : decimal(value, name === "brier" ? 4 : 3);

const cellsOf = (scores: PassageScores) => SCORE_NAMES.map((name) => scoreText(name, scores[name]));

export function trainingInWords({ congresses, bills, passed }: PassageTraining): string {
  return `Trained on ${congressesInWords(congresses)}: ${counted(bills, "H.R. bill")}, of which ${count(passed)} passed the House.`;
}

export function scopeInWords({ congress, day, training }: PassageEvaluation): string {
  const when = day === 0 ? "on their day of introduction" : `${counted(day, "day")} after introduction`;
  return `H.R. bills of Congress ${congress} that were pending ${when}. ${trainingInWords(training)}`;
}

export function scoreTables(evaluation: PassageEvaluation): TextTable[] {
  const table = (name: string, scored: ScoredBills) => ({
    caption: `${name}: ${count(scored.passed)} of ${count(scored.bills)} passed, and Hopper expected ${count(Math.round(scored.expected))}`,
    columns: ["Forecast", ...Object.values(SCORE_LABELS)],
    rows: [
      ["Hopper", ...cellsOf(scored)],
      ...Object.entries(BASELINE_LABELS).map(([key, label]) => [label, ...cellsOf(scored[key as Baseline])]),
    ],
  });
  return [table("All bills", evaluation), table("Without commemorative bills", evaluation.without_commemorative)];
}

export function ablationsOf(evaluation: PassageEvaluation): (AblationScores & { label: string })[] {
  return Object.entries(ABLATION_LABELS).flatMap(([key, label]) => {
    const scores = evaluation[key as Ablation];
    return scores ? [{ ...scores, label }] : [];
  });
}

export function ablationTable(evaluation: PassageEvaluation): TextTable {
  const method = evaluation.ablation_method === "retrained" ? "trained again without it" : "the same, with it withheld";
  return {
    caption: `Scores without each kind of record, where the model is ${method}`,
    columns: ["Without", ...Object.values(SCORE_LABELS), "AUC that it adds", "95% interval", "Clear gain"],
    rows: ablationsOf(evaluation).map((scores) => {
      const { low, high } = scores.gain_intervals.auc;
      return [
        scores.label,
        ...cellsOf(scores),
        signed(scores.gain.auc),
        `${signed(low)} to ${signed(high)}`,
        low > 0 ? "yes" : "no",
      ];
    }),
  };
}

export function lawInWords({ law }: PassageEvaluation): string | null {
  if (!law) return null;
  const [auc, precision, brier] = cellsOf(law);
  const counts = `${count(law.laws)} of these bills became law, and Hopper expected ${count(Math.round(law.expected))}`;
  return `${counts}. That forecast has an AUC of ${auc}, an average precision of ${precision} and a Brier score of ${brier}.`;
}

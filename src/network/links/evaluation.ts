import type { ReliabilityBand } from "../../learn/reliability.ts";
import type { LinkModel } from "./link-model.ts";
import { keyOf, LINK_METHODS } from "./methods.ts";
import type { NamedWeight } from "./walk/weight-names.ts";

/** The bounds of a 95% bootstrap interval. */
export type Interval = readonly [low: number, high: number];

export interface PairScores {
  auc: number;
  auc_interval: Interval;
  precision_at_20: number;
  precision_at_20_interval: Interval;
}

export interface SignerScores {
  recall_at_20: number;
  recall_at_20_interval: Interval;
}

export interface Calibration {
  cases: number;
  /** The mean probability, and the share that came true. */
  stated: number;
  observed: number;
  brier: number;
  bands: ReliabilityBand[];
}

export interface LinkScores {
  congress: number;
  as_of: string;
  /** The method whose scores stand at the top level. */
  method: string;
  /** The members who went on to sign for a new sponsor, and all members' candidate pairs and new edges. */
  members: number;
  candidate_pairs: number;
  new_edges: number;
  /** The recent bills that gained a signer. */
  bills: number;
  pairs: Record<string, PairScores>;
  signers: Record<"combined" | "past_cosponsors", SignerScores> | null;
  /** The walk with topics less the walk without, member by member. */
  topic_gain: PairScores;
  calibration: { pairs: Calibration | null; signers: Calibration | null };
}

type MethodKey =
  | "supervised_walk"
  | "supervised_walk_without_topics"
  | "pagerank"
  | "adamic_adar"
  | "popularity"
  | "triad_random"
  | "triad_degree";

/** The top level has the default method's scores, and each method has its own under its name. */
export interface LinkEvaluation
  extends Omit<LinkScores, "pairs" | "signers">,
    PairScores,
    Record<MethodKey, PairScores> {
  /** Null when no recent bill gained a signer, and for successful bills only. */
  recall_at_20: number | null;
  recall_at_20_interval: Interval | null;
  combined?: PairScores & Partial<SignerScores>;
  past_cosponsors?: SignerScores;
  /** These need parties. */
  triad_random_party?: PairScores;
  triad_degree_party?: PairScores;
  successful_only: boolean;
  training: LinkModel["training"];
  walk_weights: NamedWeight[];
  cautions: string[];
}

export function evaluationOf(
  { pairs, signers, ...scores }: LinkScores,
  context: Pick<LinkEvaluation, "successful_only" | "training" | "walk_weights" | "cautions">,
): LinkEvaluation {
  return {
    ...pairs[keyOf(scores.method)],
    ...(signers?.combined ?? { recall_at_20: null, recall_at_20_interval: null }),
    ...(pairs as Record<MethodKey, PairScores>),
    ...(signers && { combined: { ...pairs.combined, ...signers.combined }, past_cosponsors: signers.past_cosponsors }),
    ...scores,
    ...context,
  };
}

/** Each method that was scored on pairs, by its name on the command line. */
export function pairScoresIn(evaluation: LinkEvaluation): [method: string, scores: PairScores][] {
  const [combined, walk, ...baselines] = LINK_METHODS;
  return [combined, walk, `${walk}-without-topics`, ...baselines].flatMap((method) => {
    const scores = evaluation[keyOf(method) as MethodKey];
    return scores ? [[method, scores]] : [];
  });
}

import type { Warn } from "../../errors/warnings.ts";
import type { Codebook } from "../codebooks/codebook.ts";
import type { Ensemble, ModelParameters } from "../parameters.ts";
import { TopicModel } from "../topic-model.ts";
import { train } from "../training/train.ts";
import type { HumanCode, Retraining } from "./outcome.ts";
import { setAside, shortfallOf } from "./set-aside.ts";
import { verdictOn } from "./verdict.ts";

export interface RetrainingOptions {
  readonly codebook: Codebook;
  /** Null when no model fits the codebook yet. */
  readonly live: TopicModel | null;
  /** The model to adapt from. Null when the codebook is the team's own. */
  readonly base: ModelParameters | null;
  readonly spareJudge: () => Promise<Ensemble>;
  readonly warn: Warn;
  /** Called with the share done between the long steps. It may throw, to cancel. */
  readonly onProgress: (done: number) => void;
}

/** Trains a candidate on people's codes, and says whether it should replace the live model. */
export async function retrain(codes: readonly HumanCode[], options: RetrainingOptions): Promise<Retraining> {
  const { codebook, live, base, spareJudge, warn, onProgress } = options;
  onProgress(0);
  const models = [live?.parameters, base].flatMap((model) => model ?? []);
  const split = setAside(codes, { codebook, models, warn });
  const shortfall = shortfallOf(split);
  if (shortfall) return { outcome: "insufficient_evidence", reason: shortfall };
  if (new Set(split.training.map(({ codes }) => codes.major)).size < 2) {
    return { outcome: "insufficient_evidence", reason: "Training needs bills of at least two topics." };
  }
  onProgress(0.05);
  const { parameters, report } = await train(
    split.training.map(({ bill }) => bill),
    { codebook, base: base ?? undefined, spareJudge, warn, onProgress: (done) => onProgress(0.05 + 0.9 * done) },
  );
  onProgress(0.95);
  const verdict = verdictOn(new TopicModel(parameters), live, split);
  onProgress(1);
  return { ...verdict, candidate: parameters, method: base ? "adapted" : "afresh", bills: report.bills };
}

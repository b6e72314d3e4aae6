import type { Warn } from "../../errors/warnings.ts";
import type { Codebook } from "../codebooks/codebook.ts";
import type { Ensemble, ModelParameters } from "../parameters.ts";
import { TopicModel } from "../topic-model.ts";
import { train } from "../training/train.ts";
import { obstacleIn } from "./obstacle.ts";
import type { HumanCode, Retraining } from "./outcome.ts";
import { outgrows } from "./outgrows.ts";
import { setAside } from "./set-aside.ts";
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
  const obstacle = obstacleIn(split);
  if (obstacle) return { outcome: "insufficient_evidence", reason: obstacle };
  onProgress(0.05);

  const start = base && !outgrows(split.training, base) ? base : undefined;
  // With the codes as read, so that training does not warn of the same rows again.
  const bills = split.training.map(({ bill, codes: read }) => ({ ...bill, ...read }));
  const { parameters, report } = await train(bills, {
    // Stating the base's own codebook would teach it the codebook's words a second time.
    codebook: start && isSame(codebook, start.codebook) ? undefined : codebook,
    base: start,
    scopeOf: base ?? undefined,
    spareJudge,
    warn,
    onProgress: (done) => onProgress(0.05 + 0.9 * done),
  });
  onProgress(0.95);

  const candidate = new TopicModel({ ...parameters, acceptance: (models[0] ?? parameters).acceptance });
  const { warning } = candidate.acceptance();
  if (warning) warn(warning);
  const verdict = verdictOn(candidate, live, split);
  onProgress(1);
  return { ...verdict, candidate: candidate.parameters, method: start ? "adapted" : "afresh", bills: report.bills };
}

const isSame = (a: Codebook, b: Codebook) => a.name !== null && JSON.stringify(a) === JSON.stringify(b);

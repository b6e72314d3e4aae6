/** Maps a score to a probability by a logistic curve. */
export interface Sigmoid {
  readonly slope: number;
  readonly intercept: number;
}

/** At one score, how many trials there were and how many succeeded. */
export interface Outcome {
  readonly score: number;
  readonly trials: number;
  readonly successes: number;
}

/** A weak pull toward the flat curve at one half keeps the fit finite on few or one-sided outcomes. */
const PENALTY = 0.1;
const MAX_STEPS = 100;

export function probabilityAt({ slope, intercept }: Sigmoid, score: number): number {
  return 1 / (1 + Math.exp(-(slope * score + intercept)));
}

/** Penalised maximum likelihood by Newton's method. Platt, "Probabilistic outputs for support vector machines" (1999). */
export function fitSigmoid(outcomes: readonly Outcome[]): Sigmoid {
  const curve = { slope: 0, intercept: 0 };
  for (let step = 0; step < MAX_STEPS; step++) {
    let bySlope = PENALTY * curve.slope;
    let byIntercept = PENALTY * curve.intercept;
    let slopeCurvature = PENALTY;
    let interceptCurvature = PENALTY;
    let cross = 0;
    for (const { score, trials, successes } of outcomes) {
      const probability = probabilityAt(curve, score);
      const excess = trials * probability - successes;
      const variance = trials * probability * (1 - probability);
      bySlope += excess * score;
      byIntercept += excess;
      slopeCurvature += variance * score * score;
      interceptCurvature += variance;
      cross += variance * score;
    }
    const determinant = slopeCurvature * interceptCurvature - cross * cross;
    const slopeStep = (interceptCurvature * bySlope - cross * byIntercept) / determinant;
    const interceptStep = (slopeCurvature * byIntercept - cross * bySlope) / determinant;
    const size = Math.hypot(slopeStep, interceptStep);
    curve.slope -= slopeStep / Math.max(1, size);
    curve.intercept -= interceptStep / Math.max(1, size);
    if (size < 1e-9) break;
  }
  return curve;
}

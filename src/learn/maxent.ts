import { softmax } from "./arrays.ts";
import { descendDual, type SolverOptions, type Visit } from "./dual-descent.ts";
import type { Fit, LabelledRows } from "./linear-model.ts";

/**
 * Maximum entropy, that is multinomial logistic regression, with the loss −log softmax(scores)[label].
 * Shalev-Shwartz and Zhang, "Stochastic dual coordinate ascent methods for regularized loss minimization" (2013).
 */
export function fitMaxent(data: LabelledRows, options: SolverOptions): Fit {
  return descendDual(data, options, dampedStep);
}

/** Turns scores into the gradient of the loss in them, in place. */
export function logLossGradient(scores: Float64Array, label: number): void {
  softmax(scores);
  scores[label] -= 1;
}

/** Moves the duals toward −cost · gradient, as far as the curvature halfway there allows. */
function dampedStep({ label: truth, cost, squaredNorm, scores: gradient, duals, changes }: Visit): void {
  logLossGradient(gradient, truth);
  let length = 0;
  let mean = 0;
  let meanSquare = 0;
  for (let label = 0; label < gradient.length; label++) {
    const direction = -cost * gradient[label] - duals[label];
    const halfwayProbability = (label === truth ? 1 : 0) + (gradient[label] - duals[label] / cost) / 2;
    changes[label] = direction;
    length += direction * direction;
    mean += halfwayProbability * direction;
    meanSquare += halfwayProbability * direction * direction;
  }
  if (length === 0) return;
  const curvature = Math.max(0, meanSquare - mean * mean) / length;
  const stride = 1 / (1 + cost * squaredNorm * curvature);
  for (let label = 0; label < changes.length; label++) changes[label] *= stride;
}

import { descendDual, type SolverOptions, type Visit } from "./dual-descent.ts";
import type { Fit, LabelledRows } from "./linear-model.ts";

/**
 * One-against-the-rest linear SVMs with the loss max(0, 1 − sign · score)², all classes in one sweep.
 * Hsieh, Chang, Lin, Keerthi and Sundararajan, "A dual coordinate descent method for large-scale linear SVM" (2008).
 */
export function fitSvm(data: LabelledRows, options: SolverOptions): Fit {
  return descendDual(data, options, exactStep);
}

/** The derivative of the loss in the score. `sign` is 1 for the row's own class and −1 for the others. */
export function squaredHingeSlope(score: number, sign: number): number {
  const shortfall = 1 - sign * score;
  return shortfall > 0 ? -2 * sign * shortfall : 0;
}

function exactStep({ label: truth, cost, squaredNorm, scores, duals, changes }: Visit): void {
  const reach = cost / (1 + 2 * cost * squaredNorm);
  for (let label = 0; label < scores.length; label++) {
    const scoreWithoutRow = scores[label] - squaredNorm * duals[label];
    changes[label] = -reach * squaredHingeSlope(scoreWithoutRow, label === truth ? 1 : -1) - duals[label];
  }
}

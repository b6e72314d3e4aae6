import { type Matrix, mapped } from "../../../learn/dense.ts";
import { inverse } from "../../../learn/dense-inverse.ts";

/** The chance, at each step, of going back to the start. */
export const RESTART = 0.3;

/**
 * Personalised PageRank from every start at once: row `s` is the share of its time that a walk from `s` spends at each
 * member. `steps` has the chance of each move. A walk that reaches someone with no move ends there.
 */
export function visitsOf(steps: Matrix): Matrix {
  return inverse(mapped(steps, (chance, from, to) => (Number(from === to) - (1 - RESTART) * chance) / RESTART));
}

/** Keeps the log finite for someone whom the walk cannot reach. */
export const UNREACHED = 1e-9;

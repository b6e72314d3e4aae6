import { addTo, dot } from "./dense.ts";

/** Returns the value at `point`, and writes the gradient there into `gradient`, which comes zeroed. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface Minimum {
  readonly point: Float64Array;
  readonly value: number;
  readonly iterations: number;
  /** False when it ran out of iterations. */
  readonly converged: boolean;
}

/** It stops when a step gains less than `tolerance` of the value. */
const DEFAULTS = { maxIterations: 200, tolerance: 1e-8, memory: 10 };
const SUFFICIENT_DECREASE = 1e-4;
const MAX_HALVINGS = 30;

interface Correction {
  readonly step: Float64Array;
  readonly change: Float64Array;
  readonly curvature: number;
}

/** Limited-memory BFGS with a backtracking line search. Nocedal and Wright, "Numerical Optimization", chapter 7. */
export function minimise(objective: Objective, start: Float64Array, options: Partial<typeof DEFAULTS> = {}): Minimum {
  const { maxIterations, tolerance, memory } = { ...DEFAULTS, ...options };
  const at = (point: Float64Array) => {
    const gradient = new Float64Array(point.length);
    return { point, gradient, value: objective(point, gradient) };
  };
  const corrections: Correction[] = [];
  let here = at(start.slice());
  for (let iterations = 1; iterations <= maxIterations; iterations++) {
    const { point, gradient, value } = here;
    const direction = descentDirection(gradient, corrections);
    const slope = dot(gradient, direction);
    let next: typeof here | undefined;
    for (let stride = 1, halvings = 0; !next && slope < 0 && halvings < MAX_HALVINGS; stride /= 2, halvings++) {
      const trial = at(point.map((coordinate, index) => coordinate + stride * direction[index]));
      if (trial.value <= value + SUFFICIENT_DECREASE * stride * slope) next = trial;
    }
    if (!next) return { point, value, iterations, converged: true };
    here = next;
    if (value - here.value <= tolerance * Math.abs(value)) {
      return { point: here.point, value: here.value, iterations, converged: true };
    }
    const step = here.point.map((coordinate, index) => coordinate - point[index]);
    const change = here.gradient.map((slopeThere, index) => slopeThere - gradient[index]);
    const curvature = dot(step, change);
    if (curvature > 0 && corrections.push({ step, change, curvature }) > memory) corrections.shift();
  }
  return { point: here.point, value: here.value, iterations: maxIterations, converged: false };
}

function descentDirection(gradient: Float64Array, corrections: readonly Correction[]): Float64Array {
  const direction = gradient.map((slope) => -slope);
  const shares = new Float64Array(corrections.length);
  for (let index = corrections.length - 1; index >= 0; index--) {
    const { step, change, curvature } = corrections[index];
    shares[index] = dot(step, direction) / curvature;
    addTo(direction, change, -shares[index]);
  }
  const last = corrections.at(-1);
  const scale = last ? last.curvature / dot(last.change, last.change) : 1 / (Math.sqrt(dot(gradient, gradient)) || 1);
  for (let index = 0; index < direction.length; index++) direction[index] *= scale;
  for (const [index, { step, change, curvature }] of corrections.entries()) {
    addTo(direction, step, shares[index] - dot(change, direction) / curvature);
  }
  return direction;
}

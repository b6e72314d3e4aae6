const TOLERANCE = 1e-13;
/** Reached only when two leading eigenvalues all but tie, and then any blend of their vectors is as good an answer. */
const MAX_STEPS = 5000;

/** Applies `step` until the values stop moving. */
export function fixedPoint(
  start: Float64Array,
  step: (values: Float64Array) => Float64Array,
  tolerance = TOLERANCE,
): Float64Array {
  let values = start;
  for (let steps = 0, moved = 1; moved > tolerance && steps < MAX_STEPS; steps++) {
    const next = step(values);
    moved = next.reduce((sum, value, at) => sum + Math.abs(value - values[at]), 0);
    values = next;
  }
  return values;
}

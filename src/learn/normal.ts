/** Below this the series keeps its digits, and above it the continued fraction has converged. */
const SERIES_LIMIT = 2.5;
const TERMS = 100;

/** The chance that a standard normal value exceeds `z`, to about 12 significant digits down to 1e-300. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  if (z < SERIES_LIMIT) {
    let sum = 0;
    for (let n = 0, term = z; n < TERMS; n++, term *= (z * z) / (2 * n + 1)) sum += term;
    return 0.5 - density * sum;
  }
  // Laplace's continued fraction for the ratio of the density to the tail.
  let ratio = z;
  for (let n = TERMS; n > 0; n--) ratio = z + n / ratio;
  return density / ratio;
}

type NumberArray = Uint8Array | Int32Array | Float32Array | Float64Array;

/** The array itself if it holds `length` items, else a longer copy. */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

export function argMax(scores: Float64Array): number {
  return rivalOf(scores, -1);
}

/** The position of the highest score but that at `position`, or -1 if there is no other. */
export function rivalOf(scores: Float64Array, position: number): number {
  let rival = -1;
  let highest = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < scores.length; index++) {
    if (scores[index] > highest && index !== position) {
      highest = scores[index];
      rival = index;
    }
  }
  return rival;
}

/** How far a score stands above the best of the others. Infinite when there are none. */
export function marginOf(scores: Float64Array, position: number): number {
  return scores.length < 2 ? Number.POSITIVE_INFINITY : scores[position] - scores[rivalOf(scores, position)];
}

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array): void {
  const highest = scores[argMax(scores)];
  let total = 0;
  for (let index = 0; index < scores.length; index++) {
    scores[index] = Math.exp(scores[index] - highest);
    total += scores[index];
  }
  for (let index = 0; index < scores.length; index++) scores[index] /= total;
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

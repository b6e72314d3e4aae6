import { WEIGHT_STEP } from "../../learn/linear-model.ts";

/** Most weights are zero. A bit for each says whether it is stored, as a whole number of steps. */
export interface PackedWeights {
  length: number;
  present: Uint8Array;
  steps: Int16Array;
}

export function packWeights(weights: Float32Array): PackedWeights {
  const present = new Uint8Array(Math.ceil(weights.length / 8));
  const steps = new Int16Array(weights.length);
  let count = 0;
  for (let index = 0; index < weights.length; index++) {
    if (weights[index] === 0) continue;
    present[index >> 3] |= 1 << (index & 7);
    steps[count++] = weights[index] / WEIGHT_STEP;
  }
  return { length: weights.length, present, steps: steps.subarray(0, count) };
}

/** In shared memory, so that a thread is given the weights without a copy. */
export function unpackWeights({ length, present, steps }: PackedWeights): Float32Array {
  const weights = new Float32Array(new SharedArrayBuffer(length * Float32Array.BYTES_PER_ELEMENT));
  let next = 0;
  for (let byte = 0; byte < present.length; byte++) {
    for (let bits = present[byte]; bits !== 0; bits &= bits - 1) {
      const lowestBit = 31 - Math.clz32(bits & -bits);
      weights[8 * byte + lowestBit] = steps[next++] * WEIGHT_STEP;
    }
  }
  return weights;
}

import { normalTail } from "./normal.ts";
import { forEachTie } from "./ranking.ts";

export interface MannWhitney {
  /** The pairs in which the first sample's value is the greater, with a tie as half. SciPy's statistic. */
  readonly u: number;
  /** The lesser of the two samples' U, which is the one that most papers print. */
  readonly smallerU: number;
  /** For the hypothesis that the first sample's values tend to be greater. */
  readonly pGreater: number;
  readonly pLess: number;
  /** In the direction that was observed. */
  readonly pOneSided: number;
  readonly pTwoSided: number;
}

/**
 * The normal approximation with corrections for ties and continuity, as SciPy's `method="asymptotic"`. Every p is 1
 * when a sample is empty or all values are equal.
 */
export function mannWhitney(first: ArrayLike<number>, second: ArrayLike<number>): MannWhitney {
  const size = first.length + second.length;
  const pairs = first.length * second.length;
  const values = new Float64Array(size);
  values.set(first);
  values.set(second, first.length);
  let [u, above, ties] = [0, 0, 0];
  forEachTie(values, new Uint8Array(size).fill(1, 0, first.length), (ofFirst, ofSecond) => {
    u += ofSecond * (above + ofFirst / 2);
    above += ofFirst;
    ties += (ofFirst + ofSecond) ** 3 - (ofFirst + ofSecond);
  });
  const deviation = Math.sqrt((pairs / 12) * (size + 1 - ties / (size * (size - 1))));
  const pOf = (wins: number) => (deviation > 0 ? normalTail((wins - pairs / 2 - 0.5) / deviation) : 1);
  const [pGreater, pLess] = [pOf(u), pOf(pairs - u)];
  const pOneSided = Math.min(pGreater, pLess);
  return { u, smallerU: Math.min(u, pairs - u), pGreater, pLess, pOneSided, pTwoSided: Math.min(1, 2 * pOneSided) };
}

import { totalOf } from "../../learn/dense.ts";
import { fixedPoint } from "./fixed-point.ts";
import { gathered, type Neighbours } from "./neighbours.ts";

const DAMPING = 0.85;

const even = (size: number) => new Float64Array(size).fill(1 / size);

/** Unweighted. A member who signs nothing passes their rank to everyone alike. */
export function pageRank(outward: Neighbours, inward: Neighbours): Float64Array {
  return fixedPoint(even(outward.length), (ranks) => {
    const sent = ranks.map((rank, member) => (DAMPING * rank) / (outward[member].length || 1));
    const received = gathered(inward, sent);
    const spread = (1 - totalOf(received)) / ranks.length;
    return received.map((rank) => rank + spread);
  });
}

/** Kleinberg's scores, unweighted. Each sums to 1, or to 0 when there is no edge. */
export function hits(outward: Neighbours, inward: Neighbours): { hubs: Float64Array; authorities: Float64Array } {
  const hubs = fixedPoint(even(outward.length), (scores) => asShares(gathered(outward, gathered(inward, scores))));
  return { hubs, authorities: asShares(gathered(inward, hubs)) };
}

function asShares(values: Float64Array): Float64Array {
  const total = totalOf(values) || 1;
  return values.map((value) => value / total);
}

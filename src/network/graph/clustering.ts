import type { Neighbours } from "./neighbours.ts";

/** For each member of an undirected graph, the share of pairs of their neighbours who are neighbours too. */
export function clustering(neighbours: Neighbours): Float64Array {
  const isNear = new Uint8Array(neighbours.length);
  return Float64Array.from(neighbours, (near) => {
    isNear.fill(0);
    for (const other of near) isNear[other] = 1;
    let closed = 0;
    for (const other of near) {
      const theirs = neighbours[other];
      for (let at = 0; at < theirs.length && theirs[at] < other; at++) closed += isNear[theirs[at]];
    }
    return closed && (2 * closed) / (near.length * (near.length - 1));
  });
}

import type { Edge } from "./graph.ts";
import type { Neighbours } from "./neighbours.ts";

/**
 * Of an undirected, unweighted graph, by Brandes's method (2001). Betweenness is a share of the pairs of other members.
 */
export function pathCentralities(neighbours: Neighbours): { betweenness: Float64Array; closeness: Float64Array } {
  const size = neighbours.length;
  const [betweenness, closeness, paths, owed] = Array.from({ length: 4 }, () => new Float64Array(size));
  const [distances, queue] = [new Int32Array(size), new Int32Array(size)];
  for (let source = 0; source < size; source++) {
    distances.fill(-1);
    paths.fill(0);
    owed.fill(0);
    [distances[source], paths[source], queue[0]] = [0, 1, source];
    let reached = 1;
    for (let head = 0; head < reached; head++) {
      const member = queue[head];
      const [near, further] = [neighbours[member], distances[member] + 1];
      for (let at = 0; at < near.length; at++) {
        const other = near[at];
        if (distances[other] < 0) {
          distances[other] = further;
          queue[reached++] = other;
        }
        if (distances[other] === further) paths[other] += paths[member];
      }
    }
    let total = 0;
    for (let tail = reached - 1; tail > 0; tail--) {
      const member = queue[tail];
      const [near, nearer] = [neighbours[member], distances[member] - 1];
      const share = (1 + owed[member]) / paths[member];
      for (let at = 0; nearer > 0 && at < near.length; at++) {
        if (distances[near[at]] === nearer) owed[near[at]] += paths[near[at]] * share;
      }
      betweenness[member] += owed[member];
      total += distances[member];
    }
    closeness[source] = nearness(reached - 1, total, size);
  }
  return { betweenness: betweenness.map((sum) => sum && sum / ((size - 1) * (size - 2))), closeness };
}

/**
 * Fowler's measure (2006): one over the mean length of the shortest paths from the other members to this one, where an
 * edge is as long as one over its weight. The paths are found by Floyd and Warshall's method, as the graph is dense.
 */
export function connectedness(size: number, edges: readonly Edge[]): Float64Array {
  const distancesTo = Array.from({ length: size }, () => new Float64Array(size).fill(Number.POSITIVE_INFINITY));
  for (const { cosponsor, sponsor, weight } of edges) distancesTo[sponsor][cosponsor] = 1 / weight;
  for (const [via, toVia] of distancesTo.entries()) {
    for (const toMember of distancesTo) shorten(toMember, toVia, toMember[via]);
  }
  return Float64Array.from(distancesTo, (distances, member) => {
    const found = distances.filter((distance, other) => other !== member && Number.isFinite(distance));
    const total = found.reduce((sum, distance) => sum + distance, 0);
    return nearness(found.length, total, size);
  });
}

function shorten(toMember: Float64Array, toVia: Float64Array, lastLeg: number): void {
  for (let from = 0; from < toMember.length; from++) {
    const distance = toVia[from] + lastLeg;
    if (distance < toMember[from]) toMember[from] = distance;
  }
}

/** One over the mean distance, scaled by the share of the others who have a path, as Wasserman and Faust do. */
function nearness(reached: number, totalDistance: number, size: number): number {
  return reached && (reached / totalDistance) * (reached / (size - 1));
}

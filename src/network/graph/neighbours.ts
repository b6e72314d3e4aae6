import type { Edge } from "./graph.ts";

/** For each member, the positions of some others, in rising order. */
export type Neighbours = readonly Int32Array[];

/** Whose bills each member signed, who signed theirs, and either. */
export function neighboursOf(
  size: number,
  edges: readonly Edge[],
): Record<"outward" | "inward" | "either", Neighbours> {
  const linked = new Uint8Array(size * size);
  for (const { cosponsor, sponsor } of edges) linked[cosponsor * size + sponsor] = 1;
  const everyone = Int32Array.from({ length: size }, (_, member) => member);
  const lists = (isNeighbour: (member: number, other: number) => number) =>
    Array.from(everyone, (member) => everyone.filter((other) => isNeighbour(member, other)));
  return {
    outward: lists((member, other) => linked[member * size + other]),
    inward: lists((member, other) => linked[other * size + member]),
    either: lists((member, other) => linked[member * size + other] | linked[other * size + member]),
  };
}

/** For each member, the sum of their neighbours' values. */
export function gathered(neighbours: Neighbours, values: Float64Array): Float64Array {
  const sums = new Float64Array(neighbours.length);
  for (let member = 0; member < sums.length; member++) {
    const others = neighbours[member];
    let sum = 0;
    for (let at = 0; at < others.length; at++) sum += values[others[at]];
    sums[member] = sum;
  }
  return sums;
}

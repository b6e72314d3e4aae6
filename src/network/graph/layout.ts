import { sumOf } from "../../learn/arrays.ts";
import { addTo, dot } from "../../learn/dense.ts";
import { seededRandom } from "../../learn/random.ts";
import { fixedPoint } from "./fixed-point.ts";
import type { Graph } from "./graph.ts";

/** Finer than a screen can show. */
const TOLERANCE = 1e-3;

/** Each coordinate is from -1 to 1. */
export interface MemberPlace {
  readonly legislator_id: string;
  readonly x: number;
  readonly y: number;
}

/**
 * Puts members near each other when they have ties to the same people: the axes are the first two principal components
 * of their ties. The first usually parts the parties, and is turned to have Democrats on the left. Isolates are at 0, 0.
 */
export function layoutOf(graph: Graph, seed = 1): MemberPlace[] {
  const profiles = profilesOf(graph);
  const random = seededRandom(seed);
  const [xs, ys] = [0, 1].map(() => {
    const start = Float64Array.from(profiles, () => random() - 0.5);
    const axis = fixedPoint(start, (guess) => powerStep(profiles, guess), TOLERANCE);
    const scores = profiles.map((profile) => dot(profile, axis));
    for (const [member, profile] of profiles.entries()) addTo(profile, axis, -scores[member]);
    const furthest = Math.max(...scores.map(Math.abs)) || 1;
    return scores.map((score) => score / furthest);
  });
  const turn = sumOf(xs.filter((_, member) => graph.members[member].party === "D")) > 0 ? -1 : 1;
  return graph.members.map(({ legislator_id }, member) => ({ legislator_id, x: turn * xs[member], y: ys[member] }));
}

/** Each member's ties to every other. Unit length keeps a busy member from standing apart for that alone. */
function profilesOf({ members, edges }: Graph): Float64Array[] {
  const profiles = members.map(() => new Float64Array(members.length));
  for (const { cosponsor, sponsor, weight } of edges) {
    profiles[cosponsor][sponsor] += Math.sqrt(weight);
    profiles[sponsor][cosponsor] += Math.sqrt(weight);
  }
  const tied = profiles.filter((profile) => profile.some(Boolean)).map(normalise);
  const mean = new Float64Array(members.length);
  for (const profile of tied) addTo(mean, profile, 1 / tied.length);
  for (const profile of tied) addTo(profile, mean, -1);
  return profiles;
}

function powerStep(profiles: readonly Float64Array[], axis: Float64Array): Float64Array {
  const next = new Float64Array(axis.length);
  for (const profile of profiles) addTo(next, profile, dot(profile, axis));
  return normalise(next);
}

function normalise(vector: Float64Array): Float64Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
}

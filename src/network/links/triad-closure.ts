import { InputError } from "../../errors/input-error.ts";
import { dot, type Matrix, mapped, rowOf, totalOf, zeros } from "../../learn/dense.ts";
import { mannWhitney } from "../../learn/mann-whitney.ts";
import { meanOf } from "../../learn/moments.ts";
import { type Random, seededRandom } from "../../learn/random.ts";
import type { Graph } from "../graph/graph.ts";
import { TRIADS } from "./baselines.ts";
import { keyOf } from "./methods.ts";
import { Trait } from "./traits.ts";

export interface Closure {
  /** The share of the edges drawn, one for each member who has a move, that are in the network already. */
  accuracy: number;
  /** Its mean over all possible draws. */
  expected_accuracy: number;
}

export interface TriadClosure {
  congresses: { congress: number; members: number; edges: number; methods: Record<string, Closure> }[];
  /** Means over the Congresses. The p-value is of a one-sided Mann-Whitney test against `random_destination`. */
  methods: Record<string, Closure & { p_value: number | null }>;
  caution: string;
}

const BASELINE = "random_destination";

/** Table 4 of Perozo, Garcia and Banerjee, "Co-authorship networks in Congress" (2016). */
export function closeTriads(graphs: readonly Graph[], seed: number): TriadClosure {
  const random = seededRandom(seed);
  const congresses = graphs.map((graph) => {
    const { number, members } = graph;
    if (graph.edges.length === 0) throw new InputError(`Congress ${number} has no signatures, and so no triads.`);
    if (members.every(({ party }) => party === null)) {
      throw new InputError(`Congress ${number} has no roster with parties, which two of the four methods need.`);
    }
    const edges = zeros(members.length);
    for (const { cosponsor, sponsor } of graph.edges) rowOf(edges, cosponsor)[sponsor] = 1;
    // As in the paper, members of no known party are a party of their own.
    const party = new Trait(members.map((member) => member.party ?? ""));
    const chances = { ...TRIADS, [BASELINE]: () => mapped(edges, (_, from, to) => Number(from !== to)) };
    const methods = Object.entries(chances).map(([name, of]) => [
      keyOf(name),
      closureOf(edges, of(edges, party), random),
    ]);
    return {
      congress: number,
      members: members.length,
      edges: graph.edges.length,
      methods: Object.fromEntries(methods),
    };
  });
  const across = (key: string, measure: keyof Closure): number[] =>
    congresses.map(({ methods }) => methods[key][measure]);
  const methods = Object.keys(congresses[0].methods).map((key) => [
    key,
    {
      accuracy: meanOf(across(key, "accuracy")),
      expected_accuracy: meanOf(across(key, "expected_accuracy")),
      p_value: key === BASELINE ? null : mannWhitney(across(key, "accuracy"), across(BASELINE, "accuracy")).pGreater,
    },
  ]);
  const caution =
    "This counts edges that exist already, so it is no forecast. `hopper links evaluate` scores the same methods on new edges.";
  return { congresses, methods: Object.fromEntries(methods), caution };
}

function closureOf(edges: Matrix, chances: Matrix, random: Random): Closure {
  const [hits, expected]: number[][] = [[], []];
  for (let member = 0; member < edges.rows; member++) {
    const [row, exists] = [rowOf(chances, member), rowOf(edges, member)];
    const total = totalOf(row);
    if (total === 0) continue;
    let left = random() * total;
    const drawn = row.findIndex((chance) => {
      left -= chance;
      return left < 0;
    });
    hits.push(exists[drawn] ?? 0);
    expected.push(dot(row, exists) / total);
  }
  return { accuracy: meanOf(hits) || 0, expected_accuracy: meanOf(expected) || 0 };
}

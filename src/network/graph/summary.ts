import { sumOf } from "../../learn/arrays.ts";
import { share } from "../../learn/proportions.ts";
import { isoDateOf } from "../days.ts";
import type { Graph } from "./graph.ts";

export interface NetworkSummary {
  readonly congress: number;
  readonly synthetic: boolean;
  readonly as_of: string | null;
  readonly topic: string | null;
  readonly topic_name: string | null;
  readonly members: number;
  readonly edges: number;
  /** Members with no edge. */
  readonly isolates: number;
  /** Bills and resolutions, with or without a sponsor. */
  readonly bills: number;
  readonly passed: number;
  readonly signatures: number;
  /** The share of possible edges that exist. */
  readonly density: number | null;
  /** The share of edges whose reverse exists. */
  readonly reciprocity: number | null;
  /** Of the edges between members of known party, the share within one party. */
  readonly same_party: number | null;
}

export function summaryOf(graph: Graph): NetworkSummary {
  const { members, edges, bills } = graph;
  const size = members.length;
  const pairs = new Set(edges.map(({ cosponsor, sponsor }) => cosponsor * size + sponsor));
  const returned = edges.filter(({ cosponsor, sponsor }) => pairs.has(sponsor * size + cosponsor));
  const partisan = edges.filter(({ cosponsor, sponsor }) => members[cosponsor].party && members[sponsor].party);
  const within = partisan.filter(({ cosponsor, sponsor }) => members[cosponsor].party === members[sponsor].party);
  return {
    congress: graph.number,
    synthetic: graph.synthetic,
    as_of: graph.asOf === null ? null : isoDateOf(graph.asOf),
    topic: graph.topic?.code ?? null,
    topic_name: graph.topic?.name ?? null,
    members: size,
    edges: edges.length,
    isolates: size - new Set(edges.flatMap(({ cosponsor, sponsor }) => [cosponsor, sponsor])).size,
    bills: bills.length,
    passed: bills.filter(({ passed_house }) => passed_house).length,
    signatures: sumOf(bills.map(({ signers }) => signers.length)),
    density: share(edges.length, size * (size - 1)),
    reciprocity: share(returned.length, edges.length),
    same_party: share(within.length, partisan.length),
  };
}

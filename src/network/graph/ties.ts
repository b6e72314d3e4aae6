import { Counts } from "../../learn/counts.ts";
import { compareCodes } from "../../topics/codebooks/codebook.ts";
import { isoDateOf } from "../days.ts";
import type { Edge, Graph } from "./graph.ts";

/** An edge as users see it. */
export interface Tie {
  readonly cosponsor_id: string;
  readonly sponsor_id: string;
  /** The sponsor's bills that the cosponsor signed. */
  readonly count: number;
  readonly weight: number;
  readonly first_date: string | null;
  readonly last_date: string | null;
  /** How many of those bills have each major code, commonest first. Bills with no code are in none. */
  readonly topics: readonly { readonly code: string; readonly count: number }[];
}

export function tiesOf({ members, edges }: Pick<Graph, "members" | "edges">): Tie[] {
  return edges.map(({ cosponsor, sponsor, bills, weight, first, last }) => ({
    cosponsor_id: members[cosponsor].legislator_id,
    sponsor_id: members[sponsor].legislator_id,
    count: bills.length,
    weight,
    first_date: first === null ? null : isoDateOf(first),
    last_date: last === null ? null : isoDateOf(last),
    topics: topicMixOf(bills),
  }));
}

export function topicMixOf(bills: Edge["bills"]): Tie["topics"] {
  const counts = new Counts<string>();
  for (const { topic } of bills) if (topic) counts.add(topic);
  const mix = [...counts].map(([code, count]) => ({ code, count }));
  return mix.sort((a, b) => b.count - a.count || compareCodes(a.code, b.code));
}

/** Few enough to draw: the edges that are among the heaviest of either of their members, heaviest first. */
export function strongestTies({ members, edges }: Graph, perMember = 3): Tie[] {
  const seen = new Int32Array(members.length);
  const kept = edges
    .toSorted((a, b) => b.weight - a.weight)
    .filter(({ cosponsor, sponsor }) => Math.min(seen[cosponsor]++, seen[sponsor]++) < perMember);
  return tiesOf({ members, edges: kept });
}

/** The edges into and out of one member, heaviest first. */
export function memberTies(
  { members, positions, edges }: Graph,
  legislatorId: string,
): Record<"received" | "given", Tie[]> {
  const member = positions.get(legislatorId);
  const at = (end: "sponsor" | "cosponsor") =>
    tiesOf({ members, edges: edges.filter((edge) => edge[end] === member).sort((a, b) => b.weight - a.weight) });
  return { received: at("sponsor"), given: at("cosponsor") };
}

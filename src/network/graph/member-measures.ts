import type { Legislator } from "../congress.ts";
import { clustering } from "./clustering.ts";
import type { Graph } from "./graph.ts";
import { neighboursOf } from "./neighbours.ts";
import { connectedness, pathCentralities } from "./paths.ts";
import { hits, pageRank } from "./prestige.ts";

export const MEMBER_TRAITS = ["legislator_id", "name", "party", "state", "gender"] as const;
export const MEMBER_COUNTS = [
  "bills_sponsored",
  "bills_passed",
  "signatures_given",
  "signatures_received",
  "in_degree",
  "out_degree",
] as const;
export const MEMBER_SCORES = [
  "clustering",
  "pagerank",
  "hub",
  "authority",
  "betweenness",
  "closeness",
  "connectedness",
] as const;

export type MemberMeasure = (typeof MEMBER_COUNTS | typeof MEMBER_SCORES)[number];
export type MemberMeasures = Pick<Legislator, (typeof MEMBER_TRAITS)[number]> & Readonly<Record<MemberMeasure, number>>;

/** In the order of `graph.members`. Clustering, betweenness and closeness ignore the direction of edges. */
export function memberMeasures({ members, bills, edges }: Graph): MemberMeasures[] {
  const size = members.length;
  const [sponsored, passed, given, received] = Array.from({ length: 4 }, () => new Int32Array(size));
  for (const { sponsor, signers, passed_house } of bills) {
    for (const { member } of signers) given[member]++;
    if (sponsor < 0) continue;
    sponsored[sponsor]++;
    passed[sponsor] += Number(passed_house);
    received[sponsor] += signers.length;
  }
  const { outward, inward, either } = neighboursOf(size, edges);
  const clustered = clustering(either);
  const ranks = pageRank(outward, inward);
  const { hubs, authorities } = hits(outward, inward);
  const { betweenness, closeness } = pathCentralities(either);
  const connected = connectedness(size, edges);
  return members.map(({ legislator_id, name, party, state, gender }, member) => ({
    legislator_id,
    name,
    party,
    state,
    gender,
    bills_sponsored: sponsored[member],
    bills_passed: passed[member],
    signatures_given: given[member],
    signatures_received: received[member],
    in_degree: inward[member].length,
    out_degree: outward[member].length,
    clustering: clustered[member],
    pagerank: ranks[member],
    hub: hubs[member],
    authority: authorities[member],
    betweenness: betweenness[member],
    closeness: closeness[member],
    connectedness: connected[member],
  }));
}

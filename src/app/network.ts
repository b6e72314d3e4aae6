import { type BillFeatures, billFeatures } from "../network/analysis/bill-features.ts";
import { rosterGaps } from "../network/analysis/cautions.ts";
import { type Comparison, comparisonOf } from "../network/analysis/comparison.ts";
import type { Congress } from "../network/congress.ts";
import type { Graph } from "../network/graph/graph.ts";
import { type MemberMeasures, memberMeasures } from "../network/graph/member-measures.ts";
import { type NetworkSummary, summaryOf } from "../network/graph/summary.ts";
import { type Tie, tiesOf } from "../network/graph/ties.ts";
import type { CongressSource } from "./congress-source.ts";
import { graphsFrom, type NetworkOptions } from "./network-source.ts";
import { warnerOf } from "./reporting.ts";
import { writeReport } from "./write-report.ts";

/** The path of a Congress folder, or a Congress already read. */
export type NetworkSource = string | Congress;

async function graphFrom(...parameters: Parameters<typeof graphsFrom>): Promise<Graph> {
  return (await graphsFrom(...parameters)).at(-1) as Graph;
}

/** The graph itself, with a topic for each bill that has a title. */
export function loadNetwork(source: NetworkSource, options: NetworkOptions = {}): Promise<Graph> {
  return graphFrom(source, options, { topicMix: true });
}

export async function networkSummary(source: NetworkSource, options: NetworkOptions = {}): Promise<NetworkSummary> {
  return summaryOf(await graphFrom(source, options));
}

export async function networkMembers(source: NetworkSource, options: NetworkOptions = {}): Promise<MemberMeasures[]> {
  return memberMeasures(await graphFrom(source, options));
}

export async function networkBills(source: NetworkSource, options: NetworkOptions = {}): Promise<BillFeatures[]> {
  const graph = await graphFrom(source, options);
  const gaps = rosterGaps(graph);
  if (gaps) warnerOf(options)(gaps);
  return billFeatures(graph);
}

export async function networkEdges(source: NetworkSource, options: NetworkOptions = {}): Promise<Tie[]> {
  return tiesOf(await loadNetwork(source, options));
}

/** Compares passed bills with the rest, in each Congress given. */
export async function compareNetworks(source: CongressSource, options: NetworkOptions = {}): Promise<Comparison> {
  return comparisonOf(await graphsFrom(source, options));
}

export async function writeComparisonReport(path: string, comparison: Comparison): Promise<void> {
  // The charting library is slow to load.
  const { comparisonReport } = await import("../reports/network/comparison-report.ts");
  await writeReport(path, comparisonReport(comparison));
}

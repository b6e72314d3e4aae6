export type { BillFeatures, FeatureName } from "../network/analysis/bill-features.ts";
export type { Comparison } from "../network/analysis/comparison.ts";
export type { Graph } from "../network/graph/graph.ts";
export { layoutOf, type MemberPlace } from "../network/graph/layout.ts";
export type { MemberMeasures } from "../network/graph/member-measures.ts";
export type { NetworkSummary } from "../network/graph/summary.ts";
export { memberTies, strongestTies, type Tie } from "../network/graph/ties.ts";
export { type SyntheticOptions, syntheticCongress } from "../network/synthetic/synthetic-congress.ts";
export {
  compareNetworks,
  loadNetwork,
  type NetworkSource,
  networkBills,
  networkEdges,
  networkMembers,
  networkSummary,
  writeComparisonReport,
} from "./network.ts";
export { type ExportNetworkOptions, exportNetwork } from "./network-export.ts";
export type { NetworkOptions } from "./network-source.ts";

import { networkBills, networkMembers, networkSummary } from "../app/network.ts";
import { exportNetwork } from "../app/network-export.ts";
import type { NetworkOptions } from "../app/network-source.ts";
import { grouped } from "../errors/wording.ts";
import { writeRecords } from "../formats/tables/write-records.ts";
import { FEATURE_NAMES } from "../network/analysis/bill-features.ts";
import { MEMBER_COUNTS, MEMBER_SCORES, MEMBER_TRAITS } from "../network/graph/member-measures.ts";
import { scopeInWords } from "../reports/network/wording.ts";
import type { OutputFlags } from "./options.ts";
import { checkNotOverwritten } from "./overwrite.ts";
import { alignedRows, percent, print } from "./terminal.ts";

export type NetworkFlags = NetworkOptions & { topicModel?: string; json?: boolean };
type TableFlags = NetworkFlags & OutputFlags;

export async function runSummary(folder: string, options: NetworkFlags) {
  const summary = await networkSummary(folder, options);
  const rows = [
    ["Members", grouped(summary.members)],
    ["  with no edge", grouped(summary.isolates)],
    ["Edges, from cosponsor to sponsor", grouped(summary.edges)],
    ["  of all possible", percent(summary.density)],
    ["  returned", percent(summary.reciprocity)],
    ["  within a party", percent(summary.same_party)],
    ["Bills and resolutions", grouped(summary.bills)],
    ["  passed by the House", grouped(summary.passed)],
    ["Signatures", grouped(summary.signatures)],
  ];
  await print(options.json ? JSON.stringify(summary) : `${scopeInWords(summary)}\n\n${alignedRows(rows)}`);
}

export async function runMembers(folder: string, options: TableFlags) {
  checkNotOverwritten(options.out, [folder, options.topicModel]);
  const columns = [...MEMBER_TRAITS, ...MEMBER_COUNTS, ...MEMBER_SCORES];
  await writeRecords({ path: options.out, format: options.format }, columns, await networkMembers(folder, options));
}

export async function runBills(folder: string, options: TableFlags) {
  checkNotOverwritten(options.out, [folder, options.topicModel]);
  const columns = ["bill_id", "sponsor_id", "passed_house", ...FEATURE_NAMES] as const;
  await writeRecords({ path: options.out, format: options.format }, columns, await networkBills(folder, options));
}

export async function runExport(folder: string, options: NetworkFlags & { out?: string }) {
  checkNotOverwritten(options.out, [options.topicModel]);
  await exportNetwork(folder, options);
}

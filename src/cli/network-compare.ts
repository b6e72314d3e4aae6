import { compareNetworks, writeComparisonReport } from "../app/network.ts";
import { counted, grouped } from "../errors/wording.ts";
import { FEATURES } from "../network/analysis/bill-features.ts";
import type { CongressComparison, EraComparison } from "../network/analysis/comparison.ts";
import {
  eraInWords,
  pValue,
  RATE_COLUMNS,
  rateRows,
  scopeInWords,
  threeFigures,
  uValue,
} from "../reports/network/wording.ts";
import type { NetworkFlags } from "./network.ts";
import { checkOutputs } from "./overwrite.ts";
import { alignedRows, print } from "./terminal.ts";

export async function runCompare(folders: string[], options: NetworkFlags & { report?: string }) {
  checkOutputs({ "--report": options.report }, [...folders, options.topicModel]);
  const comparison = await compareNetworks(folders, options);
  if (options.report !== undefined) await writeComparisonReport(options.report, comparison);
  if (options.json) return print(JSON.stringify(comparison));
  const { congresses, eras, cautions } = comparison;
  const means = eras.filter((era) => era.congresses.length > 1).map((era) => `${eraInWords(era)}\n\n${rateTable(era)}`);
  await print([...congresses.map(congressTables), ...means, cautions.join("\n")].join("\n\n"));
}

function congressTables(congress: CongressComparison): string {
  const tests = congress.features.map((test) => [
    FEATURES[test.feature].label,
    threeFigures(test.mean_passed),
    threeFigures(test.mean_failed),
    uValue(test.u),
    `${pValue(test.p_one_sided)} ${test.significant ? "*" : " "}`,
    test.mutual_information.toFixed(4),
  ]);
  return [
    `${scopeInWords(congress)}: ${grouped(congress.passed)} of ${counted(congress.bills, "bill")} passed`,
    alignedRows([["Feature", "Passed", "Failed", "U", "One-sided p", "Information"], ...tests]),
    rateTable(congress),
  ].join("\n\n");
}

function rateTable(scores: CongressComparison | EraComparison): string {
  return alignedRows([RATE_COLUMNS, ...rateRows(scores)]);
}

import { parseArgs } from "node:util";
import { alignedRows, percent } from "../src/cli/terminal.ts";
import { shareSimulator } from "./share-coverage.ts";

const { values } = parseArgs({
  options: {
    congress: { type: "string", default: "109,111" },
    audit: { type: "string", default: "0.02,0.05,0.1,0.2" },
    draws: { type: "string", default: "1000" },
  },
});

const rows = [["Congress", "Audit", "Covered", "Worst topic", "Best", "Width", "Bias", "Uncorrected", "Mean error"]];
for (const congress of values.congress.split(",").map(Number)) {
  const simulate = await shareSimulator(congress);
  for (const audit of values.audit.split(",").map(Number)) {
    const { coverage, lowest, highest, width, bias, uncorrectedBias, error } = simulate(audit, Number(values.draws));
    const points = [width, bias, uncorrectedBias, error].map((share) => (100 * share).toFixed(2));
    rows.push([String(congress), ...[audit, coverage, lowest, highest].map(percent), ...points]);
  }
}
console.log(alignedRows(rows));

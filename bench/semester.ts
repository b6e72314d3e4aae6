import { parseArgs } from "node:util";
import { alignedRows, percent } from "../src/cli/terminal.ts";
import { replayer } from "./replay.ts";

const { values } = parseArgs({
  options: {
    congress: { type: "string", default: "109" },
    draws: { type: "string", default: "10" },
    context: { type: "boolean", default: false },
  },
});

const replay = await replayer(Number(values.congress), { withContext: values.context });
const rows = [
  [
    "Draw",
    "Shown",
    "With twins",
    "Final right",
    "Accepted right",
    "Audit's interval",
    "Held",
    "Threshold",
    "Promotions",
  ],
];
for (let seed = 1; seed <= Number(values.draws); seed++) {
  const { shown, byPeople, right, acceptedRight, audit, threshold, promotions } = await replay(seed);
  const held = acceptedRight >= (audit.low ?? 1) && acceptedRight <= (audit.high ?? 0);
  const interval = `${percent(audit.low)} to ${percent(audit.high)}`;
  const shares = [shown, byPeople, right, acceptedRight].map(percent);
  rows.push([seed, ...shares, interval, held ? "yes" : "no", threshold ?? "-", promotions].map(String));
}
console.log(alignedRows(rows));

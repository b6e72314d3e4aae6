import type { Figure } from "../../reports/charts/frame.ts";
import { lineChart } from "../../reports/charts/lines.ts";
import { shareScale } from "../../reports/charts/reliability.ts";
import { rowChart } from "../../reports/charts/rows.ts";
import { percent } from "../../reports/format.ts";
import { chartedTopics, topicLabel } from "../../reports/labels.ts";
import type { Reply } from "../api/types.ts";

export type Period = Reply<"GET /v1/shares">["periods"][number];
export type TopicShare = Period["topics"][number];

export const labelOf = ({ major, name }: TopicShare) => topicLabel({ code: major ?? name, name });

const CORRECTED = "Corrected, with its interval";
const UNCORRECTED = "Codes as they stand";

export function periodChart({ topics }: Period): Figure {
  const ranked = chartedTopics(topics, ({ share }) => share ?? 0).sort((a, b) => (b.share ?? 0) - (a.share ?? 0));
  return rowChart({
    label: `Corrected shares: ${ranked.map(({ name, share }) => `${name} ${percent(share)}`).join(", ")}.`,
    rows: ranked.map(labelOf),
    scale: shareScale("Share of the bills", 0),
    series: [
      { name: CORRECTED, estimates: ranked.map(({ share, low, high }) => ({ value: share, low, high })) },
      { name: UNCORRECTED, estimates: ranked.map(({ uncorrected }) => ({ value: uncorrected })) },
    ],
  });
}

/** A period with no bills is a gap in the line. */
export function trendChart(periods: readonly Period[], topic: number, unit: string): Figure {
  const numbers = periods.map(({ period }) => period as number);
  const steps = Array.from({ length: Math.max(...numbers) - numbers[0] + 1 }, (_, step) => numbers[0] + step);
  const shares = steps.map((step): TopicShare | undefined => periods[numbers.indexOf(step)]?.topics[topic]);
  const said = periods.map(({ period, topics }) => `${period} ${percent(topics[topic].share)}`);
  return lineChart({
    label: `${periods[0].topics[topic].name} by ${unit}: ${said.join(", ")}.`,
    x: { name: unit, steps: steps.map(String) },
    y: shareScale("Share of the bills", 0),
    height: 280,
    lines: [
      {
        name: CORRECTED,
        points: shares.map((each, x) => ({ x, y: each?.share ?? null, low: each?.low, high: each?.high })),
      },
      { name: UNCORRECTED, style: "guide", points: shares.map((each, x) => ({ x, y: each?.uncorrected ?? null })) },
    ],
  });
}

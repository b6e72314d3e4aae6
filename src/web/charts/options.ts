import type { EChartsOption } from "echarts";
import { axis, frame, type Palette } from "../../reports/charts/frame.ts";
import { count, percent } from "../../reports/format.ts";
import { topicLabel } from "../../reports/labels.ts";
import type { Reply, Thresholds } from "../api/types.ts";

export function topicMixChart(topics: Reply<"GET /v1/topics">["topics"], palette: Palette): EChartsOption {
  const bars = (name: string, color: string, data: number[]) =>
    ({ type: "bar", name, color, data, stack: "bills", barWidth: 12, silent: true }) as const;
  return {
    ...frame(palette),
    xAxis: { ...axis(palette, count), minInterval: 1 },
    yAxis: {
      type: "category",
      inverse: true,
      data: topics.map(({ major: code, name }) => topicLabel({ code, name })),
      axisLabel: { color: palette.text, interval: 0 },
      axisLine: { lineStyle: { color: palette.line } },
    },
    series: [
      bars(
        "By people or rules",
        palette.main,
        topics.map(({ bills, by_machine }) => bills - by_machine),
      ),
      {
        ...bars(
          "By the machine, uncorrected",
          palette.second,
          topics.map(({ by_machine }) => by_machine),
        ),
        label: {
          show: true,
          position: "right",
          color: palette.text,
          formatter: ({ dataIndex }: { dataIndex: number }) => count(topics[dataIndex].bills),
        },
      },
    ],
  };
}

/** A higher threshold gives its accuracy only once the bills accepted under it have been reviewed too. */
const workAt = ({ to_review, accepted_below }: Thresholds["points"][number]) => to_review + accepted_below;

export function thresholdChart({ points, target }: Thresholds, chosen: number, palette: Palette): EChartsOption {
  const line = (name: string, color: string, field: "accuracy" | "low" | "high", type: "solid" | "dashed") =>
    ({
      type: "line",
      name,
      color,
      silent: true,
      symbol: "none",
      lineStyle: { type, width: type === "solid" ? 2 : 1 },
      data: points.map((point) => [workAt(point), point[field]]),
    }) as const;

  const lowest = Math.min(target, ...points.map(({ low }) => low ?? 1));
  return {
    ...frame(palette),
    xAxis: {
      ...axis(palette, count),
      name: "Bills to review, with any that a recode would send back",
      scale: true,
      minInterval: 1,
    },
    yAxis: {
      ...axis(palette, (share) => percent(share, 0)),
      min: Math.floor(lowest * 20) / 20,
      max: 1,
      interval: 0.05,
    },
    series: [
      {
        ...line("Expected accuracy", palette.main, "accuracy", "solid"),
        markLine: {
          symbol: "none",
          lineStyle: { color: palette.text, type: "dotted" },
          label: { formatter: "Target", position: "insideEndBottom", color: palette.text },
          data: [{ yAxis: target }],
        },
      },
      line("Likely range", palette.second, "low", "dashed"),
      line("Likely range", palette.second, "high", "dashed"),
      {
        type: "line",
        name: "Chosen",
        color: palette.mark,
        silent: true,
        symbol: "circle",
        symbolSize: 12,
        data: [[workAt(points[chosen]), points[chosen].accuracy]],
      },
    ],
  };
}

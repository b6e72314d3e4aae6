import { axis, type Figure, frame } from "../../reports/charts/frame.ts";
import { shareScale } from "../../reports/charts/reliability.ts";
import { percent } from "../../reports/format.ts";
import type { Reply } from "../api/types.ts";

type Course = Reply<"GET /v1/congresses/{congress}/bills/{bill_id}/forecast">["over_time"];

const LINES = { probability: "Passes the House", law_probability: "Becomes law" };

export function forecastChart(course: Course): Figure {
  const said = [course[0], course[course.length >> 1], course[course.length - 1]].map(
    ({ as_of, probability }) => `${percent(probability)} on ${as_of}`,
  );
  // A passage is a step on its day, and no slope up from the forecast before it.
  const points = course.flatMap((point, at) =>
    point.status === "passed" && at > 0 && course[at - 1].status !== "passed"
      ? [{ ...course[at - 1], as_of: point.as_of }, point]
      : [point],
  );
  const highest = Math.max(...course.map(({ probability }) => probability));
  return {
    label: `The chance of passing the House: ${[...new Set(said)].join(", ")}.`,
    height: 260,
    option: (palette) => ({
      ...frame(palette),
      useUTC: true,
      xAxis: {
        type: "time",
        minInterval: 86_400_000,
        axisLabel: {
          color: palette.text,
          hideOverlap: true,
          formatter: { year: "{MMM} {yyyy}", month: "{MMM} {yyyy}", day: "{d} {MMM}" },
        },
        axisLine: { lineStyle: { color: palette.line } },
      },
      yAxis: { ...axis(palette, shareScale("").format), min: 0, max: highest > 0.8 ? 1 : undefined },
      series: Object.entries(LINES).map(([field, name], at) => ({
        type: "line",
        name,
        color: palette.series[at],
        silent: true,
        showSymbol: course.length === 1,
        lineStyle: { width: 2, type: at === 0 ? "solid" : "dashed" },
        data: points.map((point) => [Date.parse(point.as_of), point[field as keyof typeof LINES]]),
      })),
    }),
  };
}

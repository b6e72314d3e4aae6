import { axis, categoryAxis, type Figure, frame } from "./frame.ts";
import { type Scale, SYMBOLS } from "./lines.ts";
import { type Whisker, whiskers } from "./whiskers.ts";

export interface Estimate {
  readonly value: number | null;
  readonly low?: number | null;
  readonly high?: number | null;
}

export interface RowChart {
  readonly label: string;
  readonly rows: readonly string[];
  readonly scale: Scale;
  /** Each has one estimate for each row. */
  readonly series: readonly { readonly name: string; readonly estimates: readonly Estimate[] }[];
  /** A value to draw a line at, such as zero or a baseline's score. */
  readonly guide?: number;
}

const SERIES_GAP = 7;

/** A row for each name, with a dot for each series and a line for its interval. */
export function rowChart({ label, rows, scale, series, guide }: RowChart): Figure {
  return {
    label,
    height: 90 + rows.length * (15 + SERIES_GAP * series.length),
    option(palette) {
      const base = frame(palette);
      const markLine = {
        symbol: "none",
        label: { show: false },
        lineStyle: { color: palette.text, type: "dashed" as const },
        data: guide === undefined ? [] : [{ xAxis: guide }],
      };
      return {
        ...base,
        legend: { ...base.legend, show: series.length > 1 },
        xAxis: { ...axis(palette, scale.format), name: scale.name, min: scale.min, max: scale.max, scale: true },
        yAxis: {
          ...categoryAxis(palette, rows),
          inverse: true,
          splitLine: { show: true, lineStyle: { color: palette.line } },
        },
        series: series.flatMap(({ name, estimates }, index) => {
          const color = palette.series[index % palette.series.length];
          const shift = SERIES_GAP * (index - (series.length - 1) / 2);
          const spans = estimates.flatMap(({ low, high }, row): Whisker[] =>
            typeof low === "number" && typeof high === "number" ? [[low, row, high, row]] : [],
          );
          const dots = {
            type: "scatter" as const,
            name,
            color,
            silent: true,
            symbol: SYMBOLS[index % SYMBOLS.length],
            symbolSize: 8,
            symbolOffset: [0, shift],
            itemStyle: { opacity: 1 },
            data: estimates.flatMap(({ value }, row) => (value === null ? [] : [[value, row]])),
            ...(index === 0 && { markLine }),
          };
          return [dots, whiskers(spans, color, shift)];
        }),
      };
    },
  };
}

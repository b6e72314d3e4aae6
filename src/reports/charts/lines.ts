import type { LineSeriesOption } from "echarts";
import { axis, categoryAxis, type Figure, frame } from "./frame.ts";
import { type Whisker, whiskers } from "./whiskers.ts";

export interface Point {
  readonly x: number;
  readonly y: number | null;
  readonly low?: number | null;
  readonly high?: number | null;
}

export interface Line {
  readonly name: string;
  readonly points: readonly Point[];
  /** By default a line with a symbol at each point. A `guide` is a dashed line to compare with. */
  readonly style?: "curve" | "dots" | "guide";
}

export interface Scale {
  readonly name: string;
  format(value: number): string;
  readonly min?: number;
  readonly max?: number;
}

export interface LineChart {
  readonly label: string;
  /** With `steps`, a point's x is a position among those names. */
  readonly x: Scale | { readonly name: string; readonly steps: readonly string[] };
  readonly y: Scale;
  readonly lines: readonly Line[];
  readonly height?: number;
}

/** Shapes tell the lines apart when they are printed in grey. */
export const SYMBOLS = ["circle", "rect", "triangle", "diamond", "emptyCircle", "emptyRect"];

const hasSymbols = (style: Line["style"]) => style !== "curve" && style !== "guide";

export function lineChart({ label, x, y, lines, height = 320 }: LineChart): Figure {
  return {
    label,
    height,
    option(palette) {
      const scale = ({ name, format, min, max }: Scale) => ({ ...axis(palette, format), name, min, max, scale: true });
      const series = lines.flatMap(({ name, points, style }, index) => {
        const color = style === "guide" ? palette.text : palette.series[index % palette.series.length];
        const line: LineSeriesOption = {
          type: "line",
          name,
          color,
          silent: true,
          symbol: hasSymbols(style) ? SYMBOLS[index % SYMBOLS.length] : "none",
          symbolSize: style === "dots" ? 10 : 7,
          showAllSymbol: true,
          lineStyle: style === "guide" ? { type: "dashed", width: 1 } : { width: style === "dots" ? 0 : 2 },
          data: points.map((point) => [point.x, point.y]),
        };
        const spans = points.flatMap(({ x, low, high }): Whisker[] =>
          typeof low === "number" && typeof high === "number" ? [[x, low, x, high]] : [],
        );
        return spans.length > 0 ? [line, whiskers(spans, color)] : [line];
      });
      const base = frame(palette);
      const steps = "steps" in x ? categoryAxis(palette, x.steps) : null;
      return {
        ...base,
        legend: {
          ...base.legend,
          show: lines.length > 1,
          itemWidth: 22,
          data: lines.map(({ name, style }) => ({ name, itemStyle: { opacity: hasSymbols(style) ? 1 : 0 } })),
        },
        xAxis: steps ? { ...steps, name: x.name, axisLabel: { color: palette.text } } : scale(x as Scale),
        yAxis: { ...scale(y), nameGap: 48 },
        series,
      };
    },
  };
}

import type { EChartsOption } from "echarts";

// A chart is a plain function from figures to ECharts options, so that a page and a report draw the same one.

export interface Palette {
  readonly text: string;
  readonly line: string;
  readonly main: string;
  readonly second: string;
  readonly mark: string;
  readonly surface: string;
  /** For series that are peers of each other. */
  readonly series: readonly string[];
}

export function frame({ text }: Palette) {
  return {
    animation: false,
    textStyle: { color: text, fontFamily: "Inter, system-ui, sans-serif" },
    legend: {
      top: 0,
      right: 24,
      selectedMode: false,
      itemWidth: 14,
      itemHeight: 10,
      itemGap: 18,
      textStyle: { color: text },
    },
    grid: { left: 16, right: 24, top: 36, bottom: 8, outerBoundsMode: "same", outerBoundsContain: "all" },
  } as const;
}

export function axis({ text, line }: Palette, formatter: (value: number) => string) {
  return {
    type: "value",
    nameLocation: "middle",
    nameGap: 28,
    nameTextStyle: { color: text },
    axisLabel: { color: text, formatter },
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: line } },
  } as const;
}

/** SVG takes the variables of the page or report, so a chart follows the theme without being drawn again. */
export const PALETTE: Palette = {
  text: "var(--muted)",
  line: "var(--line)",
  main: "var(--accent)",
  second: "var(--chart-second)",
  mark: "var(--warn)",
  surface: "var(--surface)",
  series: ["var(--accent)", "#d9730d", "#2a9d78", "#b0568f", "#8a8f98", "#b5a000"],
};

export function categoryAxis({ text, line }: Palette, names: readonly string[]) {
  return {
    type: "category" as const,
    data: [...names],
    nameLocation: "middle" as const,
    nameGap: 28,
    nameTextStyle: { color: text },
    axisLabel: { color: text, interval: 0, width: 240, overflow: "truncate" as const },
    axisLine: { lineStyle: { color: line } },
    axisTick: { show: false },
  };
}

/** A chart, with what it shows in words for those who cannot see it. */
export interface Figure {
  readonly label: string;
  readonly height: number;
  option(palette: Palette): EChartsOption;
}

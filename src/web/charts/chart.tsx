import type { EChartsOption } from "echarts";
import { lazy, Suspense } from "react";
import { Loading } from "../ui/states.tsx";
import type { Palette } from "./options.ts";

const Drawing = lazy(() => import("./drawing.tsx"));

/** SVG takes the page's variables, so a chart follows the theme without being drawn again. */
const PALETTE: Palette = {
  text: "var(--muted)",
  line: "var(--line)",
  main: "var(--accent)",
  second: "var(--chart-second)",
  mark: "var(--warn)",
};

interface ChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  height: number;
  option(palette: Palette): EChartsOption;
}

export function Chart({ label, height, option }: ChartProps) {
  return (
    <div role="img" aria-label={label} style={{ height }}>
      <Suspense fallback={<Loading />}>
        <Drawing option={option(PALETTE)} />
      </Suspense>
    </div>
  );
}

import type { EChartsOption } from "echarts";
import type { EChartsType } from "echarts/core";
import { useEffect, useRef } from "react";
import { init } from "../../reports/charts/echarts.ts";

export default function Drawing({ option }: { option: EChartsOption }) {
  const holder = useRef<HTMLDivElement>(null);
  const chart = useRef<EChartsType>(null);
  useEffect(() => {
    const drawn = init(holder.current, null, { renderer: "svg" });
    const sizes = new ResizeObserver(() => drawn.resize());
    sizes.observe(holder.current as HTMLElement);
    chart.current = drawn;
    return () => {
      sizes.disconnect();
      drawn.dispose();
    };
  }, []);
  useEffect(() => chart.current?.setOption(option, { notMerge: true }), [option]);
  return <div ref={holder} className="drawing" />;
}

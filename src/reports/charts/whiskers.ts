import type { CustomSeriesOption } from "echarts";

/** The two ends of a line, each as x and y. */
export type Whisker = [number, number, number, number];

/** Intervals, as thin lines. `shift` moves them down by some pixels, to part those that share a row. */
export function whiskers(data: Whisker[], color: string, shift = 0): CustomSeriesOption {
  return {
    type: "custom",
    silent: true,
    clip: true,
    data,
    encode: { x: [0, 2], y: [1, 3] },
    renderItem(_, api) {
      const [[x1, y1], [x2, y2]] = [0, 2].map((at) => api.coord([api.value(at), api.value(at + 1)]));
      const shape = { x1, y1: y1 + shift, x2, y2: y2 + shift };
      return { type: "line", shape, style: { stroke: color, lineWidth: 1.5, opacity: 0.65 } };
    },
  };
}

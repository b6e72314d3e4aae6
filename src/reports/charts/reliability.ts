import type { ReliabilityBand } from "../../learn/reliability.ts";
import { percent } from "../format.ts";
import type { Figure } from "./frame.ts";
import { lineChart, type Scale } from "./lines.ts";

export function shareScale(name: string, min?: number, max?: number): Scale {
  return { name, min, max, format: (share) => `${Number((100 * share).toFixed(2))}%` };
}

/** `stated` and `observed` name the axes. */
export function reliabilityChart(bands: readonly ReliabilityBand[], stated: string, observed: string): Figure {
  const said = bands.map((band) => `${percent(band.stated, 0)} came to ${percent(band.observed, 0)}`);
  return lineChart({
    label: `${observed} against ${stated.toLowerCase()}: ${said.join(", ")}.`,
    x: shareScale(stated, 0, 1),
    y: shareScale(observed, 0, 1),
    lines: [
      {
        name: "Measured, with 95% intervals",
        points: bands.map(({ stated, observed, low, high }) => ({ x: stated, y: observed, low, high })),
      },
      { name: "Perfect calibration", style: "guide", points: [0, 1].map((x) => ({ x, y: x })) },
    ],
  });
}

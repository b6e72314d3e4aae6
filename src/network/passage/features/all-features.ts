import { InputError } from "../../../errors/input-error.ts";
import { quoted } from "../../../errors/wording.ts";
import type { Situation } from "../situation.ts";
import type { TermScores } from "../term-scores.ts";
import { BILL_FEATURES } from "./bill-features.ts";
import type { Feature } from "./feature.ts";
import { RECORD_FEATURES } from "./record-features.ts";
import { SPONSOR_FEATURES } from "./sponsor-features.ts";
import { SUPPORT_FEATURES } from "./support-features.ts";

export const FEATURES: readonly Feature[] = [
  ...BILL_FEATURES,
  ...SPONSOR_FEATURES,
  ...RECORD_FEATURES,
  ...SUPPORT_FEATURES,
];

export function featuresNamed(names: readonly string[]): Feature[] {
  return names.map((name) => {
    const feature = FEATURES.find((known) => known.name === name);
    if (feature) return feature;
    throw new InputError(`This model uses the feature ${quoted(name)}, which a newer Hopper added. Upgrade Hopper.`);
  });
}

/** Fills `row`, with NaN for whatever needs a source among `lacks`. */
export function readFeatures(
  chosen: readonly Feature[],
  { situation, scores, lacks }: { situation: Situation; scores: TermScores; lacks: number },
  row: Float32Array,
): void {
  for (let column = 0; column < chosen.length; column++) {
    const { needs, of } = chosen[column];
    row[column] = needs & lacks ? Number.NaN : Number(of(situation, scores));
  }
}

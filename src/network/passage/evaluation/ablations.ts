import type { Congress } from "../../congress.ts";
import { fitBlend } from "../blend.ts";
import { featuresNamed } from "../features/all-features.ts";
import { PassageForecaster } from "../forecaster.ts";
import type { Examples } from "../linear.ts";
import type { PassageModel } from "../parameters.ts";
import { bitsOf, type SourceName } from "../sources.ts";
import { trainPassage } from "../train.ts";

const WITHHELD = {
  without_referrals_and_rosters: ["referrals", "seats"],
  without_topics: ["topics"],
  without_network: ["network"],
  without_cosponsors: ["signatures"],
} as const satisfies Record<string, readonly SourceName[]>;

export type Ablation = keyof typeof WITHHELD;

export const ABLATIONS = Object.keys(WITHHELD) as Ablation[];

export function withoutUndated(congress: Congress): Congress {
  const bills = congress.bills.map((bill) => ({ ...bill, committees: [], committee_names: [] }));
  return { ...congress, bills, seats: [] };
}

/** With the `examples` that it was fitted on, the model is trained again. Without them it is only denied the records. */
export function ablatedForecaster(
  ablation: Ablation,
  { model, examples }: { model: PassageModel; examples?: Examples },
  congresses: readonly Congress[],
): PassageForecaster {
  const withheld = WITHHELD[ablation];
  if (ablation !== "without_referrals_and_rosters") {
    return new PassageForecaster(examples ? refitted(model, examples, bitsOf(withheld)) : model, congresses, withheld);
  }
  // These also shape the weights of the words, so no part of the first training can be kept.
  const dated = congresses.map(withoutUndated);
  const options = { seed: model.training.seed, warn: () => {} };
  return new PassageForecaster(examples ? trainPassage(dated.slice(0, -1), options) : model, dated);
}

function refitted(model: PassageModel, examples: Examples, withheld: number): PassageModel {
  const { width, values } = examples.rows;
  const kept = featuresNamed(model.house.features).flatMap(({ needs }, column) => (needs & withheld ? [] : [column]));
  const narrowed = new Float32Array(examples.outcomes.length * kept.length);
  for (let row = 0, at = 0; at < narrowed.length; row++) {
    for (const column of kept) narrowed[at++] = values[row * width + column];
  }
  const rows = { width: kept.length, values: narrowed };
  const features = kept.map((column) => model.house.features[column]);
  return { ...model, house: fitBlend({ ...examples, rows }, features, model.training.seed) };
}

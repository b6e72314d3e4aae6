import type { Blend } from "./blend.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Linear } from "./linear.ts";
import type { TermModels } from "./term-scores.ts";

export interface PassageTraining {
  readonly congresses: readonly number[];
  /** Those of them whose laws were all recorded. */
  readonly law_congresses: readonly number[];
  readonly bills: number;
  readonly passed: number;
  readonly synthetic: boolean;
  readonly seed: number;
}

/** A trained forecast, as its file holds it. `features` name the columns of each part. */
export interface PassageModel {
  readonly training: PassageTraining;
  readonly lexicon: Lexicon;
  readonly terms: TermModels;
  /** That a pending bill passes the House. */
  readonly house: Blend;
  /** That a bill becomes law if it passes the House. Null if no Congress had its laws recorded. */
  readonly law: (Linear & { readonly features: readonly string[] }) | null;
}

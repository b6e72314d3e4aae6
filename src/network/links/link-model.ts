import type { PairModel } from "./pair-model.ts";
import type { SignerModel } from "./signers/signer-model.ts";
import type { WalkLoss } from "./walk/supervised-walk.ts";
import type { WalkWeight } from "./walk/walk-model.ts";

export interface LinkModel {
  /** Rises when a feature changes its meaning. */
  readonly version: 1;
  readonly training: {
    /** The Congresses whose later signatures it learned from. */
    readonly congresses: readonly number[];
    /** The days on which it was asked. */
    readonly cuts: readonly string[];
    readonly loss: WalkLoss;
    readonly seed: number;
    /** The codebook of the topics on the edges. */
    readonly codebook: string | null;
  };
  readonly walk: readonly WalkWeight[];
  readonly walkWithoutTopics: readonly WalkWeight[];
  readonly signers: SignerModel;
  /** The `combined` method. */
  readonly pairs: PairModel;
}

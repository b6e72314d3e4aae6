import type { CodedBill } from "../bills.ts";
import type { ModelParameters } from "../parameters.ts";

/** A person's code for a bill. `codebook` is always stated. */
export interface HumanCode extends CodedBill {
  /** Whether it was given without sight of a model's suggestion. */
  readonly blind: boolean;
  /** Whether the bill came to a person for being hard, or by hand, and so is no part of a random sample. */
  readonly picked: boolean;
}

/** Two models on the same held-out titles. Accuracies are of majors, from 0 to 1. */
export interface Comparison {
  readonly titles: number;
  readonly blind_only: boolean;
  readonly candidate_accuracy: number;
  /** Null when no model was live. */
  readonly live_accuracy: number | null;
  readonly difference: number | null;
  /** The paired one-sided 90% lower bound on the difference. */
  readonly lower_bound: number | null;
}

/** `reason` is one or two plain sentences for an admin, with the figures that decided. */
export type Retraining =
  | { readonly outcome: "insufficient_evidence"; readonly reason: string }
  | {
      readonly outcome: "promoted" | "rejected";
      readonly reason: string;
      readonly candidate: ModelParameters;
      readonly method: "adapted" | "afresh";
      /** How many of the team's bills the candidate learned from. */
      readonly bills: number;
      readonly scores: Comparison;
    };

import { InputError } from "../errors/input-error.ts";
import {
  type Calibration,
  HIGHEST_TARGET,
  LOWEST_TARGET,
  MIN_CALIBRATION_TITLES,
  thresholdFor,
} from "./calibration.ts";
import { CLASSIFIERS } from "./classifiers.ts";

/** Under the calibrated rule, a label needs this many votes. */
export const MIN_AGREEMENT = 3;

export const REQUIREMENTS = ["major", "both"] as const;

export interface AcceptanceSettings {
  /** The accuracy that accepted majors should have as a whole. */
  readonly targetAccuracy: number;
  /** Whether acceptance needs the major alone, or the subtopic too. */
  readonly require: (typeof REQUIREMENTS)[number];
  /** The accuracy that accepted subtopics should have, when both are required. */
  readonly minorTargetAccuracy: number;
  /** Replaces all the above with the plain rule: take the label with most votes, and accept when this many agree. */
  readonly acceptWhenAgree: number | null;
}

/** The targets are the levels that human coders are trained to. */
export const DEFAULT_ACCEPTANCE: AcceptanceSettings = {
  targetAccuracy: 0.9,
  require: "major",
  minorTargetAccuracy: 0.8,
  acceptWhenAgree: null,
};

export const REVIEW_REASONS = [
  "no_model",
  "no_known_words",
  "placeholder",
  "title_too_long",
  "unfamiliar_measure",
  "unfamiliar_opening",
  "unfamiliar_wording",
  "unusually_short",
  "new_subject",
  "too_little_data_to_calibrate",
  "target_out_of_reach",
  "low_agreement",
  "low_confidence",
  "low_minor_confidence",
] as const;

export type ReviewReason = (typeof REVIEW_REASONS)[number];

export function acceptanceSettings(given: Partial<AcceptanceSettings>, defaults: AcceptanceSettings) {
  const asksForCalibratedRule = given.targetAccuracy !== undefined || given.require === "both";
  const settings: AcceptanceSettings = {
    targetAccuracy: given.targetAccuracy ?? defaults.targetAccuracy,
    require: given.require ?? (given.acceptWhenAgree ? "major" : defaults.require),
    minorTargetAccuracy: given.minorTargetAccuracy ?? defaults.minorTargetAccuracy,
    acceptWhenAgree: given.acceptWhenAgree ?? (asksForCalibratedRule ? null : defaults.acceptWhenAgree),
  };
  for (const target of [settings.targetAccuracy, settings.minorTargetAccuracy]) {
    if (!(target >= LOWEST_TARGET && target <= HIGHEST_TARGET)) {
      throw new InputError(`A target accuracy must be from ${LOWEST_TARGET} to ${HIGHEST_TARGET}, not ${target}.`);
    }
  }
  if (!REQUIREMENTS.includes(settings.require)) {
    throw new InputError(`Acceptance can require "major" or "both", not "${settings.require}".`);
  }
  const votes = settings.acceptWhenAgree;
  if (votes !== null && !(Number.isInteger(votes) && votes >= 1 && votes <= CLASSIFIERS.length)) {
    throw new InputError(`The number of votes that must agree is from 1 to ${CLASSIFIERS.length}, not ${votes}.`);
  }
  if (votes !== null && asksForCalibratedRule) {
    throw new InputError("The plain vote ignores target accuracy and subtopics. Ask for one rule or the other.");
  }
  return settings;
}

/** The least confidence to accept, or why no confidence will do. */
export type Gate = number | "too_little_data_to_calibrate" | "target_out_of_reach";

/** Even a chosen threshold needs a calibration, or confidence means nothing. */
export function gateFor(calibration: Calibration | null, target: number, chosen?: number): Gate {
  if (calibration === null || calibration.titles < MIN_CALIBRATION_TITLES) return "too_little_data_to_calibrate";
  return chosen ?? thresholdFor(calibration, target) ?? "target_out_of_reach";
}

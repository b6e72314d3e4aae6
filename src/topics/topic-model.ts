import { InputError } from "../errors/input-error.ts";
import { counted } from "../errors/wording.ts";
import { hashTitle } from "../text/title-hash.ts";
import { Tokenizer } from "../text/tokenizer.ts";
import { type AcceptanceSettings, acceptanceSettings, type Gate } from "./acceptance.ts";
import { type Bill, checkBill } from "./bills.ts";
import { type Calibration, MIN_CALIBRATION_TITLES } from "./calibration.ts";
import type { Codebook } from "./codebooks/codebook.ts";
import { ContextReader } from "./context.ts";
import { predictAndExplain } from "./explain.ts";
import type { ModelParameters, TrainingRecord } from "./parameters.ts";
import type { ExplainedPrediction, Prediction } from "./prediction.ts";
import { Predictor, type Rule, ruleFor } from "./predictor.ts";

export interface ClassifyOptions extends Partial<AcceptanceSettings> {
  /** Adds the next likeliest codes and the most telling words. */
  readonly explain?: boolean;
  /** The least confidence to accept, in place of the model's own for the target accuracy. */
  readonly threshold?: number;
}

/** What a model does under some acceptance settings. */
export interface AcceptanceSummary {
  /** The least confidence accepted for a title alone, for one with context, and for a subtopic. */
  readonly threshold: number | null;
  readonly context_threshold: number | null;
  readonly minor_threshold: number | null;
  /** Why nothing can be accepted, when that is so. */
  readonly warning: string | null;
}

/** A trained model. Classifying never changes what it answers. */
export class TopicModel {
  readonly parameters: ModelParameters;
  readonly #predictor: Predictor;

  constructor(parameters: ModelParameters) {
    this.parameters = parameters;
    this.#predictor = new Predictor(parameters);
  }

  get codebook(): Codebook {
    return this.parameters.codebook;
  }

  get training(): TrainingRecord {
    return this.parameters.training;
  }

  /** One prediction for each title or bill, in order. */
  classify(bills: readonly (string | Bill)[], options: ClassifyOptions & { explain: true }): ExplainedPrediction[];
  classify(bills: readonly (string | Bill)[], options?: ClassifyOptions): Prediction[];
  classify(bills: readonly (string | Bill)[], options: ClassifyOptions = {}): Prediction[] {
    if (!Array.isArray(bills)) throw new InputError("classify takes an array of titles. Put a single title in [ ].");
    const rule = this.#rule(options);
    const predictor = this.#predictor;
    const predictions: Prediction[] = [];
    for (let index = 0; index < bills.length; index++) {
      const given: string | Bill = bills[index];
      const bill = typeof given === "string" ? undefined : checkBill(given, index);
      const title = bill ? bill.title : (given as string);
      predictions.push(
        options.explain ? predictAndExplain(predictor, title, bill, rule) : predictor.predict(title, bill, rule),
      );
    }
    return predictions;
  }

  /** Whether each title was among those that the model was trained on. */
  hasSeen(titles: readonly string[]): boolean[] {
    const tokenizer = new Tokenizer();
    const hashes = new Set(this.parameters.titleHashes);
    return titles.map((title) => hashes.has(hashTitle(tokenizer.normalise(title))));
  }

  /** Whether each bill has a committee or policy area that the model knows and uses. */
  usesContext(bills: readonly Bill[]): boolean[] {
    const reader = new ContextReader(this.parameters.ensemble.contextSvm?.names ?? []);
    return bills.map((bill) => reader.read(bill));
  }

  acceptance(options: ClassifyOptions = {}): AcceptanceSummary {
    const rule = this.#rule(options);
    const { title, minor } = this.parameters.calibrations;
    const isCalibrated = rule.acceptWhenAgree === null;
    const threshold = (gate: Gate) => (isCalibrated && typeof gate === "number" ? gate : null);
    const obstacle =
      explainGate(rule.titleGate, title, rule.targetAccuracy, "coded") ??
      (rule.require === "both" ? explainGate(rule.minorGate, minor, rule.minorTargetAccuracy, "subtopic-coded") : null);
    return {
      threshold: threshold(rule.titleGate),
      context_threshold: threshold(rule.contextGate),
      minor_threshold: threshold(rule.minorGate),
      warning:
        isCalibrated && obstacle ? `This model accepts nothing and sends every bill to review: ${obstacle}` : null,
    };
  }

  #rule(options: ClassifyOptions): Rule {
    return ruleFor(this.parameters, acceptanceSettings(options, this.parameters.acceptance), options.threshold);
  }
}

function explainGate(gate: Gate, calibration: Calibration | null, target: number, kind: string): string | null {
  if (typeof gate === "number") return null;
  return gate === "target_out_of_reach"
    ? `on held-out ${kind} bills no confidence threshold reached an accuracy of ${target}. ` +
        "Train on more bills, or lower the target."
    : `too little data to calibrate. It was tested on ${counted(calibration?.titles ?? 0, `distinct ${kind} title`)} ` +
        `and needs ${MIN_CALIBRATION_TITLES}. Code more bills, or start from a model with --base.`;
}

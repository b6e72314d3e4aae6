import { argMax, marginOf } from "../learn/arrays.ts";
import type { Sigmoid } from "../learn/platt.ts";
import { type AcceptanceSettings, type Gate, gateFor, MIN_AGREEMENT, type ReviewReason } from "./acceptance.ts";
import { type Bill, MAX_TITLE_LENGTH } from "./bills.ts";
import { asConfidence, chanceAt, minorChanceAt } from "./calibration.ts";
import type { Topic } from "./codebooks/codebook.ts";
import type { ModelParameters } from "./parameters.ts";
import { type Prediction, unlabelled } from "./prediction.ts";
import { ScopeCheck } from "./scope/scope-check.ts";
import { Voter } from "./voter.ts";

/** Acceptance settings, turned into thresholds for one model. */
export interface Rule extends AcceptanceSettings {
  readonly titleGate: Gate;
  readonly contextGate: Gate;
  readonly minorGate: Gate;
}

export function ruleFor({ calibrations }: ModelParameters, settings: AcceptanceSettings, threshold?: number): Rule {
  return {
    ...settings,
    titleGate: gateFor(calibrations.title, settings.targetAccuracy, threshold),
    contextGate: gateFor(calibrations.context, settings.targetAccuracy, threshold),
    minorGate: gateFor(calibrations.minor, settings.minorTargetAccuracy),
  };
}

/** Codes one bill at a time. */
export class Predictor {
  readonly parameters: ModelParameters;
  readonly voter: Voter;
  /** By label, and by label and then position among its subtopics. */
  readonly majors: readonly Topic[];
  readonly minors: readonly (readonly Topic[])[];
  readonly #scope: ScopeCheck;

  constructor(parameters: ModelParameters) {
    const { codebook, ensemble, subtopics, scope } = parameters;
    const find = <T extends Topic>(topics: readonly T[], code: string) =>
      topics.find((topic) => topic.code === code) as T;
    const majors = ensemble.labels.map((label) => find(codebook.majors, label));
    this.parameters = parameters;
    this.voter = new Voter(parameters);
    this.majors = majors.map(({ code, name }) => ({ code, name }));
    this.minors = majors.map(({ minors }, label) => subtopics[label]?.minors.map((code) => find(minors, code)) ?? []);
    this.#scope = new ScopeCheck(scope);
  }

  /** The curve for the scores that the voter holds. */
  get #majorCurve(): Sigmoid {
    const { title, context } = this.parameters.calibrations;
    return (this.voter.usedContext && context ? context : title).curve;
  }

  /** `onScored` is called while the voter still holds the bill's scores, and so not for a bill with no label. */
  predict(
    title: string,
    bill: Bill | undefined,
    rule: Rule,
    onScored?: (prediction: Prediction, label: number) => void,
  ) {
    const { voter, majors } = this;
    if (title.length > MAX_TITLE_LENGTH) return unlabelled("title_too_long");
    let hasVotes = voter.vote(title, bill);
    const { tokenizer } = voter.reader;
    if (this.#scope.isPlaceholder(tokenizer)) return unlabelled("placeholder");
    if (!hasVotes) return unlabelled("no_known_words");
    const unfamiliarity = this.#scope.unfamiliarity(tokenizer, bill?.bill_id);
    const subject = this.#scope.subject(tokenizer);
    if (subject !== null) hasVotes = voter.vote(subject, bill);
    if (!hasVotes) return unlabelled("no_known_words");

    const label = rule.acceptWhenAgree === null ? argMax(voter.blend) : voter.plurality();
    const chance = chanceAt(this.#majorCurve, marginOf(voter.blend, label));
    const { votes } = voter;
    const prediction: Prediction = {
      predicted_major: majors[label].code,
      predicted_major_name: majors[label].name,
      predicted_minor: null,
      predicted_minor_name: null,
      confidence: asConfidence(chance),
      minor_confidence: null,
      agreement: voter.agreementOn(label),
      decision: "review",
      reason: null,
      vote_svm: majors[votes[0]].code,
      vote_maxent: majors[votes[1]].code,
      vote_naive_bayes: majors[votes[2]].code,
      vote_char_ngram: majors[votes[3]].code,
    };
    this.#addMinor(prediction, label, chance);
    onScored?.(prediction, label);

    if (rule.acceptWhenAgree !== null) {
      prediction.reason = prediction.agreement >= rule.acceptWhenAgree ? null : "low_agreement";
    } else {
      prediction.reason = unfamiliarity ?? this.#doubt(prediction, rule);
      if (prediction.reason === null && this.#leansOnNewPhrase(bill, label, prediction, rule)) {
        prediction.reason = "new_subject";
      }
    }
    if (prediction.reason === null) prediction.decision = "accept";
    return prediction;
  }

  /** For the scores that the voter holds: a major's subtopic scores, the best, and its chance if the major is right. */
  subtopicsUnder(label: number): { scores: Float64Array; best: number; chance: number } | null {
    const calibration = this.parameters.calibrations.minor;
    const model = this.parameters.subtopics[label];
    if (calibration === null || model === null) return null;
    const scores = this.voter.subtopics.score(label, this.voter.reader);
    const best = argMax(scores);
    return { scores, best, chance: minorChanceAt(calibration.curve, marginOf(scores, best), model) };
  }

  #addMinor(prediction: Prediction, label: number, majorChance: number): void {
    const subtopics = this.subtopicsUnder(label);
    if (subtopics === null) return;
    const { code, name } = this.minors[label][subtopics.best];
    prediction.predicted_minor = code;
    prediction.predicted_minor_name = name;
    prediction.minor_confidence = asConfidence(majorChance * subtopics.chance);
  }

  #doubt({ agreement, confidence, minor_confidence }: Prediction, rule: Rule): ReviewReason | null {
    const gate = this.voter.usedContext ? rule.contextGate : rule.titleGate;
    if (typeof gate === "string") return gate;
    if (agreement < MIN_AGREEMENT) return "low_agreement";
    if (confidence < gate) return "low_confidence";
    if (rule.require === "major") return null;
    if (typeof rule.minorGate === "string") return rule.minorGate;
    return minor_confidence === null || minor_confidence < rule.minorGate ? "low_minor_confidence" : null;
  }

  /** No coded bill says what a new word or phrase means, so the rest of the title must give the label by itself. */
  #leansOnNewPhrase(bill: Bill | undefined, label: number, { confidence }: Prediction, rule: Rule): boolean {
    const { voter } = this;
    const rest = this.#scope.withoutNewPhrases(voter.reader.tokenizer);
    if (rest === null) return confidence < rule.targetAccuracy && this.#scope.hasUnknownSubject(voter.reader);
    return !voter.vote(rest, bill) || chanceAt(this.#majorCurve, marginOf(voter.blend, label)) < rule.targetAccuracy;
  }
}

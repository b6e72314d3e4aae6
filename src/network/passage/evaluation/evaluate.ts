import { InputError } from "../../../errors/input-error.ts";
import { counted } from "../../../errors/wording.ts";
import { sumOf } from "../../../learn/arrays.ts";
import { meanOf } from "../../../learn/moments.ts";
import { type ReliabilityBand, reliabilityBands } from "../../../learn/reliability.ts";
import type { Congress } from "../../congress.ts";
import { isSynthetic } from "../../congress.ts";
import { cautionsOn, UNDATED_LIMIT, wasTrainedOn } from "../cautions.ts";
import { checkDays, type PassageForecast, PassageForecaster } from "../forecaster.ts";
import { unknownOutcomesIn, whyLawsIncomplete, whyUnjudged } from "../outcomes.ts";
import type { PassageModel, PassageTraining } from "../parameters.ts";
import { fitPassage } from "../train.ts";
import { ABLATIONS, type Ablation, ablatedForecaster } from "./ablations.ts";
import { BASELINES, type Baseline, baselineForecasts } from "./baselines.ts";
import { type Case, casesOf } from "./cases.ts";
import { byScore, type Intervals, intervalsOf, type PassageScores, resampler, scoresOf } from "./scores.ts";

/** Hopper's scores on some bills, and each baseline's under its name. */
export interface ScoredBills extends PassageScores, Readonly<Record<Baseline, PassageScores>> {
  readonly bills: number;
  readonly passed: number;
  /** How many the forecast expected to pass. */
  readonly expected: number;
}

export interface AblationScores extends PassageScores {
  /** The whole forecast's scores less these, with 95% intervals. A lower Brier score is better. */
  readonly gain: PassageScores;
  readonly gain_intervals: Intervals;
}

export interface PassageEvaluation extends ScoredBills, Partial<Readonly<Record<Ablation, AblationScores>>> {
  readonly congress: number;
  readonly day: number;
  readonly training: PassageTraining;
  /** True when the model has seen these outcomes, so that the scores mean nothing. */
  readonly trained_on_subject: boolean;
  /** 95%, from resampling sponsors. */
  readonly intervals: Intervals;
  readonly without_commemorative: ScoredBills;
  /** Whether each ablation is a model trained again, or the given model denied those records. */
  readonly ablation_method: "retrained" | "withheld";
  /** Null unless the model and the records both cover laws. */
  readonly law: (PassageScores & { readonly laws: number; readonly expected: number }) | null;
  readonly reliability: readonly ReliabilityBand[];
  readonly limit: string;
  readonly notes: readonly string[];
}

export interface EvaluationOptions {
  /** Without one, a model is trained on all but the last Congress. */
  readonly model?: PassageModel;
  readonly day: number;
  /** Leaves out all ablations but the one without referrals and rosters. */
  readonly quick: boolean;
  readonly seed: number;
  readonly onProgress?: (done: number) => void;
}

const BANDS = [0, 0.01, 0.03, 0.06, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8];

/** Scores the forecast on the H.R. bills of the last Congress that were still pending `day` days after introduction. */
export function evaluateForecast(congresses: readonly Congress[], options: EvaluationOptions): PassageEvaluation {
  const { day, seed } = options;
  const subject = congresses[congresses.length - 1];
  const cases = casesToScore(subject, day);
  const outcomes = cases.map(({ passed }) => passed);
  const notes: string[] = [];
  const history = congresses.slice(0, -1);
  const fit = options.model
    ? { model: options.model }
    : fitPassage(history, { seed, warn: (note) => notes.push(note) });
  const all = new PassageForecaster(fit.model, congresses).afterDays(day);
  const forecasts = forecastsFor(cases, all);
  const probabilities = forecasts.map(({ probability }) => probability);
  const past = history
    .filter((congress) => whyUnjudged(congress) === null)
    .flatMap((congress) => casesOf(congress, day));
  if (past.length === 0)
    notes.push("With no history, the baselines were fitted on these very bills, which flatters them.");
  const baselines = baselineForecasts(past.length > 0 ? past : cases, cases);
  const scored = (isKept: (bill: Case) => boolean) => {
    const kept = (values: readonly number[]) => values.filter((_, at) => isKept(cases[at]));
    const rivals = BASELINES.map((name) => [name, scoresOf(kept(baselines[name]), kept(outcomes))]);
    return {
      ...scoresOf(kept(probabilities), kept(outcomes)),
      bills: kept(outcomes).length,
      passed: sumOf(kept(outcomes)),
      expected: sumOf(kept(probabilities)),
      ...(Object.fromEntries(rivals) as Record<Baseline, PassageScores>),
    };
  };
  const whole = scored(() => true);
  const resample = resampler(
    outcomes,
    cases.map((bill) => bill.sponsor_id ?? bill.bill_id),
    seed,
  );
  const resamples = resample(probabilities);
  const ablations = (options.quick ? ABLATIONS.slice(0, 1) : ABLATIONS).map((name, at, chosen) => {
    options.onProgress?.((at + 1) / (chosen.length + 1));
    const without = forecastsFor(cases, ablatedForecaster(name, fit, congresses).afterDays(day)).map(
      ({ probability }) => probability,
    );
    const scores = scoresOf(without, outcomes);
    const gain = byScore((score) => whole[score] - scores[score]);
    return [name, { ...scores, gain, gain_intervals: intervalsOf(resamples, resample(without)) }];
  });
  const unknown = unknownOutcomesIn(subject);
  if (unknown) notes.push(unknown);
  const expired = forecasts.filter(({ status }) => status === "failed").length;
  if (expired > 0) {
    notes.push(
      `For ${counted(expired, "scored bill")} the term had ended by day ${day}. Hopper is sure of those failures, which flatters it beside the baselines.`,
    );
  }
  const lawObstacle = whyLawsIncomplete(subject);
  if (lawObstacle)
    notes.push(`The chance of becoming law is not scored on Congress ${subject.number}: ${lawObstacle}.`);
  if (isSynthetic(subject)) notes.push("These records are invented, so the scores are evidence of nothing.");
  return {
    ...whole,
    congress: subject.number,
    day,
    training: fit.model.training,
    trained_on_subject: wasTrainedOn(fit.model, subject),
    intervals: intervalsOf(resamples),
    without_commemorative: scored(({ commemorative }) => !commemorative),
    ablation_method: options.model ? "withheld" : "retrained",
    ...Object.fromEntries(ablations),
    law: lawObstacle || !fit.model.law ? null : lawScores(cases, forecasts),
    reliability: reliabilityBands(probabilities, outcomes, BANDS),
    limit: UNDATED_LIMIT,
    notes: [...cautionsOn(fit.model, congresses, all), ...notes],
  };
}

function casesToScore(subject: Congress, day: number): Case[] {
  checkDays(day);
  const obstacle = whyUnjudged(subject);
  if (obstacle) throw new InputError(`Congress ${subject.number} cannot be scored: ${obstacle}.`);
  const cases = casesOf(subject, day);
  const rate = meanOf(cases.map(({ passed }) => passed));
  if (rate > 0) return cases;
  throw new InputError(
    `No bill of Congress ${subject.number} passed more than ${counted(day, "day")} after its introduction. Ask about an earlier day.`,
  );
}

function forecastsFor(cases: readonly Case[], forecasts: readonly PassageForecast[]): PassageForecast[] {
  const byId = new Map(forecasts.map((forecast) => [forecast.bill_id, forecast]));
  return cases.map(({ bill_id }) => byId.get(bill_id) as PassageForecast);
}

function lawScores(cases: readonly Case[], forecasts: readonly PassageForecast[]) {
  const outcomes = cases.map(({ enacted }) => enacted);
  const probabilities = forecasts.map(({ law_probability }) => law_probability as number);
  return { ...scoresOf(probabilities, outcomes), laws: sumOf(outcomes), expected: sumOf(probabilities) };
}

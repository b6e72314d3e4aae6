import { InputError } from "../errors/input-error.ts";
import { parseDay } from "../formats/congress/dates.ts";
import { withTopics } from "../network/bill-topics.ts";
import { type Congress, isHouseBill } from "../network/congress.ts";
import { type Day, isoDateOf } from "../network/days.ts";
import { graphOf } from "../network/graph/graph.ts";
import { houseOf } from "../network/house.ts";
import { baselineScores, isBaseline } from "../network/links/baselines.ts";
import { evaluationCautions, forecastCautions, recordCautions, UNDATED_REFERRALS } from "../network/links/cautions.ts";
import { scoreForecast } from "../network/links/evaluate.ts";
import { evaluationOf, type LinkEvaluation } from "../network/links/evaluation.ts";
import { Forecast } from "../network/links/forecast.ts";
import { midtermOf } from "../network/links/hindsight.ts";
import type { LinkModel } from "../network/links/link-model.ts";
import type { LinkQuestion } from "../network/links/methods.ts";
import { LinkOutlook } from "../network/links/outlook.ts";
import { rankedPairs } from "../network/links/rankings.ts";
import { recordOf } from "../network/links/record.ts";
import { snapshotOf } from "../network/links/snapshot.ts";
import type { PairScore } from "../network/links/suggestions.ts";
import { checkDated, isDated, lastDayOf, type Term, termAt } from "../network/links/term.ts";
import { trainLinks } from "../network/links/train.ts";
import { closeTriads, type TriadClosure } from "../network/links/triad-closure.ts";
import { WALK_LOSSES, type WalkLoss } from "../network/links/walk/supervised-walk.ts";
import { type NamedWeight, namedWeights } from "../network/links/walk/weight-names.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import {
  type CongressOptions,
  type CongressSource,
  congressesFrom,
  newestCongressesFrom,
  topicModelFrom,
} from "./congress-source.ts";
import { linkModelFrom } from "./link-models.ts";
import { type Reporting, warnerOf } from "./reporting.ts";

export interface LinkTrainingOptions extends CongressOptions {
  /** The walk's loss: Wilcoxon-Mann-Whitney (the default) or squared. */
  readonly loss?: WalkLoss;
  readonly seed?: number;
}

export interface LinkOptions extends CongressOptions {
  /** A model or its path. By default, the shipped one. */
  readonly model?: string | LinkModel;
  /** A date such as `2019-12-31`. By default, that of the latest record. */
  readonly asOf?: string;
}

export interface LinkEvaluationOptions extends LinkTrainingOptions {
  /** By default one is trained on the history, or the shipped one is used if there is none. */
  readonly model?: string | LinkModel;
  /** By default, 31 December of the first year. */
  readonly asOf?: string;
  /** Forecasts from the bills that had passed the House, and counts only new edges on bills that passed. */
  readonly successfulOnly?: boolean;
}

export async function trainLinkModel(source: CongressSource, options: LinkTrainingOptions = {}): Promise<LinkModel> {
  return train(await congressesFrom(source, options), await topicModelFrom(options), options);
}

/** Gets ready to forecast the newest Congress. Only the one before it is used as history. */
export async function prepareLinks(source: CongressSource, options: LinkOptions = {}): Promise<LinkOutlook> {
  const asOf = dayIn(options);
  const [model, topics] = await Promise.all([linkModelFrom(options.model), topicModelFrom(options)]);
  const term = subjectOf(await newestCongressesFrom(source, 2, options));
  const record = recordOn(term, asOf ?? lastDayOf(term.congress), topics);
  const cautions = forecastCautions(term, record, model, topics.codebook.name);
  for (const caution of cautions) warnerOf(options)(caution);
  return new LinkOutlook(new Forecast(record, model), topics, cautions);
}

/** The same as `pairs` of `prepareLinks`, but a method that learns nothing loads no model and no history. */
export async function predictLinks(
  source: CongressSource,
  options: LinkOptions & LinkQuestion & { readonly top?: number } = {},
): Promise<PairScore[]> {
  const { method, topic, successfulOnly, top } = options;
  if (method === undefined || !isBaseline(method) || topic !== undefined || successfulOnly) {
    return (await prepareLinks(source, options)).pairs({ method, topic, successfulOnly, top });
  }
  const asOf = dayIn(options);
  const term = subjectOf(await newestCongressesFrom(source, 1, options));
  const record = recordOn(term, asOf ?? lastDayOf(term.congress));
  for (const caution of recordCautions(term.congress, record)) warnerOf(options)(caution);
  return rankedPairs(record, baselineScores(record, method), top);
}

/** Forecasts the newest Congress from one day, by every method, and scores that against what followed. */
export async function evaluateLinks(
  source: CongressSource,
  options: LinkEvaluationOptions = {},
): Promise<LinkEvaluation> {
  const { successfulOnly = false } = options;
  const asOf = dayIn(options);
  const congresses = await newestCongressesFrom(source, options.model === undefined ? Infinity : 2, options);
  const topics = await topicModelFrom(options);
  const term = subjectOf(congresses);
  const record = recordOn(term, asOf ?? midtermOf(term.congress.number), topics);
  const history = congresses.slice(0, -1);
  const trains = options.model === undefined && history.some(isDated);
  const model = trains ? train(history, topics, options) : await linkModelFrom(options.model);
  const scores = scoreForecast(new Forecast(record, model), houseOf(term.congress, isHouseBill), successfulOnly);
  const cautions = [
    ...evaluationCautions(term),
    ...(trains || options.model
      ? []
      : ["There is no earlier Congress with signature dates to train on, so the shipped model is scored."]),
    ...forecastCautions(term, record, model, topics.codebook.name),
  ];
  for (const caution of cautions) warnerOf(options)(caution);
  return evaluationOf(scores, {
    successful_only: successfulOnly,
    training: model.training,
    walk_weights: namedWeights(model, topics.codebook),
    cautions: [...cautions, UNDATED_REFERRALS],
  });
}

/** What the supervised walk has learned. */
export async function walkWeights(options: Omit<LinkOptions, "asOf"> = {}): Promise<NamedWeight[]> {
  return namedWeights(await linkModelFrom(options.model), (await topicModelFrom(options)).codebook);
}

/** How often closing a triad gives an edge that exists already, in the whole network of each Congress. */
export async function triadClosure(
  source: CongressSource,
  options: Reporting & { seed?: number } = {},
): Promise<TriadClosure> {
  const graphs = (await congressesFrom(source, options)).map((congress) => graphOf(congress));
  return closeTriads(graphs, options.seed ?? 1);
}

function train(congresses: readonly Congress[], topics: TopicModel, options: LinkTrainingOptions): LinkModel {
  const { loss = "wmw", seed = 1, onProgress } = options;
  if (!WALK_LOSSES.includes(loss)) throw new InputError(`The loss must be ${WALK_LOSSES.join(" or ")}.`);
  const settings = { loss, seed, onProgress, codebook: topics.codebook.name, warn: warnerOf(options) };
  return trainLinks(
    congresses.map((congress) => coded(congress, topics)),
    settings,
  );
}

/** Its H.R. bills with topics. Topics that every bill has already are kept. */
function coded(congress: Congress, topics: TopicModel): Congress {
  const house = { ...congress, bills: congress.bills.filter(isHouseBill) };
  return house.bills.every(({ topic }) => topic !== undefined) ? house : withTopics(house, topics);
}

const dayIn = ({ asOf }: { asOf?: string }) => (asOf === undefined ? undefined : parseDay(asOf));

function subjectOf(congresses: readonly Congress[]): Term {
  const term = termAt(congresses);
  checkDated(term.congress);
  return term;
}

function recordOn({ congress, previous }: Term, day: Day, topics?: TopicModel) {
  // Later bills need no topics.
  const bills = congress.bills.filter(({ introduced }) => introduced !== null && introduced <= day);
  const snapshot = snapshotOf(topics ? coded({ ...congress, bills }, topics) : congress, day, previous);
  if (snapshot.members.length === 0) {
    throw new InputError(
      `No member is on an H.R. bill of Congress ${congress.number} by ${isoDateOf(day)}. Give a later date, or leave that Congress out: the newest is the one forecast.`,
    );
  }
  return recordOf(snapshot);
}

import { InputError } from "../errors/input-error.ts";
import { parseDay } from "../formats/congress/dates.ts";
import { withTopics } from "../network/bill-topics.ts";
import { type Congress, isHouseBill } from "../network/congress.ts";
import { cautionsOn } from "../network/passage/cautions.ts";
import { evaluateForecast, type PassageEvaluation } from "../network/passage/evaluation/evaluate.ts";
import { type PassageForecast, PassageForecaster } from "../network/passage/forecaster.ts";
import { previousOf } from "../network/passage/outcomes.ts";
import type { PassageModel } from "../network/passage/parameters.ts";
import { trainPassage } from "../network/passage/train.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import {
  type CongressOptions,
  type CongressSource,
  codedCongressesFrom,
  congressesFrom,
  topicModelFrom,
} from "./congress-source.ts";
import { passageModelFrom } from "./passage-models.ts";
import { warnerOf } from "./reporting.ts";

export interface TrainPassageOptions extends CongressOptions {
  /** Fixes every random choice. 1 by default. */
  readonly seed?: number;
}

export interface ForecasterOptions extends CongressOptions {
  /** A model or its path. By default, the shipped one. */
  readonly model?: string | PassageModel;
}

export interface PredictPassageOptions extends ForecasterOptions {
  /** Days since each bill's introduction. Give this or `asOf`. */
  readonly day?: number;
  /** A date such as `2019-06-30`, at whose end all bills are forecast. */
  readonly asOf?: string;
}

export interface EvaluatePassageOptions extends TrainPassageOptions {
  /** A model or its path. By default one is trained on the history, and with no history the shipped one is used. */
  readonly model?: string | PassageModel;
  /** Days since each bill's introduction. 0 by default. */
  readonly day?: number;
  /** Leaves out what topics, the network and cosponsors each add. */
  readonly quick?: boolean;
}

/** Learns from every Congress given that is finished and has dated passages. */
export async function trainPassageModel(
  source: CongressSource,
  options: TrainPassageOptions = {},
): Promise<PassageModel> {
  return trainPassage(await codedCongressesFrom(source, options), { seed: options.seed ?? 1, warn: warnerOf(options) });
}

/** Prepares the newest Congress, for many questions about it. */
export async function passageForecaster(
  source: CongressSource,
  options: ForecasterOptions = {},
): Promise<PassageForecaster> {
  return (await prepared(source, options)).forecaster;
}

/** One forecast for each H.R. bill of the newest Congress that had been introduced, in order of introduction. */
export async function predictPassage(
  source: CongressSource,
  options: PredictPassageOptions,
): Promise<PassageForecast[]> {
  const { day, asOf } = options;
  if ((day === undefined) === (asOf === undefined)) {
    throw new InputError(
      "Say when to forecast: give either --day, in days since each bill's introduction, or --as-of, a date.",
    );
  }
  const date = asOf === undefined ? undefined : parseDay(asOf);
  const { model, congresses, forecaster } = await prepared(source, options);
  const forecasts = date === undefined ? forecaster.afterDays(day as number) : forecaster.asOf(date);
  const warn = warnerOf(options);
  for (const caution of cautionsOn(model, congresses, forecasts)) warn(caution);
  if (forecasts.length === 0) warn("No H.R. bill had been introduced by then.");
  return forecasts;
}

/** Scores the forecast on the newest Congress. Its `notes` are also given as warnings. */
export async function evaluatePassage(
  source: CongressSource,
  options: EvaluatePassageOptions = {},
): Promise<PassageEvaluation> {
  const congresses = await codedCongressesFrom(source, options);
  const { day = 0, quick = false, seed = 1, onProgress } = options;
  const warn = warnerOf(options);
  const trains = options.model === undefined && congresses.length > 1;
  if (options.model === undefined && !trains)
    warn("There is no earlier Congress to train on, so the shipped model is scored.");
  const model = trains ? undefined : await passageModelFrom(options.model);
  const evaluation = evaluateForecast(congresses, { model, day, quick, seed, onProgress });
  for (const note of evaluation.notes) warn(note);
  return evaluation;
}

export async function writePassageReport(path: string, evaluation: PassageEvaluation): Promise<void> {
  // Charts are slow to import.
  const [{ writeReport }, { passageReport }] = await Promise.all([
    import("./write-report.ts"),
    import("../reports/passage/passage-report.ts"),
  ]);
  await writeReport(path, passageReport(evaluation));
}

async function prepared(source: CongressSource, options: ForecasterOptions) {
  const model = await passageModelFrom(options.model);
  const [given, topicModel] = await Promise.all([congressesFrom(source, options), topicModelFrom(options)]);
  const subject = given[given.length - 1];
  checkHasBills(subject);
  const read = [subject, previousOf(subject, given)];
  const congresses = given.map((congress) =>
    read.includes(congress) ? withHouseTopics(congress, topicModel) : congress,
  );
  return { model, congresses, forecaster: new PassageForecaster(model, congresses) };
}

/** Only the topics of H.R. bills are read, and coding titles is much of a forecast's time. */
function withHouseTopics(congress: Congress, model: TopicModel): Congress {
  const { bills } = withTopics({ ...congress, bills: congress.bills.filter(isHouseBill) }, model);
  return { ...congress, bills: [...bills, ...congress.bills.filter((bill) => !isHouseBill(bill))] };
}

function checkHasBills({ number, bills }: Congress): void {
  if (bills.some((bill) => isHouseBill(bill) && bill.introduced !== null)) return;
  throw new InputError(
    `Congress ${number} has no H.R. bill with a date of introduction, so there is nothing to forecast.`,
  );
}

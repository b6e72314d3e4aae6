import { InputError } from "../../errors/input-error.ts";
import { columnOf, type Matrix, rowOf, rowTotals } from "../../learn/dense.ts";
import { meanOf, quantileOf } from "../../learn/moments.ts";
import { seededRandom } from "../../learn/random.ts";
import { areaUnderCurve, bestFirst, brierScore } from "../../learn/ranking.ts";
import { reliabilityBands } from "../../learn/reliability.ts";
import { isoDateOf } from "../days.ts";
import type { House } from "../house.ts";
import type { Calibration, Interval, LinkScores, PairScores, SignerScores } from "./evaluation.ts";
import { type Forecast, methodOf } from "./forecast.ts";
import { isInformative, lessonsOf, type Sequel, sequelsOf } from "./hindsight.ts";
import { keyOf, LINK_METHODS } from "./methods.ts";
import { candidatesOf } from "./record.ts";
import { signingChances } from "./signers/signer-model.ts";
import { onBill } from "./snapshot.ts";
import type { Lesson } from "./walk/supervised-walk.ts";
import { supervisedVisits } from "./walk/walk-model.ts";

const TOP = 20;
export const RECENT_DAYS = 90;
const RESAMPLES = 1000;
const PAIR_BANDS = [0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7];
const SIGNER_BANDS = [0, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4];

/** Scores a forecast against the rest of its Congress. With `successfulOnly`, only edges on bills that passed count. */
export function scoreForecast(forecast: Forecast, house: House, successfulOnly: boolean): LinkScores {
  const { record, model } = forecast;
  const lessons = lessonsOf(record, house, (bill) => !successfulOnly || bill.passed_house);
  const asked = lessons.filter(isInformative);
  if (asked.length === 0) {
    throw new InputError(
      `In Congress ${record.number} nobody signs for a new sponsor after ${isoDateOf(record.day)}, so there is nothing ` +
        "to score. Give an earlier --as-of.",
    );
  }
  const mark = (scores: Matrix) => asked.map((lesson) => marksOf(forecast, lesson, scores));
  const methods = LINK_METHODS.filter((method) =>
    method === "combined" ? !successfulOnly : record.roster || !method.endsWith("-party"),
  );
  const marks = Object.fromEntries(
    methods.map((method) => [keyOf(method), mark(forecast.scores({ method, successfulOnly }))]),
  );
  const plain = mark(supervisedVisits(forecast.network({ successfulOnly }), model.walkWithoutTopics));
  const gains = marks.supervised_walk.map(({ auc, precision }, at) => ({
    auc: auc - plain[at].auc,
    precision: precision - plain[at].precision,
  }));
  const recent = successfulOnly ? [] : sequelsOf(record, house).filter(({ bill }) => bill.age < RECENT_DAYS);
  const chances = recent.map(({ bill }) => signingChances(model.signers, forecast.signers, bill));
  const gained = [...recent.keys()].filter((at) => recent[at].signers.length + recent[at].newcomers.length > 0);
  const activity = rowTotals(record.ties);
  const pastCosponsors = ({ bill }: Sequel) =>
    columnOf(record.ties, bill.sponsor).map((ties, member) => Math.log1p(ties) + 1e-3 * Math.log1p(activity[member]));
  const recall = (scoresOf: (at: number) => Float64Array): SignerScores => {
    const recalls = gained.map((at) => recallOf(recent[at], scoresOf(at)));
    return { recall_at_20: meanOf(recalls), recall_at_20_interval: intervalOf(recalls) };
  };
  return {
    congress: record.number,
    as_of: isoDateOf(record.day),
    method: methodOf({ successfulOnly }),
    members: asked.length,
    candidate_pairs: lessons.reduce((sum, { linked, unlinked }) => sum + linked.length + unlinked.length, 0),
    new_edges: lessons.reduce((sum, { linked }) => sum + linked.length, 0),
    bills: gained.length,
    pairs: Object.fromEntries(
      Object.entries({ ...marks, supervised_walk_without_topics: plain }).map(([key, ofMethod]) => [
        key,
        summaryOf(ofMethod),
      ]),
    ),
    signers:
      gained.length === 0
        ? null
        : { combined: recall((at) => chances[at]), past_cosponsors: recall((at) => pastCosponsors(recent[at])) },
    topic_gain: summaryOf(gains),
    calibration: {
      pairs: successfulOnly
        ? null
        : calibrationOf(
            PAIR_BANDS,
            lessons.map(({ source, linked }) => ({
              chances: rowOf(forecast.scores({}), source),
              open: candidatesOf(record, source),
              signed: linked,
            })),
          ),
      signers: calibrationOf(
        SIGNER_BANDS,
        recent.map(({ bill, signers }, at) => ({
          chances: chances[at],
          open: othersThan(onBill(bill), record.size),
          signed: signers,
        })),
      ),
    },
  };
}

interface Marks {
  readonly auc: number;
  readonly precision: number;
}

function marksOf({ record }: Forecast, { source, linked }: Lesson, matrix: Matrix): Marks {
  const [open, formed, row] = [candidatesOf(record, source), new Set(linked), rowOf(matrix, source)];
  const scores = open.map((sponsor) => row[sponsor]);
  const outcomes = open.map((sponsor) => Number(formed.has(sponsor)));
  return {
    auc: areaUnderCurve(scores, outcomes),
    precision: meanOf(Array.from(bestFirst(scores).slice(0, TOP), (at) => outcomes[at])),
  };
}

function othersThan(people: readonly number[], size: number): number[] {
  const taken = new Set(people);
  return Array.from({ length: size }, (_, member) => member).filter((member) => !taken.has(member));
}

/** Signers who were on no bill by the day cannot be ranked, and count as missed. */
function recallOf({ bill, signers, newcomers }: Sequel, scores: Float64Array): number {
  const people = new Set(onBill(bill));
  const top = bestFirst(scores)
    .filter((member) => !people.has(member))
    .slice(0, TOP);
  return signers.filter((member) => top.includes(member)).length / (signers.length + newcomers.length);
}

function summaryOf(marks: readonly Marks[]): PairScores {
  const [aucs, precisions] = [marks.map(({ auc }) => auc), marks.map(({ precision }) => precision)];
  return {
    auc: meanOf(aucs),
    auc_interval: intervalOf(aucs),
    precision_at_20: meanOf(precisions),
    precision_at_20_interval: intervalOf(precisions),
  };
}

function intervalOf(values: readonly number[]): Interval {
  const random = seededRandom(1);
  const means = Array.from({ length: RESAMPLES }, () =>
    meanOf(values.map(() => values[Math.floor(random() * values.length)])),
  );
  return [quantileOf(means, 0.025), quantileOf(means, 0.975)];
}

function calibrationOf(
  bands: readonly number[],
  groups: readonly { chances: Float64Array; open: readonly number[]; signed: readonly number[] }[],
): Calibration | null {
  const stated = groups.flatMap(({ chances, open }) => open.map((at) => chances[at]));
  const outcomes = groups.flatMap(({ open, signed }) => open.map((at) => Number(signed.includes(at))));
  if (stated.length === 0) return null;
  return {
    cases: stated.length,
    stated: meanOf(stated),
    observed: meanOf(outcomes),
    brier: brierScore(stated, outcomes),
    bands: reliabilityBands(stated, outcomes, bands),
  };
}

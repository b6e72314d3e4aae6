import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { seededRandom } from "../../learn/random.ts";
import { hashTitle } from "../../text/title-hash.ts";
import type { Congress } from "../congress.ts";
import { isSynthetic } from "../congress.ts";
import { fitBlend } from "./blend.ts";
import { type Docket, docketReader } from "./docket.ts";
import { examplesOf, type Lesson } from "./examples.ts";
import { FEATURES, featuresNamed } from "./features/all-features.ts";
import { learnLexicon } from "./lexicon.ts";
import { type Examples, fitLinear } from "./linear.ts";
import { previousOf, unknownOutcomesIn, whyLawsIncomplete, whyUnjudged } from "./outcomes.ts";
import type { PassageModel } from "./parameters.ts";
import { observerOf } from "./situation.ts";
import { snapshotsOf } from "./snapshots.ts";
import { fitTermModels, type JudgedFiling } from "./term-scores.ts";

export interface TrainingOptions {
  readonly seed: number;
  readonly warn: Warn;
}

const FOLDS = 4;
/** A Congress counts this much beside the one after it. */
const FADE = 0.85;
const MIN_PASSED = 20;
const HOUSE_FEATURES = FEATURES.filter(({ name }) => name !== "law_score");
/** Few bills pass, so what becomes of them is learned from few features. */
const LAW_FEATURES = featuresNamed(
  `law_score kind_naming kind_honour kind_appropriation kind_open_ended majority sponsor_chair ranking_signed bipartisan
  minority_cosponsors delegation_signed companion nearest_passed_before seniority days_left`.split(/\s+/),
);

const importanceOf = (position: number, count: number) => FADE ** (count - 1 - position);

/** Congresses come oldest first, with their topics. */
export function trainPassage(congresses: readonly Congress[], options: TrainingOptions): PassageModel {
  return fitPassage(congresses, options).model;
}

/** Also gives the examples behind the House's part, to fit it again with fewer features. */
export function fitPassage(
  given: readonly Congress[],
  { seed, warn }: TrainingOptions,
): { model: PassageModel; examples: Examples } {
  const congresses = judgedAmong(given, warn);
  const withLaws = congresses.filter((congress) => {
    const reason = whyLawsIncomplete(congress);
    if (reason) warn(`The chance of becoming law is not learned from Congress ${congress.number}: ${reason}.`);
    return reason === null;
  });
  const training = {
    congresses: congresses.map(({ number }) => number),
    law_congresses: withLaws.map(({ number }) => number),
  };
  const lexicon = learnLexicon(congresses);
  const docketOf = docketReader(lexicon);
  const dockets = congresses.map(docketOf);
  const bills = dockets.flatMap((docket) => judgedFilings(docket, training));
  const passed = bills.filter((bill) => bill.passed).length;
  if (passed < MIN_PASSED) {
    throw new InputError(
      `Only ${passed} of these bills passed the House, and training needs ${MIN_PASSED}. Give more Congresses.`,
    );
  }
  const { models: terms, scores } = fitTermModels(bills, seed);
  const random = seededRandom(seed);
  const lessons = dockets.map((docket, at): Lesson => {
    const previous = previousOf(congresses[at], given);
    const first = bills.findIndex(({ congress }) => congress === docket.number);
    return {
      observe: observerOf(docket, previous ? (dockets[congresses.indexOf(previous)] ?? docketOf(previous)) : null),
      snapshots: snapshotsOf(docket, importanceOf(at, dockets.length), random),
      scores: scores.slice(first, first + docket.filings.length),
      outcomes: docket.records.map(({ passed_house }) => passed_house),
    };
  });
  const examples = examplesOf(lessons, HOUSE_FEATURES);
  const lawLessons = dockets.flatMap((docket, at) =>
    withLaws.includes(congresses[at]) ? [lawLesson(lessons[at], docket, importanceOf(at, dockets.length))] : [],
  );
  const law = lawLessons.length === 0 ? null : fitLinear(examplesOf(lawLessons, LAW_FEATURES), 100);
  const judged = bills.filter((bill) => bill.passed !== null).length;
  const model = {
    training: { ...training, bills: judged, passed, synthetic: congresses.some(isSynthetic), seed },
    lexicon,
    terms,
    house: fitBlend(
      examples,
      HOUSE_FEATURES.map(({ name }) => name),
      seed,
    ),
    law: law && { features: LAW_FEATURES.map(({ name }) => name), ...law },
  };
  return { model, examples };
}

function judgedAmong(congresses: readonly Congress[], warn: Warn): Congress[] {
  const reasons = congresses.map(whyUnjudged);
  const complaints = reasons.flatMap((reason, at) =>
    reason ? [`Congress ${congresses[at].number} cannot be learned from: ${reason}.`] : [],
  );
  if (complaints.length === congresses.length) {
    throw new InputError([...complaints, "Give at least one finished Congress with dated passages."].join(" "));
  }
  for (const complaint of complaints) warn(complaint);
  const judged = congresses.filter((_, at) => reasons[at] === null);
  for (const note of judged.map(unknownOutcomesIn)) if (note) warn(note);
  return judged;
}

/** A title that comes back in the next Congress should be scored as it will be in use, so folds are whole Congresses. */
function judgedFilings(
  { number, filings, records }: Docket,
  { congresses, law_congresses }: { congresses: number[]; law_congresses: number[] },
): JudgedFiling[] {
  const position = congresses.indexOf(number);
  return filings.map((filing, at) => ({
    filing,
    congress: number,
    fold: (congresses.length > 1 ? position : hashTitle(filing.title)) % FOLDS,
    importance: importanceOf(position, congresses.length),
    passed: records[at].outcome_unknown ? null : records[at].passed_house,
    enacted: records[at].passed_house && law_congresses.includes(number) ? records[at].became_law : null,
  }));
}

/** The bills that passed, while pending and on the day that they did. */
function lawLesson(lesson: Lesson, { filings, records }: Docket, importance: number): Lesson {
  const onPassage = records.flatMap(({ passed_house_date: day }, bill) =>
    day === null ? [] : [{ bill, day: Math.max(day, filings[bill].introduced), importance, hidden: 0 }],
  );
  return {
    ...lesson,
    snapshots: [...lesson.snapshots.filter(({ bill }) => records[bill].passed_house), ...onPassage],
    outcomes: records.map(({ became_law }) => became_law),
  };
}

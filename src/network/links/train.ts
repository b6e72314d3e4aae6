import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { Examples, fitPerceptron } from "../../learn/fit-perceptron.ts";
import { fitLogistic } from "../../learn/logistic.ts";
import { type Random, seededRandom } from "../../learn/random.ts";
import { type Congress, isHouseBill } from "../congress.ts";
import { isoDateOf, termOf } from "../days.ts";
import { houseOf } from "../house.ts";
import { addPairExamples, type Cut, choiceExamples, paceExamples, sampleOf } from "./examples.ts";
import { isInformative, lessonsOf, midtermOf, sequelsOf } from "./hindsight.ts";
import type { LinkModel } from "./link-model.ts";
import { type LivelyBill, PairEvidence } from "./pair-evidence.ts";
import { recordOf } from "./record.ts";
import { SignerEvidence } from "./signers/signer-evidence.ts";
import type { SignerModel } from "./signers/signer-model.ts";
import { SimilarTitles } from "./signers/similar-titles.ts";
import { snapshotOf } from "./snapshot.ts";
import { checkDated, isDated, isFinished, lastDayOf, type Term, termAt } from "./term.ts";
import type { WalkLoss } from "./walk/supervised-walk.ts";
import { supervisedVisits, trainWalks } from "./walk/walk-model.ts";

export interface TrainingSettings {
  readonly loss: WalkLoss;
  readonly seed: number;
  readonly codebook: string | null;
  readonly warn: Warn;
  readonly onProgress?: (done: number) => void;
}

/** Days into a Congress at which it is cut, besides its midterm. They are dealt out among the Congresses in turn. */
const CUT_DAYS = [50, 180, 480, 630];
const MAX_CONGRESSES = 3;
const DRAFT_DAYS = 30;
const WALK_SOURCES = 240;
/** A few crowded bills get most signatures, so a pace with hidden units learns those bills. One unit is linear. */
const SHAPES = {
  pace: { units: 1, epochs: 12, decay: 0.05 },
  choice: { units: 15, epochs: 4 },
  pairs: { units: 3, epochs: 3, decay: 0.1 },
};
const BLEND_MEMBERS = 20;

/** `congresses` are oldest first, with topics. */
export function trainLinks(congresses: readonly Congress[], settings: TrainingSettings): LinkModel {
  const { loss, seed, codebook, onProgress } = settings;
  const random = seededRandom(seed);
  const terms = termsToLearn(congresses, settings.warn);
  const cutsByTerm = terms.map((term, at) =>
    cutsOf(
      term,
      CUT_DAYS.filter((_, turn) => turn % terms.length === at),
    ),
  );
  const cuts = cutsByTerm.flat();
  if (cuts.length === 0) {
    throw new InputError("There is too little to learn from: no member signs for a new sponsor after the first weeks.");
  }
  onProgress?.(0.2);

  const courses = cutsByTerm
    .flatMap((ofTerm) => ofTerm.slice(0, 1))
    .slice(-2)
    .map(({ record, lessons }, _, all) => ({
      record,
      lessons: sampleOf(lessons.filter(isInformative), WALK_SOURCES / all.length, random),
    }));
  const { walk, walkWithoutTopics } = trainWalks(courses, loss);
  onProgress?.(0.45);

  const pace = fitPerceptron(paceExamples(cuts, random), random, SHAPES.pace);
  const choice = fitPerceptron(choiceExamples(cuts, random), random, SHAPES.choice);
  const pairs = { present: new Examples(), coming: new Examples() };
  const blendRows = cuts.flatMap((cut, at) => {
    onProgress?.(0.65 + (0.3 * at) / cuts.length);
    const evidence = new PairEvidence(cut.evidence, { pace, choice }, supervisedVisits(cut.record, walk));
    for (const part of ["present", "coming"] as const) addPairExamples(pairs[part], part, cut, evidence, random);
    return blendRowsOf(cut, evidence.lively, random);
  });
  const learned = cutsByTerm.flatMap((ofTerm) => ofTerm.slice(0, 1).map(({ record }) => record.number));
  const days = cuts.map(({ record }) => isoDateOf(record.day)).sort();
  return {
    version: 1,
    training: { congresses: learned, cuts: days, loss, seed, codebook },
    walk,
    walkWithoutTopics,
    signers: { pace, choice, blend: fitBlend(blendRows) },
    pairs: {
      present: fitPerceptron(pairs.present, random, SHAPES.pairs),
      coming: fitPerceptron(pairs.coming, random, SHAPES.pairs),
    },
  };
}

/** Of three or more, the oldest is history only, so that each Congress learned from has one before it. */
function termsToLearn(congresses: readonly Congress[], warn: Warn): Term[] {
  const offered = congresses.slice(congresses.length > 2 ? 1 : 0);
  const dated = (offered.some(isDated) ? offered : congresses).filter(isDated);
  if (dated.length === 0) checkDated(congresses[congresses.length - 1]);
  const chosen = (dated.some(isFinished) ? dated.filter(isFinished) : dated).slice(-MAX_CONGRESSES);
  for (const congress of offered) {
    const name = `Congress ${congress.number}`;
    const isChosen = chosen.includes(congress);
    if (!isDated(congress)) warn(`${name} lacks signature dates, so it is not learned from.`);
    else if (!isFinished(congress)) {
      const outcome = isChosen ? "The model's probabilities will be too low." : "It is not learned from.";
      warn(`${name} is unfinished: its records end on ${isoDateOf(lastDayOf(congress))}. ${outcome}`);
    } else if (!isChosen) warn(`${name} is not learned from: only the newest ${MAX_CONGRESSES} are.`);
  }
  return chosen.map((congress) => termAt(congresses, congresses.indexOf(congress)));
}

/** The midterm comes first. A cut after which nothing happens is left out. */
function cutsOf({ congress, previous }: Term, daysIn: readonly number[]): Cut[] {
  const house = houseOf(congress, isHouseBill);
  const lastTitles = new SimilarTitles(previous?.bills.map(({ title }) => title) ?? []);
  return [midtermOf(congress.number), ...daysIn.map((days) => termOf(congress.number).first + days)].flatMap((day) => {
    const record = recordOf(snapshotOf(congress, day, previous));
    const lessons = lessonsOf(record, house);
    const sequels = sequelsOf(record, house, DRAFT_DAYS);
    if (!lessons.some(isInformative) || sequels.every(({ signers }) => signers.length === 0)) return [];
    return [
      {
        record,
        house,
        lessons,
        sequels,
        evidence: new SignerEvidence(record, record.history ? lastTitles : undefined),
      },
    ];
  });
}

type BlendRow = readonly [pace: number, logLift: number, outcome: number];

function blendRowsOf({ sequels }: Cut, lively: readonly LivelyBill[], random: Random): BlendRow[] {
  const signers = new Map(sequels.map(({ bill, signers }) => [bill, signers]));
  return lively.flatMap(({ bill, pace, lifts }) =>
    Array.from({ length: BLEND_MEMBERS }, () => Math.floor(random() * lifts.length))
      .filter((member) => lifts[member] > 0)
      .map((member): BlendRow => [pace, Math.log(lifts[member]), Number(signers.get(bill)?.includes(member))]),
  );
}

function fitBlend(rows: readonly BlendRow[]): SignerModel["blend"] {
  const values = Float32Array.from(rows.flatMap((row) => row.slice(0, 2)));
  const { means, slopes, bias } = fitLogistic(
    { width: 2, values },
    rows.map((row) => row[2]),
  ).model;
  return { pace: slopes[0], lift: slopes[1], bias: bias - slopes[0] * means[0] - slopes[1] * means[1] };
}

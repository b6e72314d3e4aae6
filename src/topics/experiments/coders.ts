import { argMax, marginOf } from "../../learn/arrays.ts";
import { byClassifier, CLASSIFIERS, type ClassifierName } from "../classifiers.ts";
import { TopicModel } from "../topic-model.ts";
import { mergeTwins } from "../training/examples.ts";
import { fitEnsemble } from "../training/fit-ensemble.ts";
import { train } from "../training/train.ts";
import { Voter } from "../voter.ts";
import type { Corpus, CorpusBill } from "./corpus.ts";
import { type ExperimentSettings, PRESETS } from "./design.ts";

/** A model's answer for one title. Codes are null when it knows no word of it. */
export interface Answer {
  readonly predicted: string | null;
  readonly votes: Record<ClassifierName, string | null>;
  /** Ranks the answers as confidence does. */
  readonly sureness: number;
  /** Only a calibrated model says. */
  readonly isAccepted?: boolean;
}

export interface Coder {
  readonly training: readonly CorpusBill[];
  answer(bill: CorpusBill): Answer;
}

const NO_ANSWER: Answer = { predicted: null, votes: byClassifier(() => null), sureness: 0 };

/** The four classifiers and their blend. Calibration would take five more fits and change no label. */
export function fitted({ topics }: Corpus, training: readonly CorpusBill[], settings: ExperimentSettings): Coder {
  const labels = topics.map(({ code }) => code);
  const lessons = mergeTwins(
    training.toSorted((a, b) => a.hash - b.hash),
    "major",
    () => 1,
  );
  const options = { labels, seed: settings.seed, features: PRESETS[settings.preset], withContext: false };
  const ensemble = fitEnsemble(lessons, { ...options, onUnconverged: failToConverge });
  const voter = new Voter({ ensemble, subtopics: labels.map(() => null) });
  return {
    training,
    answer({ title }) {
      if (!voter.vote(title)) return NO_ANSWER;
      const label = argMax(voter.blend);
      const votes = byClassifier((name) => labels[voter.votes[CLASSIFIERS.findIndex((each) => each.name === name)]]);
      return { predicted: labels[label], votes, sureness: marginOf(voter.blend, label) };
    },
  };
}

function failToConverge(solver: string): never {
  throw new Error(`The ${solver} solver ran out of passes, so its scores would be too low.`);
}

/** The model that `hopper train` makes of these titles, which also accepts or refuses each answer. */
export async function calibrated(
  { topics }: Corpus,
  training: readonly CorpusBill[],
  settings: ExperimentSettings,
): Promise<Coder> {
  const bills = training.map(({ text, label, congress }) => ({ title: text, major: topics[label].code, congress }));
  const { parameters } = await train(bills, {
    codebook: { name: null, scheme: null, majors: topics.map((topic) => ({ ...topic, minors: [] })) },
    seed: settings.seed,
    features: PRESETS[settings.preset],
    spareJudge: () => Promise.reject(new Error("A corpus has no split codes to settle.")),
    // The corpus was checked as a whole, and each sample of it would bring the same warnings.
    warn: () => {},
  });
  const model = new TopicModel(parameters);
  return {
    training,
    answer({ text }) {
      const [prediction] = model.classify([text]);
      return {
        predicted: prediction.predicted_major,
        votes: byClassifier((name) => prediction[`vote_${name}`]),
        sureness: prediction.confidence,
        isAccepted: prediction.decision === "accept",
      };
    },
  };
}

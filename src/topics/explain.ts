import { argMax, marginOf, softmax } from "../learn/arrays.ts";
import type { SparseVector } from "../learn/sparse.ts";
import { asConfidence, chanceAt } from "./calibration.ts";
import { CLASSIFIERS } from "./classifiers.ts";
import type { Explanation, MinorRunnerUp, Prediction } from "./prediction.ts";
import type { Predictor } from "./predictor.ts";
import type { Voter } from "./voter.ts";

const RUNNERS_UP = 4;
const TOP_WORDS = 5;
/** How sharply a gap in score tells two runners-up apart. */
const MAJOR_SHARPNESS = 2;
const MINOR_SHARPNESS = 5;

/** Explains the prediction that `predictor` has just made. */
export function explain(predictor: Predictor, prediction: Prediction): Explanation {
  const { voter, majors } = predictor;
  const label = majors.findIndex(({ code }) => code === prediction.predicted_major);
  if (label < 0) return { runners_up: [], minor_runners_up: [], top_words: [] };
  const chances = shareOut(voter.blend, label, prediction.confidence, MAJOR_SHARPNESS);
  const likeliest = [...majors.keys()]
    .filter((other) => other !== label)
    .sort((a, b) => voter.blend[b] - voter.blend[a])
    .slice(0, RUNNERS_UP);
  return {
    runners_up: likeliest.map((other) => ({
      major: majors[other].code,
      name: majors[other].name,
      confidence: asConfidence(chances[other]),
    })),
    minor_runners_up: [label, ...likeliest]
      .flatMap((major) => minorChances(predictor, major, chances[major]))
      .filter(({ major, minor }) => major !== prediction.predicted_major || minor !== prediction.predicted_minor)
      .sort((a, b) => b.confidence - a.confidence)
      .slice(0, RUNNERS_UP)
      .map((runnerUp) => ({ ...runnerUp, confidence: asConfidence(runnerUp.confidence) })),
    top_words: topWords(voter, label),
  };
}

/** The winner has its calibrated chance, and the others share what is left, none getting more than the winner. */
function shareOut(scores: Float64Array, winner: number, chance: number, sharpness: number): Float64Array {
  const chances = scores.map((score, index) => (index === winner ? Number.NEGATIVE_INFINITY : sharpness * score));
  softmax(chances);
  return chances.map((part, index) => (index === winner ? chance : Math.min(chance, part * (1 - chance))));
}

function minorChances(predictor: Predictor, label: number, majorChance: number): MinorRunnerUp[] {
  const calibration = predictor.parameters.calibrations.minor;
  if (calibration === null || predictor.minors[label].length === 0) return [];
  const scores = predictor.voter.subtopics.score(label, predictor.voter.reader.words);
  const best = argMax(scores);
  const chances = shareOut(scores, best, chanceAt(calibration.curve, marginOf(scores, best)), MINOR_SHARPNESS);
  const major = predictor.majors[label].code;
  return predictor.minors[label].map(({ code, name }, index) => ({
    major,
    minor: code,
    name,
    confidence: majorChance * chances[index],
  }));
}

/** A word gets what its stem and grams add to the blend, and half of what each of its pairs adds. */
function topWords(voter: Voter, label: number): Explanation["top_words"] {
  const { tokenizer, forms, words, spellings } = voter.reader;
  const { stems, pairs } = voter.ensemble.vocabulary;
  const weights = new Map<number, number>();
  const firstWithStem = new Map<number, number>();
  for (const word of spellings.features.subarray(0, spellings.count)) {
    if (forms[word].stem >= 0 && !firstWithStem.has(forms[word].stem)) firstWithStem.set(forms[word].stem, word);
  }
  const credit = (word: number, weight: number) => weights.set(word, (weights.get(word) ?? 0) + weight);
  for (const [entry, lift] of liftsOf(voter, "grams", spellings, label).entries()) {
    const word = spellings.features[entry];
    credit(firstWithStem.get(forms[word].stem) ?? word, lift);
  }
  for (const [entry, lift] of liftsOf(voter, "words", words, label).entries()) {
    const pair = words.features[entry] - stems.length;
    const owners = pair < 0 ? [words.features[entry]] : [pairs[2 * pair], pairs[2 * pair + 1]];
    for (const stem of owners) credit(firstWithStem.get(stem) as number, lift / owners.length);
  }
  return [...weights]
    .map(([word, weight]) => ({ word: tokenizer.words[word], weight: Math.round(weight * 1000) / 1000 }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, TOP_WORDS);
}

/** How far each entry raises the label's blended score above the mean of all labels'. */
function liftsOf(voter: Voter, view: string, vector: SparseVector, label: number): Float64Array {
  const width = voter.blend.length;
  const lifts = new Float64Array(vector.count);
  for (const [index, classifier] of CLASSIFIERS.entries()) {
    if (classifier.view !== view) continue;
    const { weights } = voter.modelOf(index);
    for (let entry = 0; entry < vector.count; entry++) {
      const row = vector.features[entry] * width;
      let total = 0;
      for (let other = 0; other < width; other++) total += weights[row + other];
      lifts[entry] += classifier.blendWeight * vector.values[entry] * (weights[row + label] - total / width);
    }
  }
  return lifts;
}

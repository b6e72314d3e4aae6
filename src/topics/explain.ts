import { argMax, softmax } from "../learn/arrays.ts";
import type { Amounts } from "../text/amounts.ts";
import type { Bill } from "./bills.ts";
import { asConfidence } from "./calibration.ts";
import type { ExplainedPrediction, Explanation, MinorRunnerUp, Prediction } from "./prediction.ts";
import type { Predictor, Rule } from "./predictor.ts";
import type { Voter } from "./voter.ts";

const RUNNERS_UP = 4;
const TOP_WORDS = 5;
/** How sharply a gap in score tells two runners-up apart. */
const MAJOR_SHARPNESS = 2;
const MINOR_SHARPNESS = 5;

export function predictAndExplain(
  predictor: Predictor,
  title: string,
  bill: Bill | undefined,
  rule: Rule,
): ExplainedPrediction {
  let explanation: Explanation = { runners_up: [], minor_runners_up: [], top_words: [] };
  const prediction = predictor.predict(title, bill, rule, (scored, label) => {
    explanation = explain(predictor, scored, label);
  });
  return Object.assign(prediction, explanation);
}

function explain(predictor: Predictor, prediction: Prediction, label: number): Explanation {
  const { voter, majors } = predictor;
  const chances = shareOut(voter.blend, label, prediction.confidence, MAJOR_SHARPNESS);
  const likeliest = highest(voter.blend, RUNNERS_UP + 1)
    .filter((other) => other !== label)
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

/** The positions of the highest few scores, highest first. */
function highest(scores: Float64Array, count: number): number[] {
  const left = scores.slice();
  const positions: number[] = [];
  while (positions.length < Math.min(count, scores.length)) {
    const best = argMax(left);
    positions.push(best);
    left[best] = Number.NEGATIVE_INFINITY;
  }
  return positions;
}

/** The winner has its calibrated chance, and the others share what is left, none getting more than the winner. */
function shareOut(scores: Float64Array, winner: number, chance: number, sharpness: number): Float64Array {
  const chances = scores.map((score, index) => (index === winner ? Number.NEGATIVE_INFINITY : sharpness * score));
  softmax(chances);
  return chances.map((part, index) => (index === winner ? chance : Math.min(chance, part * (1 - chance))));
}

function minorChances(predictor: Predictor, label: number, majorChance: number): MinorRunnerUp[] {
  const subtopics = predictor.subtopicsUnder(label);
  if (subtopics === null) return [];
  const { scores, best, chance } = subtopics;
  const chances = shareOut(scores, best, chance, MINOR_SHARPNESS);
  const major = predictor.majors[label].code;
  return highest(scores, RUNNERS_UP + 1).map((index) => {
    const { code, name } = predictor.minors[label][index];
    return { major, minor: code, name, confidence: majorChance * chances[index] };
  });
}

/** A word gets what its stem and grams add to the blend, and half of what each of its pairs adds. */
function topWords(voter: Voter, label: number): Explanation["top_words"] {
  const { tokenizer, stems: stemOf, words, spellings } = voter.reader;
  const { stems, pairs } = voter.ensemble.vocabulary;
  const weights = new Map<number, number>();
  const firstWithStem = new Map<number, number>();
  for (const word of spellings.features.subarray(0, spellings.count)) {
    if (stemOf[word] >= 0 && !firstWithStem.has(stemOf[word])) firstWithStem.set(stemOf[word], word);
  }
  const credit = (word: number, weight: number) => weights.set(word, (weights.get(word) ?? 0) + weight);
  for (const [entry, lift] of liftsOf(voter, spellings, label).entries()) {
    const word = spellings.features[entry];
    credit(firstWithStem.get(stemOf[word]) ?? word, lift);
  }
  for (const [entry, lift] of liftsOf(voter, words, label).entries()) {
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
function liftsOf(voter: Voter, amounts: Amounts, label: number): number[] {
  const seats = voter.panel.seats.filter(({ scorer }) => scorer.entries === amounts);
  const lifts: number[] = [];
  for (let entry = 0; entry < amounts.count; entry++) {
    let lift = 0;
    for (const { scorer, offset, blendWeight } of seats) lift += blendWeight * scorer.partOf(entry, offset + label);
    lifts.push(lift);
  }
  return lifts;
}

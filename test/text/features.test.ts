import { expect, test } from "vitest";
import { featureRows } from "../../src/text/feature-rows.ts";
import { learnVocabulary } from "../../src/text/learn-vocabulary.ts";
import { featureOrigins } from "../../src/text/vocabulary.ts";

const vocabulary = learnVocabulary([
  ["clean water for towns", "clean water for farms", "federal dams"],
  ["federal income taxes", "income tax of farms"],
]);
const namesOf = ({ stems, pairs }) => [
  ...stems,
  ...Array.from({ length: pairs.length / 2 }, (_, pair) => `${stems[pairs[2 * pair]]} ${stems[pairs[2 * pair + 1]]}`),
];
const lengthOf = ({ starts, values }) => Math.hypot(...values.subarray(0, starts[1]));

test("keeps every stem, and only the pairs that two titles share", () => {
  expect(namesOf(vocabulary).sort()).toEqual([
    "clean",
    "clean water",
    "dam",
    "farm",
    "feder",
    "incom",
    "incom tax",
    "tax",
    "town",
    "water",
  ]);
});

test("a word that keeps to one label outweighs an equally common one that does not", () => {
  const scaleOf = (stem) => vocabulary.wordScales[vocabulary.stems.indexOf(stem)];
  expect(scaleOf("water")).toBeGreaterThan(2 * scaleOf("farm"));
});

test("a known title is a unit vector, and unknown words shorten what is known of it", () => {
  expect(lengthOf(featureRows(vocabulary, ["Clean water"]).words)).toBeCloseTo(1, 5);
  expect(lengthOf(featureRows(vocabulary, ["Clean water"]).grams)).toBeCloseTo(1, 5);
  expect(lengthOf(featureRows(vocabulary, ["Clean water zebra quartz yacht"]).words)).toBeLessThan(0.9);
});

test("growing a vocabulary keeps each old feature and its scale", () => {
  const grown = learnVocabulary([["lead pipes", "lead pipes in water"], ["tariffs"]], vocabulary);
  const origins = [...featureOrigins(grown, vocabulary).words];
  expect(namesOf(grown).filter((_, feature) => origins[feature] < 0)).toEqual(["lead", "pipe", "tariff", "lead pipe"]);
  for (const [feature, origin] of origins.entries()) {
    if (origin < 0) continue;
    expect(namesOf(grown)[feature]).toBe(namesOf(vocabulary)[origin]);
    expect(grown.wordScales[feature]).toBe(vocabulary.wordScales[origin]);
  }
});

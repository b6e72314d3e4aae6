import { expect, test } from "vitest";
import { meanOf } from "../../src/learn/moments.ts";
import { seededRandom } from "../../src/learn/random.ts";
import { intervalOf, withIntervals } from "../../src/topics/evaluation/intervals.ts";
import { pluralityOf } from "../../src/topics/evaluation/marks.ts";
import { accuracyByCoverage, scorePairs } from "../../src/topics/evaluation/scores.ts";

const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, each) => (typeof each === "number" ? Number(each.toFixed(10)) : each)));

// From scikit-learn with zero_division=0. A letter is one bill's code, and a dash is no label.
test.each([
  [
    "a topic that is never predicted",
    "aaaabbbccd",
    "aabbbbacca",
    {
      precision: [0.5, 0.5, 1.0, 0.0],
      recall: [0.5, 0.6666666667, 1.0, 0.0],
      f1: [0.5, 0.5714285714, 1.0, 0.0],
      matrix: [
        [2, 2, 0, 0],
        [1, 2, 0, 0],
        [0, 0, 2, 0],
        [1, 0, 0, 0],
      ],
      averages: {
        accuracy: 0.6,
        macro_precision: 0.5,
        macro_recall: 0.5416666667,
        macro_f1: 0.5178571429,
        weighted_f1: 0.5714285714,
        kappa: 0.4117647059,
      },
    },
  ],
  [
    "a topic that is only predicted",
    "aaabbb",
    "aacbbc",
    {
      precision: [1.0, 1.0, 0.0],
      recall: [0.6666666667, 0.6666666667, 0.0],
      f1: [0.8, 0.8, 0.0],
      matrix: [
        [2, 0, 1],
        [0, 2, 1],
        [0, 0, 0],
      ],
      averages: {
        accuracy: 0.6666666667,
        macro_precision: 0.6666666667,
        macro_recall: 0.4444444444,
        macro_f1: 0.5333333333,
        weighted_f1: 0.8,
        kappa: 0.5,
      },
    },
  ],
  [
    "bills with no label",
    "aaabbbcc",
    "a-ab-bca",
    {
      precision: [0.6666666667, 1.0, 1.0],
      recall: [0.6666666667, 0.6666666667, 0.5],
      f1: [0.6666666667, 0.8, 0.6666666667],
      matrix: [
        [2, 0, 0],
        [0, 2, 0],
        [1, 0, 1],
      ],
      averages: {
        accuracy: 0.625,
        macro_precision: 0.8888888889,
        macro_recall: 0.6111111111,
        macro_f1: 0.7111111111,
        weighted_f1: 0.7166666667,
        kappa: 0.4893617021,
      },
    },
  ],
  [
    "nothing right",
    "aabb",
    "bbaa",
    {
      precision: [0.0, 0.0],
      recall: [0.0, 0.0],
      f1: [0.0, 0.0],
      matrix: [
        [0, 2],
        [2, 0],
      ],
      averages: {
        accuracy: 0.0,
        macro_precision: 0.0,
        macro_recall: 0.0,
        macro_f1: 0.0,
        weighted_f1: 0.0,
        kappa: -1.0,
      },
    },
  ],
])("equals scikit-learn with %s", (_, truths, predictions, expected) => {
  const pairs = [...truths].map((truth, at) => [truth, predictions[at] === "-" ? null : predictions[at]]);
  const { topics, confusion, averages } = scorePairs(pairs, String);
  const byTopic = ["precision", "recall", "f1"].map((measure) => [measure, topics.map((topic) => topic[measure] ?? 0)]);
  expect(rounded({ ...Object.fromEntries(byTopic), matrix: confusion.matrix, averages })).toEqual(expected);
});

const outcome = (title_key, major, predicted) => ({ title_key, truth: { major }, predicted });

test("twins do not narrow an interval", () => {
  const titles = [outcome("x", "a", "a"), outcome("y", "a", "b"), outcome("z", "a", "a")];
  expect(intervalOf([...titles, ...titles, ...titles])).toEqual(intervalOf(titles));
});

test("a topic's intervals hold its true scores about 95% of the time", () => {
  // Three bills in ten are a. Of those 80% are found, and 15% of the others are taken for it.
  const [found, taken] = [0.3 * 0.8, 0.7 * 0.15];
  const truths = {
    precision: found / (found + taken),
    recall: 0.8,
    f1: (2 * found) / (0.3 + found + taken),
    excess: (found + taken) / 0.3 - 1,
  };
  const random = seededRandom(1);
  const samples = Array.from({ length: 600 }, () => {
    const bills = Array.from({ length: 200 }, (_, at) => {
      const truth = random() < 0.3 ? "a" : "b";
      return outcome(at, truth, random() < (truth === "a" ? 0.8 : 0.15) ? "a" : "b");
    });
    return withIntervals(
      scorePairs(
        bills.map(({ truth, predicted }) => [truth.major, predicted]),
        String,
      ).topics,
      bills,
    )[0];
  });
  for (const [name, truth] of Object.entries(truths)) {
    const held = meanOf(
      samples.map(({ [`${name}_interval`]: { low, high } }) => Number(low <= truth && truth <= high)),
    );
    expect(Math.abs(held - 0.95), name).toBeLessThan(0.03);
  }
});

test("the surest bills are kept first, and a tied vote goes to the prediction", () => {
  const bills = [
    [0.2, false],
    [0.9, true],
    [0.5, false],
    [0.7, true],
  ].map(([confidence, right]) => ({ confidence, right }));
  expect(accuracyByCoverage(bills, [0.5, 0.75])).toEqual([
    { coverage: 0.5, accuracy: 1, confidence: 0.7 },
    { coverage: 0.75, accuracy: 2 / 3, confidence: 0.5 },
  ]);
  expect(["aabb", "aaab", "acdb"].map((votes) => pluralityOf({ votes: { ...[...votes] }, predicted: "b" }))).toEqual([
    "b",
    "a",
    "b",
  ]);
});

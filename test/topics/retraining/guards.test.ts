import { expect, test } from "vitest";
import { beatsGuessing } from "../../../src/topics/retraining/beats-guessing.ts";
import { limitFor } from "../../../src/topics/retraining/limit.ts";

/** Each topic is its number of titles, and how many of them the model got right. */
const marks = (...topics) =>
  topics.flatMap(([titles, right], major) =>
    Array.from({ length: titles }, (_, index) => ({ truth: { major: String(major) }, right: index < right })),
  );

test.each([
  ["a good model on an even mix", true, marks([100, 80], [100, 80], [100, 80])],
  ["a weak model on many topics", true, marks(...Array(20).fill([15, 4]))],
  ["a lucky model at chance", false, marks([100, 42], [100, 42], [100, 42])],
  ["a good model on one dominant topic", true, marks([285, 265], [15, 12])],
  ["a model that always answers the dominant topic", false, marks([285, 285], [15, 0])],
  ["too few titles of other topics to tell", false, marks([298, 290], [2, 1])],
])("%s beats guessing: %s", (_name, expected, some) => {
  expect(beatsGuessing(some)).toBe(expected);
});

test("the limit rises on signs of wrong codes, and not for hard bills", () => {
  const hundred = (right, accepted) =>
    Array.from({ length: 100 }, (_, index) => ({
      right: index < right,
      decision: index < accepted ? "accept" : "review",
    }));
  expect(limitFor(hundred(80, 50), hundred(80, 75)).difference).toBe(-0.01);
  expect(limitFor(hundred(60, 0), hundred(55, 2)).difference).toBe(-0.01);
  expect(limitFor(hundred(40, 0), hundred(40, 0)).difference).toBe(0);
  expect(limitFor(hundred(60, 1), hundred(60, 75)).difference).toBe(0.05);
});

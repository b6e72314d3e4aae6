import { describe, expect, test } from "vitest";
import { scoreEntries } from "../../src/learn/linear-model.ts";
import { featureRows } from "../../src/text/feature-rows.ts";
import { CLASSIFIERS } from "../../src/topics/classifiers.ts";
import { Voter } from "../../src/topics/voter.ts";
import { inventedBills, majorsOnly, shareOf, trained } from "../support/invented-bills.ts";
import { labelledRows, overlappingClasses, scoresOf } from "../support/small-problems.ts";

const best = (scores) => scores.indexOf(Math.max(...scores));

describe.each(CLASSIFIERS)("$name keeps the contract", ({ train, scorer }) => {
  const shape = { count: 150, features: 9, classCount: 3, lift: 1 };
  const { data } = overlappingClasses({ ...shape, seed: 1 });

  test("it learns what holds for new points", () => {
    const model = scorer(train(data, { seed: 1 }).model);
    const { points, labels } = overlappingClasses({ ...shape, seed: 2 });
    expect(shareOf(points, (point, row) => best(scoresOf(model, point)) === labels[row])).toBeGreaterThan(0.95);
  });

  test("it gives the same model for the same seed, and changes neither its examples nor its start", () => {
    const start = train(data, { seed: 1 }).model;
    const before = structuredClone({ data, start });
    expect(train(data, { seed: 7, start })).toEqual(train(data, { seed: 7, start }));
    expect({ data, start }).toEqual(before);
  });

  test("it sides with the heavier of two rows that disagree", () => {
    const point = [1, 0];
    const scoresWith = (importance) =>
      scoresOf(scorer(train(labelledRows([point, point], [0, 1], 2, importance), { seed: 1 }).model), point);
    expect([best(scoresWith([5, 1])), best(scoresWith([1, 5]))]).toEqual([0, 1]);
  });

  test("it never votes for a class with no rows, and takes an empty row", () => {
    const model = scorer(
      train(
        labelledRows(
          [
            [1, 0],
            [0, 1],
            [0, 0],
          ],
          [0, 2, 2],
          3,
        ),
        { seed: 1 },
      ).model,
    );
    expect(
      [
        [1, 0],
        [0, 1],
      ].map((point) => best(scoresOf(model, point))),
    ).toEqual([0, 2]);
  });
});

test("the voter's packed scores are those of the trained weights on the training features", async () => {
  const { ensemble, subtopics } = (await trained(majorsOnly(inventedBills(600)))).model.parameters;
  const voter = new Voter({ ensemble, subtopics });
  const titles = inventedBills(100, { seed: 2 }).map(({ title }) => title);
  titles.push(titles.join(" "), `${"vaccines ".repeat(500)} unheardof tolls`);
  const views = featureRows(ensemble.vocabulary, titles);
  for (const [row, title] of titles.entries()) {
    const expected = new Float64Array(4);
    for (const { name, view, scorer, blendWeight } of CLASSIFIERS) {
      const scores = new Float64Array(4);
      scoreEntries(
        scorer(ensemble.members[name]),
        views[view],
        views[view].starts[row],
        views[view].starts[row + 1],
        scores,
      );
      for (const label of scores.keys()) expected[label] += blendWeight * scores[label];
    }
    voter.vote(title);
    for (const label of [1, 2, 3]) {
      expect(Math.abs(voter.blend[label] - voter.blend[0] - (expected[label] - expected[0]))).toBeLessThan(0.025);
    }
  }
});

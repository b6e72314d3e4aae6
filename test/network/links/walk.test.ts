import { describe, expect, test } from "vitest";
import { entryOf, matrixOf, rowOf, totalOf } from "../../../src/learn/dense.ts";
import { meanOf } from "../../../src/learn/moments.ts";
import { seededRandom } from "../../../src/learn/random.ts";
import { areaUnderCurve, bestFirst } from "../../../src/learn/ranking.ts";
import { BASELINES } from "../../../src/network/links/baselines.ts";
import { midtermOf } from "../../../src/network/links/hindsight.ts";
import { candidatesOf, recordOf } from "../../../src/network/links/record.ts";
import { snapshotOf } from "../../../src/network/links/snapshot.ts";
import { Trait } from "../../../src/network/links/traits.ts";
import { RESTART, visitsOf } from "../../../src/network/links/walk/random-walk.ts";
import { fitWalk, stepsOf, WALK_LOSSES, walkObjective } from "../../../src/network/links/walk/supervised-walk.ts";
import { supervisedVisits, trainWalks } from "../../../src/network/links/walk/walk-model.ts";
import { syntheticCongress } from "../../../src/network/synthetic/synthetic-congress.ts";

const PLANTED = Float64Array.of(1, -0.6, 0);

/** Each member goes on to link to those whom the planted walk visits most. The last member has no edge out. */
function plantedCourse(size, seed) {
  const random = seededRandom(seed);
  const cells = Array.from({ length: size * (size - 1) }, (_, cell) => cell);
  const edges = Int32Array.from(cells.filter((cell) => cell % (size + 1) !== 0 && random() < 0.2));
  const values = Float32Array.from({ length: 3 * edges.length }, () => 3.4 * (random() - 0.5));
  const graph = { size, edges, features: { width: 3, values } };
  const visits = visitsOf(stepsOf(graph, PLANTED));
  const joined = new Set(edges);
  const lessons = Array.from({ length: size - 1 }, (_, source) => {
    const open = [...bestFirst(rowOf(visits, source))].filter((to) => to !== source && !joined.has(source * size + to));
    return { source, linked: open.slice(0, size / 5), unlinked: open.slice(size / 5) };
  });
  return { graph, lessons };
}

const PLANTED_FEATURES = Object.entries({ same_party: 1.5, same_gender: -1, sponsor_bills: 0.6 }).map(
  ([feature, weight]) => ({ feature, weight, deviation: 1 }),
);

/** The same on a House, with the product's own features. */
function plantedCut(seed) {
  const congress = syntheticCongress({ number: 199, members: 90, bills: 500, seed });
  const record = recordOf(snapshotOf(congress, midtermOf(199), null));
  const visits = supervisedVisits(record, PLANTED_FEATURES);
  const lessons = record.members.map((_, source) => {
    const open = candidatesOf(record, source).sort((a, b) => entryOf(visits, source, b) - entryOf(visits, source, a));
    return { source, linked: open.slice(0, 10), unlinked: open.slice(10) };
  });
  return { record, lessons };
}

test("visits are those of a walk that restarts", () => {
  const { graph } = plantedCourse(20, 1);
  const steps = stepsOf(graph, PLANTED);
  let shares = new Float64Array(20);
  for (let round = 0; round < 100; round++) {
    const moved = (to) => totalOf(shares.map((share, from) => share * entryOf(steps, from, to)));
    shares = shares.map((_, to) => RESTART * Number(to === 3) + (1 - RESTART) * moved(to));
  }
  for (const [to, share] of rowOf(visitsOf(steps), 3).entries()) expect(share).toBeCloseTo(shares[to], 12);
});

describe.each(WALK_LOSSES)("with the %s loss", (loss) => {
  test("the gradient matches finite differences", () => {
    const objective = walkObjective([plantedCourse(25, 2), plantedCourse(30, 3)], loss, 0.01);
    const point = Float64Array.of(0.2, 0.5, -0.4);
    const gradient = new Float64Array(3);
    objective(point, gradient);
    for (const [at, slope] of gradient.entries()) {
      const moved = (by) => objective(point.with(at, point[at] + by), new Float64Array(3));
      expect(Math.abs(slope)).toBeGreaterThan(1e-3);
      expect(slope).toBeCloseTo((moved(1e-6) - moved(-1e-6)) / 2e-6, 7);
    }
  });

  // The lessons say only who ranks above whom, which fixes the weights' proportions but not their size.
  test("planted weights are recovered", () => {
    const [first, second, third] = fitWalk([plantedCourse(160, 4)], {
      loss,
      start: new Float64Array(3),
      penalty: 1e-4,
      maxIterations: 50,
    });
    expect(first).toBeGreaterThan(0.8);
    expect(first).toBeLessThan(2.5);
    expect(Math.abs(second / first + 0.6)).toBeLessThan(0.05);
    expect(Math.abs(third / first)).toBeLessThan(0.05);
  });

  test("training picks three planted features out of all, and ranks another House as they do", () => {
    const [seen, unseen] = [1, 2].map(plantedCut);
    const { walk } = trainWalks([seen], loss);
    const strongest = walk.filter(({ feature }) => PLANTED_FEATURES.some((one) => one.feature === feature));
    const [party, gender, bills] = strongest.map(({ weight, deviation }) => weight / deviation);
    expect(Math.abs(gender / party + 1 / 1.5)).toBeLessThan(0.25);
    expect(Math.abs(bills / party - 0.6 / 1.5)).toBeLessThan(0.15);
    expect(party).toBeGreaterThan(1.2);
    expect(new Set(walk.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight)).slice(0, 3))).toEqual(
      new Set(strongest),
    );
    const aucOf = (weights) => {
      const visits = supervisedVisits(unseen.record, weights);
      return meanOf(
        unseen.lessons.map(({ source, linked, unlinked }) => {
          const open = [...linked, ...unlinked];
          return areaUnderCurve(
            open.map((to) => entryOf(visits, source, to)),
            open.map((to) => Number(linked.includes(to))),
          );
        }),
      );
    };
    expect(aucOf(walk)).toBeGreaterThan(0.98);
    expect(aucOf([])).toBeLessThan(0.92);
  });
});

test("the baselines give the scores worked out by hand", () => {
  const targets = [[1, 2], [3], [3, 4, 0], [0], []];
  const edges = matrixOf(5, 5, (from, to) => Number(targets[from].includes(to)));
  const party = new Trait(["D", "R", "D", "D", "R"]);
  const first = (method) => [...rowOf(BASELINES[method](edges, party), 0)].map((score) => Number(score.toFixed(6)));
  expect(first("popularity")).toEqual([2, 1, 1, 2, 1]);
  expect(first("triad-random")).toEqual([0.166667, 0, 0, 0.666667, 0.166667]);
  // By out-degree the first hop goes to member 2 three times in four, and the second never to member 4.
  expect(first("triad-degree")).toEqual([0.5, 0, 0, 0.5, 0]);
  expect(first("triad-random-party")).toEqual([0.5, 0, 0, 0.5, 0]);
  expect(first("triad-degree-party")).toEqual([0.666667, 0, 0, 0.333333, 0]);
  expect(first("adamic-adar")[4]).toBeCloseTo(1 / Math.log(3 + 2), 5);
});

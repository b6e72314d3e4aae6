import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BIAS_SQUARED } from "../../src/learn/dual-descent.ts";
import { fitMaxent, logLossGradient } from "../../src/learn/maxent.ts";
import { fitNaiveBayes, logProbabilities } from "../../src/learn/naive-bayes.ts";
import { fitSvm, squaredHingeSlope } from "../../src/learn/svm.ts";
import { finiteDifferences, labelledRows, overlappingClasses, scoresOf, TIGHT } from "../support/small-problems.ts";

const require = createRequire(import.meta.url);
const BIAS_FEATURE = Math.sqrt(BIAS_SQUARED);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const logLoss = (scores, label) => Math.log(sum(scores.map(Math.exp))) - scores[label];
const squaredHinge = (scores, label) =>
  sum(scores.map((score, k) => Math.max(0, 1 - (k === label ? score : -score)) ** 2));

function logLossGradientAt(scores) {
  const gradient = Float64Array.from(scores);
  logLossGradient(gradient, 1);
  return [...gradient];
}

describe("gradients match finite differences", () => {
  const scores = fc.array(fc.double({ min: -5, max: 5, noNaN: true }), { minLength: 2, maxLength: 6 });

  test.each([
    ["log loss", logLoss, logLossGradientAt],
    ["squared hinge", squaredHinge, (at) => at.map((score, label) => squaredHingeSlope(score, label === 1 ? 1 : -1))],
  ])("%s", async (_name, loss, gradientAt) => {
    await fc.assert(
      fc.property(scores, (at) => {
        const expected = finiteDifferences((nudged) => loss(nudged, 1), at);
        for (const [index, slope] of gradientAt(at).entries()) expect(slope).toBeCloseTo(expected[index], 4);
      }),
      { seed: 1 },
    );
  });
});

describe.each([
  ["SVM", fitSvm, squaredHinge],
  ["maxent", fitMaxent, logLoss],
])("%s", (_name, fit, loss) => {
  const { points, labels } = overlappingClasses({ count: 45, features: 6, classCount: 3, seed: 2 });
  const importance = labels.map((_, row) => 1 + (row % 4) / 2);
  const data = labelledRows(points, labels, 3, importance);
  const prior = {
    weights: Float32Array.from({ length: 18 }, (_, at) => Math.sin(at)),
    biases: Float32Array.of(0.1, -0.1, 0),
  };

  test.each([
    ["zero", undefined],
    ["an earlier model", prior],
  ])("reaches a point where the objective, pulled toward %s, is flat", (_toward, start) => {
    const cost = 0.7;
    const flat = ({ weights, biases }) => [...weights, ...[...biases].map((bias) => bias / BIAS_FEATURE)];
    const origin = start ? flat(start) : Array(21).fill(0);
    const objective = (values) => {
      const model = { weights: values.slice(0, 18), biases: values.slice(18).map((value) => value * BIAS_FEATURE) };
      const losses = points.map((point, row) => importance[row] * loss(scoresOf(model, point), labels[row]));
      return sum(values.map((value, at) => (value - origin[at]) ** 2)) / 2 + cost * sum(losses);
    };
    const steepest = (values) => Math.max(...finiteDifferences(objective, values).map(Math.abs));
    const { model, converged } = fit(data, { ...TIGHT, cost, start });
    expect(converged).toBe(true);
    expect(steepest(origin)).toBeGreaterThan(1);
    expect(steepest(flat(model))).toBeLessThan(0.02);
  });

  test("reports running out of passes", () => {
    expect(fit(data, { ...TIGHT, cost: 1, maxPasses: 2 }).converged).toBe(false);
  });
});

test("the SVM finds the weights that libsvm does", () => {
  const cost = 0.5;
  const { points, labels, data } = overlappingClasses({ count: 30, features: 4, classCount: 3, seed: 3 });
  const { model } = fitSvm(data, { ...TIGHT, cost });
  for (const label of [0, 1, 2]) {
    // A squared hinge is a hard margin with one more feature for each point. Mirroring every point makes libsvm's
    // free intercept zero, and counts each loss twice, so that feature is 1/√cost and not 1/√(2·cost).
    const signed = points.map((point, row) => [...point, BIAS_FEATURE].map((x) => (labels[row] === label ? x : -x)));
    const mirrored = [...signed, ...signed.map((point) => point.map((x) => -x))];
    const input = JSON.stringify({
      points: mirrored.map((point, row) => [
        ...point,
        ...mirrored.map((_, other) => (row === other ? cost ** -0.5 : 0)),
      ]),
      labels: mirrored.map((_, row) => (row < signed.length ? 1 : -1)),
    });
    const serialised = JSON.parse(
      execFileSync(process.execPath, [require.resolve("./libsvm-child.cjs")], { input }).toString(),
    );
    const vectors = serialised
      .split("SV\n")[1]
      .trim()
      .split("\n")
      .map((line) => line.trim().split(" "));
    const theirs = [0, 1, 2, 3, 4].map((feature) =>
      sum(vectors.map(([coefficient, ...entries]) => Number(coefficient) * Number(entries[feature].split(":")[1]))),
    );
    const ours = [
      ...[0, 1, 2, 3].map((feature) => model.weights[3 * feature + label]),
      model.biases[label] / BIAS_FEATURE,
    ];
    expect(Math.hypot(...theirs)).toBeGreaterThan(0.5);
    for (const [feature, weight] of ours.entries()) expect(weight).toBeCloseTo(theirs[feature], 2);
  }
});

test("maxent with next to no penalty gives the probabilities that ml-logistic-regression does", () => {
  const LogisticRegression = require("ml-logistic-regression");
  const { Matrix } = require("ml-matrix");
  const { points: plain, labels } = overlappingClasses({ count: 60, features: 3, classCount: 2, seed: 4, lift: 0.2 });
  // It fits no intercept, so both get a constant feature.
  const points = plain.map((point) => [...point, 1]);
  const peer = new LogisticRegression({ numSteps: 20_000, learningRate: 0.02 });
  peer.train(new Matrix(points), Matrix.columnVector(labels));
  const firstClassAgainstTheRest = peer.classifiers[0].testScores(new Matrix(points));
  const { model } = fitMaxent(labelledRows(points, labels, 2), { ...TIGHT, cost: 300 });
  for (const [row, point] of points.entries()) {
    expect(Math.exp(-logLoss(scoresOf(model, point), 1))).toBeCloseTo(firstClassAgainstTheRest[row], 2);
  }
});

describe("naive Bayes", () => {
  const points = [
    [2, 0, 1],
    [1, 0, 0],
    [0, 3, 1],
  ];

  test("gives smoothed relative frequencies", () => {
    const { weights, biases } = logProbabilities(
      fitNaiveBayes(labelledRows(points, [0, 0, 1], 2), { smoothing: 1 }).model,
    );
    const expected = [4 / 7, 1 / 7, 1 / 7, 4 / 7, 2 / 7, 2 / 7];
    for (const [at, weight] of weights.entries()) expect(Math.exp(weight)).toBeCloseTo(expected[at], 5);
    expect(Math.exp(biases[0] - biases[1])).toBeCloseTo(3 / 2, 5);
  });

  test("continuing from a model equals training on all the rows", () => {
    const { model: start } = fitNaiveBayes(labelledRows(points.slice(0, 1), [0], 2), { smoothing: 0.5 });
    const { model } = fitNaiveBayes(labelledRows(points.slice(1), [0, 1], 2), { smoothing: 0.5, start });
    const { model: whole } = fitNaiveBayes(labelledRows(points, [0, 0, 1], 2), { smoothing: 0.5 });
    for (const [at, weight] of model.weights.entries()) expect(weight).toBeCloseTo(whole.weights[at], 5);
    for (const [at, bias] of model.biases.entries()) expect(bias).toBeCloseTo(whole.biases[at], 5);
  });
});

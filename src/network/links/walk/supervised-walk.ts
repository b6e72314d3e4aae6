// Backstrom and Leskovec, "Supervised random walks: predicting and recommending links in social networks" (2011).
import {
  addTo,
  dot,
  entryOf,
  type Matrix,
  matrixOf,
  rowOf,
  rowShares,
  timesTransposed,
  transposed,
  zeros,
} from "../../../learn/dense.ts";
import { minimise, type Objective } from "../../../learn/lbfgs.ts";
import type { DenseRows } from "../../../learn/logistic.ts";
import { RESTART, UNREACHED, visitsOf } from "./random-walk.ts";

export interface WalkGraph {
  readonly size: number;
  /** Each edge as `from * size + to`, with its row of `features`. */
  readonly edges: Int32Array;
  readonly features: DenseRows;
}

/** A walk from `source` should visit those it went on to link to more than those it did not. */
export interface Lesson {
  readonly source: number;
  readonly linked: readonly number[];
  readonly unlinked: readonly number[];
}

export interface Course {
  readonly graph: WalkGraph;
  readonly lessons: readonly Lesson[];
}

export const WALK_LOSSES = ["wmw", "squared"] as const;
export type WalkLoss = (typeof WALK_LOSSES)[number];

/** In log visits: the width of the Wilcoxon-Mann-Whitney step, and the lead that the squared loss asks for. */
const WIDTH = 0.25;
const MARGIN = 1.5;
const PENALTY = 0.01;

/** An edge's strength is `exp(weights · features)`, and a step follows an edge in proportion to its strength. */
export function stepsOf({ size, edges, features: { width, values } }: WalkGraph, weights: Float64Array): Matrix {
  const strengths = zeros(size);
  for (let edge = 0, at = 0; edge < edges.length; edge++) {
    let sum = 0;
    for (let feature = 0; feature < width; feature++) sum += weights[feature] * values[at++];
    strengths.values[edges[edge]] = Math.exp(sum);
  }
  return rowShares(strengths);
}

/** The mean loss of a lesson, plus a ridge penalty. */
export function walkObjective(courses: readonly Course[], loss: WalkLoss, penalty: number): Objective {
  const lessons = courses.reduce((count, course) => count + course.lessons.length, 0);
  return (weights, gradient) => {
    let value = (penalty * dot(weights, weights)) / 2;
    addTo(gradient, weights, penalty);
    for (const course of courses) {
      const slopes = new Float64Array(weights.length);
      value += courseLoss(course, weights, loss, slopes) / lessons;
      addTo(gradient, slopes, 1 / lessons);
    }
    return value;
  };
}

export function fitWalk(
  courses: readonly Course[],
  {
    loss,
    start,
    maxIterations,
    penalty = PENALTY,
  }: { loss: WalkLoss; start: Float64Array; maxIterations: number; penalty?: number },
): Float64Array {
  return minimise(walkObjective(courses, loss, penalty), start, { maxIterations }).point;
}

/** With visits V and steps Q, dV = V·dQ·V·(1 − r)/r, so one adjoint product gives the slope by every step at once. */
function courseLoss({ graph, lessons }: Course, weights: Float64Array, loss: WalkLoss, gradient: Float64Array): number {
  const { size, edges, features } = graph;
  const steps = stepsOf(graph, weights);
  const visits = visitsOf(steps);
  const byVisit = zeros(lessons.length, size);
  let value = 0;
  for (const [at, lesson] of lessons.entries()) {
    value += lessonLoss(lesson, rowOf(visits, lesson.source), loss, rowOf(byVisit, at));
  }
  const fromSources = matrixOf(lessons.length, size, (at, member) => entryOf(visits, lessons[at].source, member));
  const byStep = timesTransposed(transposed(fromSources), timesTransposed(visits, byVisit));
  const usual = new Float64Array(size).map((_, from) => dot(rowOf(steps, from), rowOf(byStep, from)));
  const { width, values } = features;
  for (let edge = 0, at = 0; edge < edges.length; edge++) {
    const cell = edges[edge];
    const slope =
      ((1 - RESTART) / RESTART) * steps.values[cell] * (byStep.values[cell] - usual[Math.floor(cell / size)]);
    for (let feature = 0; feature < width; feature++) gradient[feature] += slope * values[at++];
  }
  return value;
}

/** The loss is on log visits. Raw visits differ by about one over the size of the House, which leaves no gradient. */
function lessonLoss({ linked, unlinked }: Lesson, visits: Float64Array, loss: WalkLoss, slopes: Float64Array): number {
  const logs = visits.map((share) => Math.log(share + UNREACHED));
  // With these, each pair's logistic takes a division and no exponential.
  const powers = logs.map((log) => Math.exp(log / WIDTH));
  const isSquared = loss === "squared";
  let sum = 0;
  for (const wanted of linked) {
    for (const other of unlinked) {
      const wrong = isSquared
        ? Math.max(0, logs[other] - logs[wanted] + MARGIN)
        : powers[other] / (powers[other] + powers[wanted]);
      const slope = isSquared ? 2 * wrong : (wrong * (1 - wrong)) / WIDTH;
      sum += isSquared ? wrong * wrong : wrong;
      slopes[other] += slope;
      slopes[wanted] -= slope;
    }
  }
  const pairs = linked.length * unlinked.length;
  for (let member = 0; member < slopes.length; member++) slopes[member] /= pairs * (visits[member] + UNREACHED);
  return sum / pairs;
}

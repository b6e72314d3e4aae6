import { entryOf, type Matrix, mapped, rowShares } from "../../../learn/dense.ts";
import { columnMoments } from "../../../learn/logistic.ts";
import type { SigningRecord } from "../record.ts";
import { edgeFeaturesOf, isTopicFeature, TOPIC_SHARE, topicShare } from "./edge-features.ts";
import { visitsOf } from "./random-walk.ts";
import { fitWalk, type Lesson, stepsOf, type WalkGraph, type WalkLoss } from "./supervised-walk.ts";

export interface WalkWeight {
  readonly feature: string;
  /** One standard deviation more of the feature multiplies an edge's strength by `exp(weight)`. */
  readonly weight: number;
  readonly deviation: number;
}

/** What an edge keeps of its strength, in a walk on one topic, when it has nothing to do with the topic. */
const OFF_TOPIC = 0.01;

/** Which topics draw signers changes with each Congress, so their weights are scaled down, and penalised the more. */
const TOPIC_FREEDOM = 0.25;
const ITERATIONS = { withoutTopics: 12, withTopics: 5 };

/** Two members are joined, both ways, when either has signed a bill of the other's. */
function graphOf(record: SigningRecord, names: readonly string[], features = edgeFeaturesOf(record)): WalkGraph {
  const { size, ties } = record;
  const cells: number[] = [];
  for (let from = 0; from < size; from++) {
    for (let to = 0; to < size; to++)
      if (entryOf(ties, from, to) + entryOf(ties, to, from) > 0) cells.push(from * size + to);
  }
  const width = names.length;
  const values = new Float32Array(cells.length * width);
  for (const [place, name] of names.entries()) {
    const feature = features.get(name);
    for (let edge = 0; feature && edge < cells.length; edge++) {
      values[edge * width + place] = feature(Math.floor(cells[edge] / size), cells[edge] % size);
    }
  }
  return { size, edges: Int32Array.from(cells), features: { width, values } };
}

/** The walk without topics comes first, and is where the one with them starts from. */
export function trainWalks(
  cuts: readonly { record: SigningRecord; lessons: readonly Lesson[] }[],
  loss: WalkLoss,
): Record<"walk" | "walkWithoutTopics", WalkWeight[]> {
  const features = cuts.map(({ record }) => edgeFeaturesOf(record));
  const fit = (names: readonly string[], start: Float64Array, maxIterations: number) => {
    const courses = cuts.map(({ record, lessons }, at) => ({ graph: graphOf(record, names, features[at]), lessons }));
    // Strengths are shared out within a row, so a feature's mean does not matter. Only its scale does.
    const { deviations } = columnMoments(courses[courses.length - 1].graph.features);
    const freedoms = names.map((name) => (name.startsWith(TOPIC_SHARE) ? TOPIC_FREEDOM : 1));
    for (const { graph } of courses) {
      const { values, width } = graph.features;
      for (let at = 0; at < values.length; at++) values[at] *= freedoms[at % width] / deviations[at % width];
    }
    const weights = fitWalk(courses, { loss, start, maxIterations });
    return names.map((feature, at) => ({ feature, weight: weights[at] * freedoms[at], deviation: deviations[at] }));
  };
  const all = [...new Set(features.flatMap((named) => [...named.keys()]))];
  const plain = all.filter((name) => !isTopicFeature(name));
  const walkWithoutTopics = fit(plain, new Float64Array(plain.length), ITERATIONS.withoutTopics);
  const start = Float64Array.from(all, (name) => walkWithoutTopics[plain.indexOf(name)]?.weight ?? 0);
  return { walk: fit(all, start, ITERATIONS.withTopics), walkWithoutTopics };
}

/** With a topic, each edge is weighed by how much of it, and of the agenda of the sponsor it leads to, is on the topic. */
export function supervisedVisits(record: SigningRecord, walk: readonly WalkWeight[], topic?: string): Matrix {
  const graph = graphOf(
    record,
    walk.map(({ feature }) => feature),
  );
  const steps = stepsOf(
    graph,
    Float64Array.from(walk, ({ weight, deviation }) => weight / deviation),
  );
  if (topic === undefined) return visitsOf(steps);
  const ofEdge = topicShare(record, topic);
  const agendas = [...record.topics.sponsored.values()];
  const ofAgenda = (record.topics.sponsored.get(topic) ?? new Float64Array(record.size)).map(
    (bills, sponsor) => bills / agendas.reduce((all, agenda) => all + agenda[sponsor], 1),
  );
  return visitsOf(
    rowShares(mapped(steps, (chance, from, to) => chance * (OFF_TOPIC + ofEdge(from, to) + ofAgenda[to]))),
  );
}

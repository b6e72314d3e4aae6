import { type Fit, type LabelledRows, type LinearModel, scoreEntries, startingModel } from "./linear-model.ts";
import { seededRandom, shuffle } from "./random.ts";
import type { SparseRows } from "./sparse.ts";

export interface SolverOptions {
  /** The weight of the loss against the penalty: C in the literature. */
  readonly cost: number;
  readonly seed: number;
  /** The model that the penalty pulls toward. Zeros when absent. */
  readonly start?: LinearModel;
  /** Stop once a pass makes less than this share of all the movement so far. */
  readonly tolerance?: number;
  readonly maxPasses?: number;
}

const DEFAULTS = { tolerance: 0.02, maxPasses: 200 };
/** Changes under this share of the tolerance are skipped, which spares most writes and keeps weights sparse. */
const NEGLIGIBLE = 0.5;

/** The bias is the weight of a constant feature with this squared value. */
export const BIAS_SQUARED = 0.01;

/** What a solver sees of one row when it updates that row's dual variables. */
export interface Visit {
  label: number;
  cost: number;
  squaredNorm: number;
  /** The row's present scores; the step may overwrite them. */
  readonly scores: Float64Array;
  readonly duals: Float64Array;
  /** The step writes the change to each dual variable here. */
  readonly changes: Float64Array;
}

/**
 * Minimises ½‖W − start‖² + cost · Σ importance · loss(scores, label), one row at a time in random order.
 * It keeps W = start + Σ row ⊗ duals; at the optimum each row's duals are −cost · importance · ∇loss.
 */
export function descendDual(data: LabelledRows, options: SolverOptions, step: (visit: Visit) => void): Fit {
  const { rows, classCount, labels, importance } = data;
  const { starts, values } = rows;
  const { tolerance, maxPasses } = { ...DEFAULTS, ...options };
  const model = startingModel(data, options.start);
  const { biases } = model;
  const allDuals = new Float32Array(labels.length * classCount);
  const squaredNorms = Float64Array.from(labels, (_, row) => squaredNorm(values, starts[row], starts[row + 1]));
  const [scores, duals, changes] = [0, 1, 2].map(() => new Float64Array(classCount));
  const visit: Visit = { label: 0, cost: 0.5, squaredNorm: 0.5, scores, duals, changes };
  const changed = new Int32Array(classCount);
  const smallest = NEGLIGIBLE * tolerance;
  const order = Int32Array.from(labels.keys());
  const random = seededRandom(options.seed);

  function update(row: number): number {
    scoreEntries(model, rows, starts[row], starts[row + 1], scores);
    for (let label = 0; label < classCount; label++) duals[label] = allDuals[row * classCount + label];
    visit.label = labels[row];
    visit.cost = options.cost * importance[row];
    visit.squaredNorm = squaredNorms[row];
    step(visit);
    let movement = 0;
    let count = 0;
    for (let label = 0; label < classCount; label++) {
      const change = changes[label];
      if (Math.abs(change) < smallest) continue;
      movement += change * change;
      allDuals[row * classCount + label] += change;
      biases[label] += change * BIAS_SQUARED;
      changed[count] = label;
      changes[count++] = change;
    }
    addToWeights(model, rows, row, changed, changes, count);
    return movement;
  }

  let totalMovement = 0;
  for (let pass = 0; pass < maxPasses; pass++) {
    shuffle(order, random);
    let movement = 0;
    for (let index = 0; index < order.length; index++) movement += update(order[index]);
    totalMovement += movement;
    if (movement <= tolerance * totalMovement) return { model, converged: true };
  }
  return { model, converged: false };
}

/** Adds the row, times each of the first `count` changes, to the weights of that change's class. Two classes a sweep. */
function addToWeights(
  { weights, biases }: LinearModel,
  { starts, features, values }: SparseRows,
  row: number,
  classes: Int32Array,
  changes: Float64Array,
  count: number,
): void {
  const width = biases.length;
  const end = starts[row + 1];
  for (let index = 0; index < count; index += 2) {
    const isLast = index + 1 === count;
    const first = classes[index];
    const second = isLast ? first : classes[index + 1];
    const firstChange = changes[index];
    const secondChange = isLast ? 0 : changes[index + 1];
    for (let entry = starts[row]; entry < end; entry++) {
      const at = Math.imul(features[entry], width);
      const value = values[entry];
      weights[(at + first) | 0] += firstChange * value;
      weights[(at + second) | 0] += secondChange * value;
    }
  }
}

function squaredNorm(values: Float32Array, from: number, to: number): number {
  let sum = BIAS_SQUARED;
  for (let entry = from; entry < to; entry++) sum += values[entry] * values[entry];
  return sum;
}

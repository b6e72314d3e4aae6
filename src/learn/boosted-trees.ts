import { type BinnedRows, binned } from "./binned-rows.ts";
import { type DenseRows, sigmoid } from "./logistic.ts";
import { seededRandom, shuffle } from "./random.ts";
import { bestSplit, type Histogram, histogramOf, totalsOf } from "./tree-split.ts";

/** The nodes of all the trees, in parallel arrays. A row's log odds are `bias` plus the value of its leaf in each. */
export interface BoostedTrees {
  readonly bias: number;
  readonly roots: Int32Array;
  /** -1 at a leaf. */
  readonly columns: Int16Array;
  /** A value up to this goes left. */
  readonly thresholds: Float32Array;
  readonly missingGoLeft: Uint8Array;
  /** The right child comes straight after the left. */
  readonly lefts: Int32Array;
  /** Inner nodes have a value too, so that each step of a path can be credited to its column. */
  readonly values: Float32Array;
}

const DEFAULTS = {
  trees: 300,
  depth: 5,
  rate: 0.05,
  /** The shares of the rows and of the columns that each tree sees. */
  rowShare: 0.5,
  columnShare: 0.3,
  penalty: 20,
  leastCurvature: 5,
  seed: 1,
};

export type TreeSettings = Partial<typeof DEFAULTS>;

export interface BoostingOptions extends TreeSettings {
  readonly importance?: ArrayLike<number>;
  /** Log odds from another model, which the trees then correct. They are no part of the result. */
  readonly offsets?: ArrayLike<number>;
}

interface Node {
  column: number;
  bin: number;
  missingGoLeft: boolean;
  left: number;
  value: number;
}

const leaf = (): Node => ({ column: -1, bin: 0, missingGoLeft: false, left: 0, value: 0 });
const goesLeft = (node: Node, bin: number) => (bin === 0 ? node.missingGoLeft : bin <= node.bin);

/**
 * Minimises the log loss of outcomes of 0 and 1 by Newton steps, each a small tree. NaN is a missing value.
 * Chen and Guestrin, "XGBoost: a scalable tree boosting system" (2016), with splits found on histograms.
 */
export function fitBoostedTrees(rows: DenseRows, outcomes: ArrayLike<number>, options: BoostingOptions = {}) {
  const settings = { ...DEFAULTS, ...options };
  const table = binned(rows);
  const importance = Float64Array.from(options.importance ?? new Float64Array(table.count).fill(1));
  const bias = options.offsets ? 0 : priorLogOdds(outcomes, importance);
  const logOdds = Float64Array.from(options.offsets ?? new Float64Array(table.count).fill(bias));
  const derivatives = new Float64Array(2 * table.count);
  const random = seededRandom(settings.seed);
  const varying = Int32Array.from(table.columns.keys()).filter((at) => varies(table.columns[at]));
  const drawn = new Int32Array(table.count);
  const nodes: Node[] = [];
  const roots = new Int32Array(varying.length > 0 ? settings.trees : 0);
  for (let tree = 0; tree < roots.length; tree++) {
    let count = 0;
    for (let row = 0; row < table.count; row++) {
      if (random() >= settings.rowShare) continue;
      const probability = sigmoid(logOdds[row]);
      derivatives[2 * row] = importance[row] * (probability - outcomes[row]);
      derivatives[2 * row + 1] = importance[row] * probability * (1 - probability);
      drawn[count++] = row;
    }
    shuffle(varying, random);
    const columns = varying.slice(0, Math.ceil(settings.columnShare * varying.length));
    roots[tree] = grow({ table, columns, derivatives, settings, nodes }, drawn.subarray(0, count));
    addTree(table, nodes, roots[tree], logOdds);
  }
  const trees: BoostedTrees = {
    bias,
    roots,
    columns: Int16Array.from(nodes, ({ column }) => column),
    thresholds: Float32Array.from(nodes, ({ column, bin }) => table.edges[column]?.[bin - 1] ?? Infinity),
    missingGoLeft: Uint8Array.from(nodes, ({ missingGoLeft }) => Number(missingGoLeft)),
    lefts: Int32Array.from(nodes, ({ left }) => left),
    values: Float32Array.from(nodes, ({ value }) => value),
  };
  return trees;
}

const varies = (bins: Uint8Array) => bins.some((bin) => bin !== bins[0]);

function priorLogOdds(outcomes: ArrayLike<number>, importance: Float64Array): number {
  const totals = [0.5, 0.5];
  for (let row = 0; row < importance.length; row++) totals[outcomes[row]] += importance[row];
  return Math.log(totals[1] / totals[0]);
}

interface Growth {
  readonly table: BinnedRows;
  readonly columns: Int32Array;
  readonly derivatives: Float64Array;
  readonly settings: typeof DEFAULTS;
  readonly nodes: Node[];
}

/** Adds one tree to `nodes` and returns the position of its root. It reorders `drawn`. */
function grow({ table, columns, derivatives, settings, nodes }: Growth, drawn: Int32Array): number {
  function branch(node: Node, rows: Int32Array, histogram: Histogram, depth: number): void {
    const { slope, curvature } = totalsOf(histogram);
    node.value = (-settings.rate * slope) / (curvature + settings.penalty);
    const split = depth < settings.depth && bestSplit(histogram, columns, settings);
    if (!split) return;
    Object.assign(node, split, { left: nodes.push(leaf(), leaf()) - 2 });
    const middle = partition(rows, node, table.columns[node.column]);
    const sides = [rows.subarray(0, middle), rows.subarray(middle)];
    // Only the smaller side is counted, as the other is what remains. Leaves need just one column, for their totals.
    const smaller = sides[0].length <= sides[1].length ? 0 : 1;
    const wanted = depth + 1 < settings.depth ? columns : columns.subarray(0, 1);
    const counted = histogramOf(table, wanted, sides[smaller], derivatives);
    for (let at = 0; at < counted.length; at++) histogram[at] -= counted[at];
    for (const side of [0, 1]) {
      branch(nodes[node.left + side], sides[side], side === smaller ? counted : histogram, depth + 1);
    }
  }
  const root = nodes.push(leaf()) - 1;
  branch(nodes[root], drawn, histogramOf(table, columns, drawn, derivatives), 0);
  return root;
}

/** Moves the rows that go left to the front, and returns how many they are. */
function partition(rows: Int32Array, node: Node, bins: Uint8Array): number {
  let middle = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (!goesLeft(node, bins[row])) continue;
    rows[index] = rows[middle];
    rows[middle++] = row;
  }
  return middle;
}

function addTree({ count, columns }: BinnedRows, nodes: readonly Node[], root: number, logOdds: Float64Array): void {
  for (let row = 0; row < count; row++) {
    let node = nodes[root];
    while (node.column >= 0) node = nodes[node.left + (goesLeft(node, columns[node.column][row]) ? 0 : 1)];
    logOdds[row] += node.value;
  }
}

/** One row's log odds. With `credits`, it adds there what each column moved them by, from those of the average row. */
export function treeLogOdds(trees: BoostedTrees, rows: DenseRows, row: number, credits?: Float64Array): number {
  const { roots, columns, thresholds, missingGoLeft, lefts, values } = trees;
  const start = row * rows.width;
  let logOdds = trees.bias;
  for (let tree = 0; tree < roots.length; tree++) {
    let node = roots[tree];
    for (let column = columns[node]; column >= 0; column = columns[node]) {
      const value = rows.values[start + column];
      const isLeft = Number.isNaN(value) ? missingGoLeft[node] === 1 : value <= thresholds[node];
      const child = lefts[node] + (isLeft ? 0 : 1);
      if (credits) credits[column] += values[child] - values[node];
      node = child;
    }
    logOdds += values[node];
  }
  return logOdds;
}

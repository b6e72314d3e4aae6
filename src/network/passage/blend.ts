import { type BoostedTrees, fitBoostedTrees, treeLogOdds } from "../../learn/boosted-trees.ts";
import { type Examples, fitLinear, type Linear, linearLogOdds } from "./linear.ts";

/** Log odds are the weighted mean of the two parts'. `features` name the columns. */
export interface Blend {
  readonly features: readonly string[];
  readonly linear: Linear;
  readonly trees: BoostedTrees;
  readonly treeShare: number;
}

const PENALTY = 400;
const TREES = { trees: 450, rate: 0.035, depth: 6, columnShare: 0.15, leastCurvature: 8 };
const TREE_SHARE = 0.55;
/**
 * How far the odds follow the rate at which the Congress has passed bills so far. A few Congresses are too few to
 * learn that from, and trees would use the rate to tell them apart, so it is set here and hidden from both parts.
 */
const LEVEL = { feature: "congress_so_far", slope: 0.5 };

export function fitBlend(examples: Examples, features: readonly string[], seed: number): Blend {
  const { outcomes, importance } = examples;
  const rows = { ...examples.rows, values: examples.rows.values.slice() };
  const level = features.indexOf(LEVEL.feature);
  let [sum, weight] = [0, 0];
  for (let row = 0, at = level; row < outcomes.length; row++, at += rows.width) {
    if (!Number.isNaN(rows.values[at])) {
      sum += importance[row] * rows.values[at];
      weight += importance[row];
    }
    rows.values[at] = 0;
  }
  const linear = fitLinear({ rows, outcomes, importance }, PENALTY);
  linear.means[level] = sum / (weight || 1);
  linear.slopes[level] = LEVEL.slope / (1 - TREE_SHARE);
  const trees = fitBoostedTrees(rows, outcomes, { ...TREES, importance, seed });
  return { features, linear, trees, treeShare: TREE_SHARE };
}

/** The log odds, and what each column adds to them. The rest is the same for every row. */
export function blended({ linear, trees, treeShare }: Blend, row: Float32Array) {
  const [credits, byTrees] = [new Float64Array(row.length), new Float64Array(row.length)];
  const logOdds =
    (1 - treeShare) * linearLogOdds(linear, row, credits) +
    treeShare * treeLogOdds(trees, { width: row.length, values: row }, 0, byTrees);
  for (let column = 0; column < row.length; column++) {
    credits[column] = (1 - treeShare) * credits[column] + treeShare * byTrees[column];
  }
  return { logOdds, credits };
}

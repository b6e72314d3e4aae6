import { type DenseRows, fitLogistic, type Logistic } from "../../learn/logistic.ts";

/** A logistic regression in which a missing value adds a fixed amount. */
export interface Linear extends Logistic {
  /** By column. */
  readonly whenMissing: number[];
}

export interface Examples {
  readonly rows: DenseRows;
  readonly outcomes: Uint8Array;
  readonly importance: Float32Array;
}

/** Columns that go missing together share one indicator, whose weight is then split among them. */
export function fitLinear({ rows, outcomes, importance }: Examples, penalty: number): Linear {
  const { width, values } = rows;
  const sums = new Float64Array(width);
  const counts = new Int32Array(width);
  const patterns = new Float64Array(width);
  for (let row = 0; row < outcomes.length; row++) {
    for (let column = 0; column < width; column++) {
      const value = values[row * width + column];
      if (Number.isNaN(value)) patterns[column] += Math.sqrt(row + 2);
      else {
        sums[column] += value;
        counts[column]++;
      }
    }
  }
  const means = Array.from(sums, (sum, column) => sum / (counts[column] || 1));
  const flagged = [...new Set(patterns)].filter((pattern) => pattern > 0).map((pattern) => patterns.indexOf(pattern));
  const wide = width + flagged.length;
  const filled = new Float32Array(outcomes.length * wide);
  for (let row = 0; row < outcomes.length; row++) {
    for (let column = 0; column < width; column++) {
      const value = values[row * width + column];
      filled[row * wide + column] = Number.isNaN(value) ? means[column] : value;
    }
    for (let flag = 0; flag < flagged.length; flag++) {
      filled[row * wide + width + flag] = Number(Number.isNaN(values[row * width + flagged[flag]]));
    }
  }
  const { model } = fitLogistic({ width: wide, values: filled }, outcomes, { penalty, importance });
  const whenMissing = Array.from(patterns, (pattern) => {
    const flag = flagged.indexOf(patterns.indexOf(pattern));
    return flag < 0 ? 0 : model.slopes[width + flag] / patterns.filter((other) => other === pattern).length;
  });
  const bias = flagged.reduce(
    (sum, _, flag) => sum - model.slopes[width + flag] * model.means[width + flag],
    model.bias,
  );
  return { means, slopes: model.slopes.slice(0, width), bias, whenMissing };
}

export function linearLogOdds({ means, slopes, bias, whenMissing }: Linear, row: Float32Array, credits?: Float64Array) {
  let logOdds = bias;
  for (let column = 0; column < row.length; column++) {
    const adds = Number.isNaN(row[column]) ? whenMissing[column] : slopes[column] * (row[column] - means[column]);
    if (credits) credits[column] = adds;
    logOdds += adds;
  }
  return logOdds;
}

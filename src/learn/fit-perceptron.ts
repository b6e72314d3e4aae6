import { withRoom } from "./arrays.ts";
import { type Matrix, timesTransposed, transposed, vectorOf, zeros } from "./dense.ts";
import { sigmoid } from "./logistic.ts";
import { type Columns, type Input, type Perceptron, standardised } from "./perceptron.ts";
import { type Random, shuffle } from "./random.ts";

export interface Example {
  /** Its position in the columns. */
  readonly index: number;
  /** From 0 to 1. */
  readonly outcome: number;
  readonly importance: number;
  /** A known part of the log odds, which the perceptron need not learn. */
  readonly offset: number;
}

/** Cases to learn from. The first columns added fix the names. */
export class Examples {
  names: string[] = [];
  /** A row for each example, with NaN for the unknown. */
  values = new Float32Array(0);
  readonly cases: Example[] = [];

  add(columns: Columns, examples: readonly Example[]): void {
    if (this.cases.length === 0) this.names = Object.keys(columns);
    const width = this.names.length;
    const start = this.cases.length * width;
    this.values = withRoom(this.values, start + examples.length * width);
    for (const [place, name] of this.names.entries()) {
      const column = columns[name] ?? Number.NaN;
      for (let row = 0; row < examples.length; row++) {
        this.values[start + row * width + place] = typeof column === "number" ? column : column[examples[row].index];
      }
    }
    for (const example of examples) this.cases.push(example);
  }
}

/** Small sets get more passes than `epochs`, so that there are `leastSteps` steps. */
const DEFAULTS = { units: 24, epochs: 4, leastSteps: 300, batch: 192, rate: 0.01, decay: 0.1 };
const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.99;

/** Minimises the log loss by Adam with decoupled weight decay (Loshchilov and Hutter, 2019) and a falling rate. */
export function fitPerceptron(examples: Examples, random: Random, options: Partial<typeof DEFAULTS> = {}): Perceptron {
  const { units, epochs, leastSteps, batch, rate, decay } = { ...DEFAULTS, ...options };
  const inputs = examples.names.map((_, place) => inputAt(examples, place));
  const width = inputs.length;
  const values = new Float32Array(examples.cases.length * width);
  for (let at = 0; at < values.length; at++) values[at] = standardised(inputs[at % width], examples.values[at]) || 0;

  const hiddenSize = units * (width + 1);
  const point = vectorOf(hiddenSize + units + 1, (at) => (random() - 0.5) / Math.sqrt(at < hiddenSize ? width : units));
  const model = { inputs, hidden: point.subarray(0, hiddenSize), output: point.subarray(hiddenSize) };
  const [drift, spread] = [new Float64Array(point.length), new Float64Array(point.length)];
  const order = Int32Array.from(examples.cases.keys());
  const rows = zeros(batch, width + 1);
  const chosen = new Array<Example>(batch);
  const steps = Math.max(leastSteps, Math.ceil((epochs * order.length) / batch));
  for (let step = 1, next = 0; step <= steps; step++) {
    for (let row = 0; row < batch; row++, next = (next + 1) % order.length) {
      if (next === 0) shuffle(order, random);
      chosen[row] = examples.cases[order[next]];
      const from = order[next] * width;
      for (let place = 0; place < width; place++) rows.values[row * (width + 1) + place] = values[from + place];
      rows.values[row * (width + 1) + width] = 1;
    }
    const gradient = gradientOf(model, rows, chosen);
    const stride = rate * (1 - (step - 1) / steps);
    const unbias = Math.sqrt(1 - SQUARE_MOMENTUM ** step) / (1 - MOMENTUM ** step);
    for (let at = 0; at < point.length; at++) {
      drift[at] += (1 - MOMENTUM) * (gradient[at] - drift[at]);
      spread[at] += (1 - SQUARE_MOMENTUM) * (gradient[at] ** 2 - spread[at]);
      const pull = at < point.length - 1 ? decay * point[at] : 0;
      point[at] -= stride * ((unbias * drift[at]) / (Math.sqrt(spread[at]) + 1e-8) + pull);
    }
  }
  return model;
}

function gradientOf({ hidden, output }: Perceptron, rows: Matrix, examples: readonly Example[]): Float64Array {
  const units = output.length - 1;
  const gradient = new Float64Array(hidden.length + output.length);
  const layer = timesTransposed(rows, { rows: units, columns: rows.columns, values: hidden });
  const sums = layer.values;
  for (let row = 0, at = 0; row < rows.rows; row++, at += units) {
    const { outcome, importance, offset } = examples[row];
    let logOdds = offset + output[units];
    for (let unit = 0; unit < units; unit++) {
      if (unit > 0) sums[at + unit] = 0.5 * (sums[at + unit] + Math.abs(sums[at + unit]));
      logOdds += output[unit] * sums[at + unit];
    }
    const excess = importance * (sigmoid(logOdds) - outcome);
    gradient[hidden.length + units] += excess;
    for (let unit = 0; unit < units; unit++) {
      gradient[hidden.length + unit] += excess * sums[at + unit];
      sums[at + unit] = Number(sums[at + unit] !== 0) * excess * output[unit];
    }
  }
  gradient.set(timesTransposed(transposed(layer), transposed(rows)).values);
  return gradient;
}

function inputAt({ names, values, cases }: Examples, place: number): Input {
  let [count, sum, squares, least, most] = [0, 0, 0, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let at = place; at < cases.length * names.length; at += names.length) {
    const value = values[at];
    if (Number.isNaN(value)) continue;
    count++;
    sum += value;
    squares += value * value;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  const name = names[place];
  // What never varied keeps its random slope, so it is held at zero.
  if (!(most > least)) return { name, mean: 0, deviation: 1, least: 0, most: 0 };
  const mean = sum / count;
  return { name, mean, deviation: Math.sqrt(Math.max(1e-12, squares / count - mean ** 2)), least, most };
}

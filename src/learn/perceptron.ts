import { InputError } from "../errors/input-error.ts";
import { withRoom } from "./arrays.ts";
import { timesTransposed, zeros } from "./dense.ts";

/** Some cases by feature name: a value for each case, one value for all, or nothing when it is unknown. */
export type Columns = Readonly<Record<string, Float64Array | number | null | undefined>>;

export interface Input {
  readonly name: string;
  readonly mean: number;
  readonly deviation: number;
  /** The range seen in training. A value outside it is brought back to it. */
  readonly least: number;
  readonly most: number;
}

/** One hidden layer of rectified units, the first of which is left linear. It gives log odds. */
export interface Perceptron {
  readonly inputs: readonly Input[];
  /** For each unit, a slope for each input and then a bias. */
  readonly hidden: Float64Array;
  /** A slope for each unit and then a bias. */
  readonly output: Float64Array;
}

export function standardised({ mean, deviation, least, most }: Input, value: number): number {
  return ((value < least ? least : value > most ? most : value) - mean) / deviation;
}

/** Shared by all calls: a new buffer for each kept the garbage collector busy for a fifth of the time. */
let scratch = new Float64Array(0);

/** The log odds of each of `count` cases. An unknown value counts as the mean. */
export function logOddsFor({ inputs, hidden, output }: Perceptron, columns: Columns, count: number): Float64Array {
  const units = output.length - 1;
  const stride = inputs.length + 1;
  const width = inputs.filter(({ name }) => columns[name] instanceof Float64Array).length;
  scratch = withRoom(scratch, count * (width + units));
  const cases = { rows: count, columns: width, values: scratch };
  const sums = { rows: count, columns: units, values: scratch.subarray(count * width, count * (width + units)) };
  const slopes = zeros(units, width);
  const biases = new Float64Array(units).map((_, unit) => hidden[unit * stride + inputs.length]);
  let place = 0;
  for (const [index, input] of inputs.entries()) {
    const column = columns[input.name];
    if (!(input.name in columns)) {
      throw new InputError(`This model uses "${input.name}", which this Hopper does not know. Upgrade Hopper.`);
    }
    if (typeof column === "number") {
      for (let unit = 0; unit < units; unit++)
        biases[unit] += hidden[unit * stride + index] * standardised(input, column);
    } else if (column) {
      for (let unit = 0; unit < units; unit++) slopes.values[unit * width + place] = hidden[unit * stride + index];
      fillColumn(cases.values, place++, width, input, column);
    }
  }
  return outputsOf(timesTransposed(cases, slopes, sums).values, biases, output);
}

function fillColumn(cases: Float64Array, place: number, width: number, input: Input, column: Float64Array): void {
  for (let row = 0; row < column.length; row++) cases[row * width + place] = standardised(input, column[row]);
}

function outputsOf(sums: Float64Array, biases: Float64Array, output: Float64Array): Float64Array {
  const units = biases.length;
  const logOdds = new Float64Array(sums.length / units);
  for (let row = 0, at = 0; row < logOdds.length; row++, at += units) {
    let total = output[units] + output[0] * (sums[at] + biases[0]);
    for (let unit = 1; unit < units; unit++) {
      const sum = sums[at + unit] + biases[unit];
      // The rectifier without a branch, which could not be predicted.
      total += output[unit] * 0.5 * (sum + Math.abs(sum));
    }
    logOdds[row] = total;
  }
  return logOdds;
}

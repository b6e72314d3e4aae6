/** Row after row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

export function zeros(rows: number, columns = rows): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

export function vectorOf(length: number, entry: (index: number) => number): Float64Array {
  const values = new Float64Array(length);
  for (let index = 0; index < length; index++) values[index] = entry(index);
  return values;
}

export function matrixOf(rows: number, columns: number, entry: (row: number, column: number) => number): Matrix {
  const values = new Float64Array(rows * columns);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) values[at++] = entry(row, column);
  }
  return { rows, columns, values };
}

export const entryOf = ({ columns, values }: Matrix, row: number, column: number) => values[row * columns + column];

/** A view, so writing to it changes the matrix. */
export const rowOf = ({ columns, values }: Matrix, row: number) => values.subarray(row * columns, (row + 1) * columns);

export const columnOf = (matrix: Matrix, column: number) =>
  vectorOf(matrix.rows, (row) => entryOf(matrix, row, column));

export function mapped(matrix: Matrix, change: (value: number, row: number, column: number) => number): Matrix {
  return matrixOf(matrix.rows, matrix.columns, (row, column) => change(entryOf(matrix, row, column), row, column));
}

export function totalOf(values: Float64Array): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

export function addTo(sums: Float64Array, values: Float64Array, scale = 1): void {
  for (let index = 0; index < sums.length; index++) sums[index] += scale * values[index];
}

export const rowTotals = (matrix: Matrix) => vectorOf(matrix.rows, (row) => totalOf(rowOf(matrix, row)));

export function columnTotals(matrix: Matrix): Float64Array {
  const totals = new Float64Array(matrix.columns);
  for (let row = 0; row < matrix.rows; row++) addTo(totals, rowOf(matrix, row));
  return totals;
}

/** Each row as shares of its total. A row of zeros stays so. */
export function rowShares(matrix: Matrix): Matrix {
  const totals = rowTotals(matrix);
  return mapped(matrix, (value, row) => value && value / totals[row]);
}

export function transposed({ rows, columns, values }: Matrix): Matrix {
  const result = zeros(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      result.values[column * rows + row] = values[row * columns + column];
  }
  return result;
}

export const product = (left: Matrix, right: Matrix) => timesTransposed(left, transposed(right));

/** `left · rightᵀ`. Nine sums at a time share six loads, which makes it about three times as fast as one by one. */
export function timesTransposed(left: Matrix, right: Matrix, result = zeros(left.rows, right.rows)): Matrix {
  for (let row = 0; row < left.rows; row += 3) {
    for (let column = 0; column < right.rows; column += 3) fillBlock(result, left, right, row, column);
  }
  return result;
}

/** At an edge the block repeats the last row or column. */
function fillBlock({ rows, columns, values }: Matrix, left: Matrix, right: Matrix, row: number, column: number): void {
  const a = left.values;
  const b = right.values;
  const depth = left.columns;
  const row1 = Math.min(row + 1, rows - 1);
  const row2 = Math.min(row + 2, rows - 1);
  const column1 = Math.min(column + 1, columns - 1);
  const column2 = Math.min(column + 2, columns - 1);
  const a0 = row * depth;
  const a1 = row1 * depth;
  const a2 = row2 * depth;
  const b0 = column * depth;
  const b1 = column1 * depth;
  const b2 = column2 * depth;
  // biome-ignore format: the sums are laid out as the block is
  let s00 = 0, s01 = 0, s02 = 0,
      s10 = 0, s11 = 0, s12 = 0,
      s20 = 0, s21 = 0, s22 = 0;
  // `| 0` spares each index a check for overflow.
  for (let at = 0; at < depth; at++) {
    const y0 = b[(b0 + at) | 0];
    const y1 = b[(b1 + at) | 0];
    const y2 = b[(b2 + at) | 0];
    let x = a[(a0 + at) | 0];
    s00 += x * y0;
    s01 += x * y1;
    s02 += x * y2;
    x = a[(a1 + at) | 0];
    s10 += x * y0;
    s11 += x * y1;
    s12 += x * y2;
    x = a[(a2 + at) | 0];
    s20 += x * y0;
    s21 += x * y1;
    s22 += x * y2;
  }
  values[row * columns + column] = s00;
  values[row * columns + column1] = s01;
  values[row * columns + column2] = s02;
  values[row1 * columns + column] = s10;
  values[row1 * columns + column1] = s11;
  values[row1 * columns + column2] = s12;
  values[row2 * columns + column] = s20;
  values[row2 * columns + column1] = s21;
  values[row2 * columns + column2] = s22;
}

import { addTo, type Matrix, product, rowOf, zeros } from "./dense.ts";

/**
 * By halves and the Schur complement, so that nearly all the work is in fast products. There is no pivoting: the matrix
 * must be diagonally dominant or positive definite.
 */
export function inverse(matrix: Matrix): Matrix {
  const size = matrix.rows;
  if (size <= 1) return { ...matrix, values: matrix.values.map((value) => 1 / value) };
  const half = size >> 1;
  const rest = size - half;
  const first = inverse(block(matrix, 0, 0, half, half));
  const lower = block(matrix, half, 0, rest, half);
  const right = product(first, block(matrix, 0, half, half, rest));
  const complement = block(matrix, half, half, rest, rest);
  addTo(complement.values, product(lower, right).values, -1);
  const last = inverse(complement);
  const below = product(last, product(lower, first));
  addTo(first.values, product(right, below).values);

  const result = zeros(size);
  const place = (part: Matrix, top: number, left: number, sign: number) => {
    for (let row = 0; row < part.rows; row++) {
      addTo(rowOf(result, top + row).subarray(left, left + part.columns), rowOf(part, row), sign);
    }
  };
  place(first, 0, 0, 1);
  place(product(right, last), 0, half, -1);
  place(below, half, 0, -1);
  place(last, half, half, 1);
  return result;
}

function block(matrix: Matrix, top: number, left: number, rows: number, columns: number): Matrix {
  const part = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    part.values.set(rowOf(matrix, top + row).subarray(left, left + columns), row * columns);
  }
  return part;
}

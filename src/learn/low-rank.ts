import { addTo, dot, type Matrix, matrixOf, product, rowOf, timesTransposed, transposed } from "./dense.ts";
import { seededRandom } from "./random.ts";

const ROUNDS = 8;

/** Nearly the best approximation of this rank, by subspace iteration. Halko, Martinsson and Tropp (2011). */
export function lowRank(matrix: Matrix, rank: number): Matrix {
  const random = seededRandom(1);
  const flipped = transposed(matrix);
  let directions = matrixOf(rank, matrix.columns, () => random() - 0.5);
  for (let round = 0; round < ROUNDS; round++) {
    directions = timesTransposed(timesTransposed(directions, matrix), flipped);
    orthonormalise(directions);
  }
  return product(timesTransposed(matrix, directions), directions);
}

/** Gram-Schmidt on the rows. One that adds nothing to those above it becomes zero. */
function orthonormalise(matrix: Matrix): void {
  for (let at = 0; at < matrix.rows; at++) {
    const row = rowOf(matrix, at);
    const before = dot(row, row);
    for (let above = 0; above < at; above++) addTo(row, rowOf(matrix, above), -dot(row, rowOf(matrix, above)));
    const after = dot(row, row);
    const scale = after > 1e-16 * before ? 1 / Math.sqrt(after) : 0;
    for (let column = 0; column < row.length; column++) row[column] *= scale;
  }
}

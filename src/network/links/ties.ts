import { addTo, columnTotals, entryOf, type Matrix, mapped, rowOf, vectorOf, zeros } from "../../learn/dense.ts";
import { inverse } from "../../learn/dense-inverse.ts";
import { type KnownBill, onBill } from "./snapshot.ts";

type Signed = Pick<KnownBill, "sponsor" | "signers">;

/** A row for each cosponsor and a column for each sponsor: the sum of `worth` over the signatures between them. */
export function tiesOf<Bill extends Signed>(
  size: number,
  bills: readonly Bill[],
  worth: (bill: Bill, signature: number) => number = () => 1,
): Matrix {
  const ties = zeros(size);
  for (const bill of bills) {
    const { sponsor, signers } = bill;
    if (sponsor < 0) continue;
    for (let at = 0; at < signers.length; at++) ties.values[signers[at] * size + sponsor] += worth(bill, at);
  }
  return ties;
}

export const edgesOf = (ties: Matrix) => mapped(ties, (count) => Number(count > 0));

/** How often two members are on one bill, with a crowded bill counting for less. */
export function cosigningOf(size: number, bills: readonly Signed[]): Matrix {
  const half = zeros(size);
  for (const bill of bills) {
    const people = Int32Array.from(onBill(bill)).sort();
    const worth = 1 / Math.sqrt(bill.signers.length + 1);
    for (let first = 0; first < people.length; first++) {
      const row = people[first] * size;
      for (let second = 0; second <= first; second++) half.values[row + people[second]] += worth;
    }
  }
  return mapped(half, (value, row, column) => (column > row ? entryOf(half, column, row) : value));
}

/** Inner products as cosines. */
export function cosinesOf(products: Matrix): Matrix {
  const lengths = lengthsOf(products);
  return mapped(products, (value, row, column) => value / (lengths[row] * lengths[column]));
}

const lengthsOf = (products: Matrix) => vectorOf(products.rows, (at) => Math.sqrt(entryOf(products, at, at)) || 1);

/**
 * What one member's presence on a bill (the row) says of another's (the column), once everyone else's is allowed for:
 * a ridge regression of each member on the rest, all from one inverse. Steck, "Embarrassingly shallow autoencoders for
 * sparse data" (2019).
 */
export function pullsOf(cosigning: Matrix, penalty: number): Matrix {
  const lengths = lengthsOf(cosigning);
  const precision = inverse(
    mapped(cosinesOf(cosigning), (value, row, column) => value + (row === column ? penalty : 0)),
  );
  return mapped(precision, (value, row, column) =>
    row === column ? 0 : ((-value / entryOf(precision, column, column)) * lengths[column]) / lengths[row],
  );
}

export function meanRow(matrix: Matrix, rows: readonly number[]): Float64Array {
  const mean = new Float64Array(matrix.columns);
  const { values, columns } = matrix;
  const share = 1 / rows.length;
  let done = 0;
  // Four rows a pass, since reading and writing the means is most of the work.
  for (; done + 4 <= rows.length; done += 4) {
    const a = rows[done] * columns;
    const b = rows[done + 1] * columns;
    const c = rows[done + 2] * columns;
    const d = rows[done + 3] * columns;
    for (let at = 0; at < columns; at++) {
      mean[at] =
        mean[at] + share * values[a + at] + share * values[b + at] + share * values[c + at] + share * values[d + at];
    }
  }
  for (const row of rows.slice(done)) addTo(mean, rowOf(matrix, row), share);
  return mean;
}

/** Each column less its mean. */
export function centred(matrix: Matrix): Matrix {
  const totals = columnTotals(matrix);
  return mapped(matrix, (value, _, column) => value - totals[column] / matrix.rows);
}

export const logsOf = (counts: Float64Array) => vectorOf(counts.length, (at) => counts[at] && Math.log1p(counts[at]));

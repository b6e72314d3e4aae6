import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LaneTable } from "../../src/learn/lane-table.ts";

test("sums equal plain sums, at any width, sign, size and length", async () => {
  const entry = fc.record({ row: fc.nat(9), amount: fc.integer({ min: 1, max: 16 }) });
  const steps = fc.oneof(fc.integer({ min: -8000, max: 8000 }), fc.constantFrom(-8000, 8000, 0));
  const table = fc.integer({ min: 1, max: 50 }).chain((width) => {
    return fc.array(fc.array(steps, { minLength: width, maxLength: width }), { minLength: 10, maxLength: 10 });
  });
  await fc.assert(
    fc.property(
      table,
      fc.array(fc.array(entry, { maxLength: 200, size: "max" }), { maxLength: 3 }),
      (rows, vectors) => {
        const width = rows[0].length;
        const lanes = new LaneTable({ width, rows: 2, maxAmount: 16 }, (row, values) =>
          values.set(rows[row].map((x) => x / 64)),
        );
        for (const entries of vectors) {
          const [chosen, amounts] = ["row", "amount"].map((key) => Int32Array.from(entries, (item) => item[key]));
          lanes.sum(chosen, amounts, entries.length, 0.5);
          const expected = rows[0].map((_, column) =>
            entries.reduce((sum, { row, amount }) => sum + (amount * rows[row][column]) / 128, 0),
          );
          expect([...lanes.sums.subarray(0, width)].map((sum) => sum + 0)).toEqual(expected);
          for (const { row } of entries.slice(0, 2))
            expect(rows[row].map((_, column) => 64 * lanes.valueAt(row, column))).toEqual(rows[row]);
        }
      },
    ),
    { seed: 1 },
  );
});

test("a value too large for its lane is capped, and spills into no other", () => {
  const lanes = new LaneTable({ width: 3, rows: 1, maxAmount: 16 }, (_row, values) => values.set([1e9, 1, -1e9]));
  lanes.sum(Int32Array.of(0), Int32Array.of(16), 1, 1 / 16);
  expect(lanes.sums[1]).toBe(1);
  expect(lanes.sums[0]).toBeCloseTo(128, 0);
  expect(lanes.sums[2]).toBeCloseTo(-128, 0);
});

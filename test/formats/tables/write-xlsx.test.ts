import { buffer } from "node:stream/consumers";
import * as fc from "fast-check";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import type { Cell } from "../../../src/formats/tables/table.ts";
import { tableChunks } from "../../../src/formats/tables/write-table.ts";
import { streamOf } from "../files/scratch.ts";

async function readByAnother(columns: string[], rows: Cell[][]) {
  return readSheet(await buffer(tableChunks("xlsx", columns, streamOf(rows))), { trim: false });
}

test("another reader finds the same values in the same columns", async () => {
  const columns = Array.from({ length: 703 }, (_, column) => String(column));
  const kinds = [" To tax & <spend> ", 1e21, -0.5, true, null, "007", "=1+1", "a\r\nb", false];
  const row = columns.map((_, column) => kinds[column % kinds.length]);
  expect(await readByAnother(columns, [row])).toEqual([columns, row]);
  expect(await readByAnother(["title"], [])).toEqual([["title"]]);
});

test("another reader gets any text back", async () => {
  const awkward = fc.constantFrom(..."\t\r\n <&\0\uffff😀", "\ud800", "]]>", "_x000D_", "_x0041");
  const text = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: "binary" })).map((start) => `${start}.`);
  const property = fc.asyncProperty(fc.array(fc.tuple(text, text)), async (rows) => {
    expect(await readByAnother(["a", "b"], rows)).toEqual([["a", "b"], ...rows]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([1, 200_000])("a consumer that stops after %i bytes stops the rows", async (wanted) => {
  let rowsMade = 0;
  let isStopped = false;
  async function* endless() {
    try {
      for (;;) yield Array.from({ length: 100 }, () => [`Bill ${Math.sin(rowsMade++)}`]);
    } finally {
      isStopped = true;
    }
  }
  let bytes = 0;
  for await (const chunk of tableChunks("xlsx", ["title"], endless())) {
    bytes += chunk.length;
    if (bytes >= wanted) break;
  }
  expect(isStopped).toBe(true);
  expect(rowsMade).toBeLessThan(50_000);
});

test("a failure of the rows reaches the consumer, with nothing before it if it comes at once", async () => {
  const failure = new Error("the store is gone");
  async function* failingAfter(rows: number) {
    yield Array(rows).fill(["To tax"]);
    throw failure;
  }
  await expect(buffer(tableChunks("xlsx", ["title"], failingAfter(10_000)))).rejects.toBe(failure);
  await expect(tableChunks("xlsx", ["title"], failingAfter(0))[Symbol.asyncIterator]().next()).rejects.toBe(failure);
});

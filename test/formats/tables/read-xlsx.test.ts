import { gzipSync } from "node:zlib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook, { type SheetData } from "write-excel-file/node";
import { billHeaderOptions } from "../../../src/formats/bills/bill-columns.ts";
import { refusal } from "../files/scratch.ts";
import { readContent } from "./read-all.ts";

function workbook(sheets: Record<string, SheetData>): Promise<Buffer> {
  return writeWorkbook(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "yyyy-mm-dd" })),
  ).toBuffer();
}

test("reads typed cells below notes, with the sheet's row numbers", async () => {
  const bytes = await workbook({
    Bills: [
      ["Spring list"],
      [],
      ["title", "major", "introduced"],
      [" To tax ", 1, new Date("2030-01-02")],
      [],
      ["To heal"],
    ],
  });
  for (const content of [bytes, gzipSync(bytes)]) {
    expect(await readContent("unnamed", content)).toEqual({
      columns: ["title", "major", "introduced"],
      cells: [
        [" To tax ", 1, "2030-01-02"],
        ["To heal", null, null],
      ],
      lines: [4, 6],
      warnings: [],
    });
  }
});

test("one column without a header is a list of titles, and two are an error", async () => {
  const list = await readContent("t.xlsx", await workbook({ A: [["To tax"], [], ["To heal"]] }));
  expect(list).toMatchObject({ columns: ["title"], cells: [["To tax"], [null], ["To heal"]] });
  expect(await refusal(readContent("t.xlsx", await workbook({ A: [["To tax", 1]] })))).toMatch(/--title-column/);
});

test("finds the sheet of bills, warns of others, and takes a choice", async () => {
  const bytes = await workbook({ Notes: [["Read me"]], House: [["title"], ["h"]], Senate: [["title"], ["s"]] });
  const read = (sheet?: string) => readContent("t.xlsx", bytes, billHeaderOptions({ sheet }));
  expect(await read()).toMatchObject({
    cells: [["h"]],
    warnings: [expect.stringMatching(/"House" and not "Senate".*--sheet/)],
  });
  expect(await read("senate")).toMatchObject({ cells: [["s"]], warnings: [] });
  expect(await read("3")).toMatchObject({ cells: [["s"]] });
  expect(await refusal(read("Joint"))).toMatch(/no sheet "Joint".*"Notes", "House", "Senate"/);
});

test("refuses what is no usable workbook", async () => {
  const bytes = await workbook({ A: [["title"], ["To tax"]] });
  expect(await refusal(readContent("t.xlsx", bytes.subarray(0, 500)))).toMatch(/workbook is damaged/);
  expect(await refusal(readContent("t.zip", zipSync({ "t.csv": strToU8("title") })))).toMatch(/zip archive/);
  expect(await refusal(readContent("t.xlsx", await workbook({ A: [[]] })))).toMatch(/workbook is empty/);
});

test("refuses a workbook past the limits before unpacking it", async () => {
  const parts = unzipSync(await workbook({ A: [["title"], ["To tax"]] }));
  const sheetPath = "xl/worksheets/sheet1.xml";
  const farCell = strFromU8(parts[sheetPath] as Uint8Array)
    .replace('r="2"', 'r="900000"')
    .replace('r="A2"', 'r="XFD900000"');
  expect(await refusal(readContent("t.xlsx", zipSync({ ...parts, [sheetPath]: strToU8(farCell) })))).toMatch(
    /over 5,000,000 cells/,
  );

  const huge = Buffer.from(zipSync(parts, { level: 0 }));
  const statedSizeOffset = huge.indexOf("PK\x01\x02") + 24;
  huge.writeUInt32LE(2 ** 30, statedSizeOffset);
  expect(await refusal(readContent("t.xlsx", huge))).toMatch(/unpacks to over 250 MB/);
});

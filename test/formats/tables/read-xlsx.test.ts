import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook, { type SheetData } from "write-excel-file/node";
import { billHeaderOptions } from "../../../src/formats/bills/bill-columns.ts";
import { readTable } from "../../../src/formats/tables/read-table.ts";
import { namedBytes, refusal } from "../files/scratch.ts";
import { readContent } from "./read-all.ts";

function workbook(sheets: Record<string, SheetData>): Promise<Buffer> {
  return writeWorkbook(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "yyyy-mm-dd" })),
  ).toBuffer();
}

const TITLE_ROW = '<row><c t="str"><v>title</v></c></row>';

/** A workbook from the XML of its rows, for what no writer at hand produces. Its names have a namespace prefix. */
function rawWorkbook(rows: string, { strings = "", styles = "", settings = "", level = 0 as 0 | 9 } = {}): Buffer {
  const part = (xml: string) => strToU8(xml.replace(/<(\/?)(?=\w)/g, "<$1x:"));
  const links = ["worksheet", "sharedStrings", "styles"].map(
    (type) => `<Relationship Id="${type}" Type="relationships/${type}" Target="/xl/${type}.xml"/>`,
  );
  const parts = {
    "xl/worksheet.xml": part(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
    "xl/sharedStrings.xml": part(`<sst>${strings}</sst>`),
    "xl/styles.xml": part(`<styleSheet>${styles}</styleSheet>`),
    "xl/workbook.xml": part(`<workbook>${settings}<sheets><sheet name="A" r:id="worksheet"/></sheets></workbook>`),
    "xl/_rels/workbook.xml.rels": part(`<Relationships>${links.join("")}</Relationships>`),
  };
  return Buffer.from(zipSync(parts, { level }));
}

/** The values of a column of cells. */
async function valuesOf(cells: string[], parts?: Parameters<typeof rawWorkbook>[1]) {
  const rows = TITLE_ROW + cells.map((cell) => `<row>${cell}</row>`).join("");
  return (await readContent("t.xlsx", rawWorkbook(rows, parts))).cells.flat();
}

/** Changes the unpacked size that the archive's index states for the nth part. */
function stating(bytes: Buffer, part: number, size: number): Buffer {
  let at = -1;
  for (let seen = 0; seen <= part; seen++) at = bytes.indexOf("PK\x01\x02", at + 1);
  bytes.writeUInt32LE(size, at + 24);
  return bytes;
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

test("rich text, escapes and the results of formulas", async () => {
  const runs = '<r><rPr><b/></rPr><t>To </t></r>\n<r><t>tax</t></r><rPh sb="0" eb="1"><t>guide</t></rPh>';
  const cells = [
    '<c t="s"><v>1</v></c>',
    `<c t="inlineStr"><is>${runs}</is></c>`,
    '<c t="inlineStr"><is><t>&#128512;&amp;_x000D__x005F_x0041_<![CDATA[<]]></t></is></c>',
    '<c t="str"><f>A2&amp;"es"</f><v>To taxes</v></c>',
    "<c><f>1+1</f><v>2</v></c>",
    '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>',
    '<c t="str"><f>A2</f></c>',
    '<c t="b"><v>0</v></c>',
  ];
  const values = await valuesOf(cells, { strings: `<si><t/></si><si>${runs}</si>` });
  expect(values).toEqual(["To tax", "To tax", "😀&\r_x0041_<", "To taxes", 2, null, null, false]);
});

test("a number is a date only if its style says so, in either date system", async () => {
  const styles = `<numFmts><numFmt numFmtId="164" formatCode="[$-409]d\\-mmm\\-yy\\ h:mm;@"/>
    <numFmt numFmtId="165" formatCode="0 &quot;days&quot;"/></numFmts>
    <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>
    <dxfs><dxf><numFmt numFmtId="165" formatCode="yyyy"/></dxf></dxfs>`;
  const cells = [
    "<c><v>47485</v></c>",
    '<c s="1"><v>47485</v></c>',
    '<c s="2"><v>47485.3958333333</v></c>',
    '<c s="3"><v>47485</v></c>',
    '<c t="d"><v>2030-01-02T09:30:00</v></c>',
  ];
  const time = "2030-01-02T09:30:00";
  expect(await valuesOf(cells, { styles })).toEqual([47485, "2030-01-02", time, 47485, time]);
  expect((await valuesOf(cells, { styles, settings: '<workbookPr date1904="1"/>' }))[1]).toBe("2034-01-03");
});

test("sparse cells keep their columns, named or not, and formatting alone makes none", async () => {
  const far = '<row r="900"><c r="C900"><v>3</v></c><c><v>4</v></c><c r="XFD900" s="1"/></row>';
  expect(await readContent("t.xlsx", rawWorkbook(`${TITLE_ROW}${far}<row><c><v>1</v></c></row>`))).toMatchObject({
    columns: ["title", "", "", ""],
    cells: [
      [null, null, 3, 4],
      [1, null, null, null],
    ],
    lines: [900, 901],
  });
});

test("a list may start far down its sheet, and keeps a long gap", async () => {
  const rows = '<row r="300"><c><v>1</v></c></row><row r="2800"><c><v>2</v></c></row>';
  expect((await readContent("t.xlsx", rawWorkbook(rows))).cells.flat()).toEqual([1, ...Array(2499).fill(null), 2]);
});

test("a large sheet streams, and a value right of its columns far down is a bad row", async () => {
  const header = '<row><c t="str"><v>title</v></c><c r="CV1" t="str"><v>note</v></c></row>';
  const rows = '<row><c r="CV1"><v>1</v></c></row>'.repeat(20_000);
  const bytes = rawWorkbook(`${header}${rows}<row><c r="CW1"><v>1</v></c></row>`, { level: 9 });
  const bad: number[] = [];
  const options = { ...billHeaderOptions({}), onBadRow: (line: number) => bad.push(line) };
  const table = await readTable(namedBytes("upload", bytes), options);
  const progress = [];
  let count = 0;
  for await (const batch of table.batches) {
    count += batch.length;
    progress.push(table.progress());
  }
  expect(progress[0]).toBeLessThan(0.2);
  expect([table.columns.length, count, bad, table.progress()]).toEqual([100, 20_000, [20_002], 1]);
});

test.each([
  ["<row><c><v>1</v></row>", /damaged \(unexpected close tag/],
  ['<row><c t="s"><v>0</v></c></row>', /line 2: the workbook is damaged \(a cell's value/],
  ['<row r="1"/>', /rows are out of order/],
  ['<row><c r="B2"/><c r="A2"/></row>', /cells are out of order/],
  ['<row r="1048577"/>', /over 1,048,576 rows/],
  ['<row><c r="XFE2"><v>1</v></c></row>', /over 16,384 columns/],
  ["<a>".repeat(100), /nested over 64/],
])("refuses faulty rows, case %#", async (rows, message) => {
  expect(await refusal(readContent("t.xlsx", rawWorkbook(TITLE_ROW + rows)))).toMatch(message);
});

test("refuses damage inside the archive", async () => {
  const changed = rawWorkbook(TITLE_ROW);
  changed.write("T", changed.indexOf("title"));
  expect(await refusal(readContent("t.xlsx", changed))).toMatch(/checksum is wrong/);
  const garbled = rawWorkbook(TITLE_ROW, { level: 9 }).fill(0xff, 46, 60);
  expect(await refusal(readContent("t.xlsx", garbled))).toMatch(/workbook is damaged/);
});

test("refuses a zip bomb by its stated size, and one that states a false size", async () => {
  const read = (size: number) => refusal(readContent("t.xlsx", stating(rawWorkbook(TITLE_ROW, { level: 9 }), 0, size)));
  expect(await read(2 ** 31)).toMatch(/unpacks to over 2,000 MB/);
  expect(await read(2 ** 27)).toMatch(/unpacks to over 200 times its size/);
  expect(await read(10)).toMatch(/damaged \(too many bytes/);
  const styles = stating(rawWorkbook(TITLE_ROW, { level: 9 }), 2, 2 ** 26);
  expect(await refusal(readContent("t.xlsx", styles))).toMatch(/over 50 MB of styles/);
});

test.each([
  [1, 200, "shared strings"],
  [3, 50, "names"],
  [4, 50, "links"],
])("refuses part %i a byte past %i MB of %s", async (part, megabytes, what) => {
  // Text that does not pack keeps the whole under 200 times its size.
  const padded = rawWorkbook(TITLE_ROW + randomBytes(1_500_000).toString("hex"), { level: 9 });
  const bytes = stating(padded, part, megabytes * 2 ** 20 + 1);
  expect(await refusal(readContent("t.xlsx", bytes))).toContain(`over ${megabytes} MB of ${what}`);
});

test("refuses one shared string too many, and one part too many", async () => {
  const strings = rawWorkbook(TITLE_ROW, { strings: "<si/>".repeat(5_000_001) });
  expect(await refusal(readContent("t.xlsx", strings))).toMatch(/over 5,000,000 shared strings/);
  const parts = Array.from({ length: 10_001 }, (_, at) => [`${at}.xml`, new Uint8Array()]);
  const archive = zipSync(Object.fromEntries(parts), { level: 0 });
  expect(await refusal(readContent("t.xlsx", archive))).toMatch(/over 10,000 parts/);
});

test("refuses a small workbook that stands for too much", async () => {
  async function drain(rows: string, strings = "") {
    const bytes = rawWorkbook(TITLE_ROW + rows, { strings });
    for await (const _ of (await readTable(namedBytes("upload", bytes), billHeaderOptions({}))).batches);
  }
  const strings = `<si><t>${"a".repeat(3_000_000)}</t></si>`;
  const cell = '<c t="s"><v>0</v></c>';
  expect(await refusal(drain(`<!--${"a".repeat(5_000_000)}-->`))).toMatch(/text of over 4,000,000 characters/);
  expect(await refusal(drain(`<row>${cell}${cell}</row>`, strings))).toMatch(/line 2: .*row of over 4,000,000/);
  expect(await refusal(drain(`<row>${cell}</row>`.repeat(1000), strings))).toMatch(/unpacks to over 2,000 MB/);
  expect(await refusal(drain('<row><c r="XFD1"><v>1</v></c></row>'.repeat(7000)))).toMatch(/over 100,000,000 cells/);
});

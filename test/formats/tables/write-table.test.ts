import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import * as fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readTable } from "../../../src/formats/tables/read-table.ts";
import { type Cell, cellText, JsonText } from "../../../src/formats/tables/table.ts";
import { TABLE_FORMATS, writeTable } from "../../../src/formats/tables/write-table.ts";
import { refusal, runScript, scratchFile, scratchFolder, streamOf } from "../files/scratch.ts";
import { readAll } from "./read-all.ts";

async function written(name: string, columns: string[], ...batches: Cell[][][]): Promise<string> {
  const path = join(scratchFolder(), name);
  await writeTable({ path }, columns, streamOf(...batches));
  return path;
}

async function writtenText(name: string, columns: string[], ...batches: Cell[][][]): Promise<string> {
  return readFileSync(await written(name, columns, ...batches), "utf8");
}

test("CSV and TSV quote only what they must", async () => {
  const rows = [
    ["a, b", 'c"', 0.5],
    ["d\te", null, true],
  ];
  expect(await writtenText("t.csv", ["x", "x", ""], rows)).toBe('x,x,\n"a, b","c""",0.5\nd\te,,true\n');
  expect(await writtenText("t.tsv", ["x", "x", ""], rows)).toBe('x\tx\t\na, b\t"c"""\t0.5\n"d\te"\t\ttrue\n');
});

test("CSV escapes formulas, in the header too, and leaves numbers alone", async () => {
  const formulas = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\tx", " =1", "'=1"];
  const others = ["-0.138", "-0,138", "+5", "-1e-5", "'tis", -2];
  const csv = await writtenText(
    "t.tsv",
    ["=name"],
    [...formulas, ...others].map((cell) => [cell]),
  );
  expect(csv.replaceAll('"', "").split("\n")).toEqual([
    "'=name",
    ...formulas.map((cell) => `'${cell}`),
    ...others.map(String),
    "",
  ]);
});

test("xlsx holds no formula, and makes numbers of text only when nothing is lost", async () => {
  const kept = ["=1+1", "007", "1.50", "1e3", "-0", "1234567890123456", "-0,138"];
  const path = await written(
    "t.xlsx",
    ["title"],
    ["-0.138", "42", 0.5, ...kept].map((cell) => [cell]),
  );
  expect((await readAll(path)).cells.flat()).toEqual([-0.138, 42, 0.5, ...kept]);
  expect(strFromU8(unzipSync(readFileSync(path))["xl/worksheets/sheet1.xml"] as Uint8Array)).not.toContain("<f>");
});

test("xlsx refuses what Excel could not open", async () => {
  expect(await refusal(written("t.xlsx", ["title"], [["a".repeat(40_000)]]))).toMatch(
    /32,767 characters in row 2.*CSV/,
  );
  expect(await refusal(written("t.xlsx", ["title"], Array(1_048_576).fill(["a"])))).toMatch(/1,048,576 rows/);
});

test("JSON has unique keys, keeps types, and gives nested values back", async () => {
  const columns = ["x", "x", "x_2", "__proto__"];
  const row = ["03", 3, new JsonText('{"a":[1]}'), "=1"];
  const record = '{"x":"03","x_3":3,"x_2":{"a":[1]},"__proto__":"=1"}';
  expect(await writtenText("t.json", columns, [row], [], [row])).toBe(`[\n${record},\n${record}\n]\n`);
  expect(await writtenText("t.jsonl", columns, [row], [], [row])).toBe(`${record}\n${record}\n`);
});

test("a table with no rows", async () => {
  expect(await writtenText("t.csv", ["title"])).toBe("title\n");
  expect(await writtenText("t.json", ["title"])).toBe("[]\n");
});

test("the format is the one given, else the extension's, else CSV", async () => {
  expect(await writtenText("t.out", ["a", "b"])).toBe("a,b\n");
  expect(gunzipSync(readFileSync(await written("T.TSV.GZ", ["a", "b"]))).toString()).toBe("a\tb\n");
  const path = join(scratchFolder(), "t.csv");
  await writeTable({ path, format: "json" }, ["a"], streamOf());
  expect(readFileSync(path, "utf8")).toBe("[]\n");
});

test.each([...TABLE_FORMATS, "csv.gz"])("any text written as %s is read back exactly", async (extension) => {
  const awkward = fc.constantFrom(
    ..."'=+-@\",;|\t\r\n 01.e<&\0\ufeff\ufffd\x85é😀",
    "_x000D_",
    "_x0041",
    "constructor",
    "__proto__",
  );
  const cell = fc.oneof(fc.string({ unit: awkward, maxLength: 4 }), fc.string({ unit: "binary" }));
  const property = fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1, size: "medium" }), async (pairs) => {
    const columns = ["title", "=note", "constructor"];
    const rows = pairs.map(([title, note]) => [
      title,
      note,
      "A row is never blank, and is mostly ordinary text. ".repeat(8),
    ]);
    const table = await readAll(await written(`t.${extension}`, columns, rows));
    expect(table.columns).toEqual(columns);
    expect(table.cells.map((cells) => cells.map(cellText))).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("the output may be the input", async () => {
  const content = `id,title\n${"1,To fund rural schools\n".repeat(50_000)}`;
  const path = scratchFile("t.csv", content);
  const table = await readTable(path, { isHeader: (cells) => cells.includes("title") });
  async function* cells() {
    for await (const rows of table.batches) yield rows.map((row) => row.cells);
  }
  await writeTable({ path }, table.columns, cells());
  expect(readFileSync(path, "utf8") === content).toBe(true);
});

test.each(["t.csv", "t.json.gz", "t.xlsx"])("a failure leaves no %s", async (name) => {
  const folder = scratchFolder();
  const failure = new Error("bad row");
  async function* failing() {
    yield [["a"]];
    throw failure;
  }
  await expect(writeTable({ path: join(folder, name) }, ["title"], failing())).rejects.toBe(failure);
  expect(readdirSync(folder)).toEqual([]);
});

test("endless output stops quietly when standard output is closed", async () => {
  const child = runScript(
    "tables/write-table.ts",
    'await subject.writeTable({}, ["title"], (async function* () { for (;;) yield [["To tax"]]; })());',
  );
  expect(String(await once(child.stdout, "data"))).toMatch(/^title\nTo tax\n/);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

import { once } from "node:events";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readTable } from "../../../src/formats/tables/read-table.ts";
import { outcome, refusal, runScript, scratchFile, scratchFolder } from "../files/scratch.ts";
import { readAll, readContent } from "./read-all.ts";

const MANY_ROWS = `id,title\n${"1,To fund rural schools\n".repeat(100_000)}`;

test("serves tables of other things than bills", async () => {
  const options = { isHeader: (cells: string[]) => cells.includes("code") };
  const table = await readContent("t.csv", "Our codebook\ncode;name\n3;Health\n", options);
  expect(table).toMatchObject({ columns: ["code", "name"], cells: [["3", "Health"]] });
  expect(await refusal(readContent("t.csv", "Health\nLabor\n", options))).toMatch(/no header names the columns/);
});

test("goes by content and not by name", async () => {
  expect((await readContent("t.xlsx", gzipSync("id\ttitle\n1\ta\n"))).cells).toEqual([["1", "a"]]);
  expect((await readContent("t.csv.gz", '["a"]')).cells).toEqual([["a"]]);
});

test("a large Windows-1252 file whose first accent comes late", async () => {
  const { cells } = await readContent("t.csv", Buffer.from(`${MANY_ROWS}2,Pe\xf1a\x92s\n`, "latin1"));
  expect([cells.length, cells.at(-1)]).toEqual([100_001, ["2", "Peña’s"]]);
});

test("reads only as far as it is asked to, and reports progress", async () => {
  const table = await readTable(scratchFile("t.csv", MANY_ROWS), { isHeader: (cells) => cells.includes("title") });
  const progress = [];
  for await (const _ of table.batches) progress.push(table.progress());
  expect(progress[0]).toBeLessThan(0.2);
  expect(progress.at(-1)).toBe(1);
});

test("reads gzipped standard input", async () => {
  const child = runScript(
    "tables/read-table.ts",
    `const table = await subject.readTable("-", { isHeader: (cells) => cells.includes("title") });
    for await (const rows of table.batches) console.log(JSON.stringify([table.source, table.progress(), rows]));`,
  );
  child.stdin.end(gzipSync("id;title\n1;a\n"));
  expect(JSON.parse((await outcome(child)).stdout)).toEqual(["standard input", null, [{ line: 2, cells: ["1", "a"] }]]);
});

test("closing lets the process end while its input is still open", async () => {
  const child = runScript("tables/read-table.ts", '(await subject.readTable("-", { isHeader: () => true })).close();');
  child.stdin.on("error", () => {}).write(gzipSync(MANY_ROWS).subarray(0, -100));
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("names a missing file and a folder", async () => {
  expect(await refusal(readAll(join(scratchFolder(), "none.csv")))).toMatch(/none\.csv: there is no such file/);
  expect(await refusal(readAll(scratchFolder()))).toMatch(/this is a folder/);
});

test.each([
  { name: "an empty file", content: "", message: /is empty/ },
  { name: "only a BOM and blank lines", content: "\ufeff\r\n \n", message: /is empty/ },
  { name: "gzipped nothing", content: gzipSync(""), message: /is empty/ },
  { name: "an .xls", content: Buffer.from("d0cf11e0a1b11ae1", "hex"), message: /old \.xls/ },
  { name: "a PDF", content: "%PDF-1.7\n", message: /a PDF/ },
  { name: "a web page", content: "<!DOCTYPE html>\n<p>Not found", message: /HTML/ },
  { name: "UTF-16 without a BOM", content: Buffer.from("id,title\n1,a\n", "utf16le"), message: /byte-order mark/ },
  { name: "bad gzip", content: Buffer.from("\x1f\x8bnot gzip at all", "latin1"), message: /gzip data is damaged/ },
  { name: "gzip cut short", content: gzipSync(MANY_ROWS).subarray(0, -100), message: /gzip data is damaged/ },
])("refuses $name", async ({ content, message }) => {
  expect(await refusal(readContent("t.csv", content))).toMatch(message);
});

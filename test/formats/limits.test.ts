import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { ZipFile } from "yazl";
import { readBills } from "../../src/formats/bills/read-bills.ts";
import { loadCodebook } from "../../src/formats/codebooks/codebook-file.ts";
import { Findings } from "../../src/formats/congress/findings.ts";
import { readRecords } from "../../src/formats/congress/record-reader.ts";
import { readModelFile } from "../../src/formats/models/model-file.ts";
import { tableChunks } from "../../src/formats/tables/write-table.ts";
import { billStatus } from "./congress/public-records.ts";
import { namedBytes, refusal, scratchFile, streamOf } from "./files/scratch.ts";
import { readAll, readContent } from "./tables/read-all.ts";

const MEGABYTE = 2 ** 20;
const warn = () => {};

/** Content of a given size that takes no memory, as one block of spaces is given again and again. */
function filledTo(bytes: number, name: string, start: string) {
  const spaces = Buffer.alloc(MEGABYTE, " ");
  async function* open() {
    yield Buffer.from(start);
    for (let left = bytes - start.length; left > 0; left -= MEGABYTE) yield spaces.subarray(0, left);
  }
  return { name, bytes, open };
}

test.each([
  ["t.csv", (text) => `title\nfirst\n${text}\nlast\n`, 4_000_000, /line 3: the row runs past 4,000,000/],
  ["t.json", (text) => `["first",\n"${text}",\n"last"]`, 4_000_000, /line 2: a record runs past 4,000,000/],
])("a row of %s may reach its limit but not pass it", async (name, fileWith, most, message) => {
  expect((await readContent(name, fileWith("a".repeat(most)))).cells[1][0]).toHaveLength(most);
  expect(await refusal(readContent(name, fileWith("a".repeat(most + 1))))).toMatch(message);
});

test("16,384 columns", async () => {
  const names = (count) => ["title", ...Array.from({ length: count - 1 }, (_, at) => `c${at}`)];
  const record = (count) => JSON.stringify([Object.fromEntries(names(count).map((name) => [name, "a"]))]);
  expect((await readContent("t.csv", names(16_384).join())).columns).toHaveLength(16_384);
  expect((await readContent("t.json", record(16_384))).columns).toHaveLength(16_384);
  expect(await refusal(readContent("t.csv", names(16_385).join()))).toMatch(/over 16,384 columns/);
  expect(await refusal(readContent("t.json", record(16_385)))).toMatch(/over 16,384 columns/);
  expect(await refusal(buffer(tableChunks("xlsx", names(16_385), streamOf())))).toMatch(/over 16,384 columns/);
});

test("200 levels of JSON", async () => {
  const nested = (levels) => `{"title": "a", "x": ${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
  expect((await readContent("t.json", nested(200))).cells).toHaveLength(1);
  expect(await refusal(readContent("t.json", nested(201)))).toMatch(/nested over 200/);
});

test("a header on line 200", async () => {
  const below = (notes) => readContent("t.csv", `${"a,b\n".repeat(notes)}id,title\n1,To tax\n`);
  expect((await below(199)).cells).toEqual([["1", "To tax"]]);
  expect(await refusal(below(200))).toMatch(/no title column was found/);
});

test("5,000 topics", async () => {
  const codes = (count) => scratchFile("t.csv", `code\n${Array.from({ length: count }, (_, at) => at).join("\n")}`);
  expect((await loadCodebook(codes(5000))).majors).toHaveLength(5000);
  expect(await refusal(loadCodebook(codes(5001)))).toMatch(/5,000 topics at most/);
});

test("2,000,000 bills to train on", async () => {
  const path = scratchFile("t.csv", `title\n${"a\n".repeat(2_000_001)}`);
  expect(await refusal(readBills([path], { coded: false, warn }))).toMatch(/2,000,000 bills at most/);
});

test("a workbook of 250 MB, and a model of 1,000", async () => {
  expect(await refusal(readAll(filledTo(250 * MEGABYTE + 1, "t.xlsx", "PK\x03\x04")))).toMatch(/is over 250 MB/);
  expect(await refusal(readModelFile(filledTo(1e9 + 1, "m", "HOPPER\x1a\n")))).toMatch(/1,000 MB at most/);
});

/** An archive whose index says that it has so many files. */
async function archiveStating(files: number) {
  const zip = new ZipFile();
  zip.end({ forceZip64Format: true, comment: "" });
  const bytes = await buffer(zip.outputStream);
  bytes.writeBigUInt64LE(BigInt(files), bytes.indexOf("PK\x06\x06") + 32);
  return namedBytes("a.zip", bytes);
}

test.each([
  ["over 250 MB", () => filledTo(250 * MEGABYTE + 1, "a.zip", "PK\x03\x04")],
  ["over 100 MB", () => filledTo(100 * MEGABYTE + 1, "103_housematrix.txt", "1")],
  ["over 100 MB, more", () => filledTo(100 * MEGABYTE + 1, "bills.csv", "bill_id\n")],
  ["JSON has over 32 MB", () => filledTo(32 * MEGABYTE + 1, "a.json", "[]")],
  ["2,500,000 values", () => namedBytes("a.json", `[${"1,".repeat(2_500_000)}1]`)],
  ["over 500,000 files", () => archiveStating(500_001)],
  ["over 500,000 elements", () => namedBytes("a.xml", billStatus({ more: "<titles/>".repeat(500_000) }))],
  ["text of over 4,000,000", () => filledTo(4_200_000, "a.xml", "<billStatus>")],
  ["title has over 20,000", () => namedBytes("a.xml", billStatus({ title: "a".repeat(20_001) }))],
])("a record is refused for %s", async (fault, file) => {
  expect((await readRecords([await file()], { warn })).problems).toEqual([expect.stringContaining(fault)]);
});

test("800 MB of records", () => {
  const findings = new Findings();
  findings.hold(800 * MEGABYTE);
  expect(() => findings.hold(1)).toThrow(/over 800 MB of records/);
});

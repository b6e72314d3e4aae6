import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { billHeaderOptions } from "../../../src/formats/bills/bill-columns.ts";
import { namedBytes, refusal } from "../files/scratch.ts";
import { readAll } from "./read-all.ts";

async function readSkipping(name: string, content: string | Uint8Array) {
  const bad: string[] = [];
  const onBadRow = (line: number, problem: string) => bad.push(`${line}: ${problem}`);
  return { ...(await readAll(namedBytes(name, content), { ...billHeaderOptions({}), onBadRow })), bad };
}

const starting = (...starts: string[]) => starts.map((start) => expect.stringMatching(`^${start}`));

test("a row with too many cells", async () => {
  expect(await readSkipping("t.csv", "id,title\n1,a\n2,b,c\n3,d\n")).toMatchObject({
    lines: [2, 4],
    bad: starting("3: the row has 3 cells but the header has 2"),
  });
});

test.each(["\n", "\r\n", "\r"])("broken lines of JSON Lines that end in %j, the first included", async (end) => {
  const lines = ['{"lost": "a', '{"title": "b"}', "", "[1]", '{"title": "c"}', '"d"', '{"x": 1, "x": 2}'];
  const text = [...lines, '{"title": "e"}', '{"title": '].join(end);
  expect(await readSkipping("upload", text)).toMatchObject({
    columns: ["title"],
    cells: [["b"], ["c"], ["e"]],
    lines: [2, 5, 8],
    bad: starting("1: .*not valid", "4: expected an object", "6: expected an object", "7: .*twice", "9: .*not valid"),
  });
});

test("items of an array that are no objects", async () => {
  const items = '[\n3,\n{"title": "a"},\n[{"x": [1]},\n2],\n"b",\nnull,\n{"title": "c"}]';
  for (const text of [items, `{"bills": ${items}}`]) {
    expect(await readSkipping("t.json", text)).toMatchObject({
      cells: [["a"], ["c"]],
      bad: starting("2: expected", "4: expected", "6: expected", "7: expected"),
    });
  }
});

test.each([
  '["a"]',
  '{\n"title": "a"\n}',
  '[\n{"title": "a"}\n]',
  '{"bills": [\n{"title": "a"}\n]}',
  '{"bills": ["a"]}\n',
])("%j has no bad row", async (text) => {
  expect(await readSkipping("t.jsonl", text)).toMatchObject({ cells: [["a"]], bad: [] });
});

test("a large upload is read twice, and its bad row is reported once", async () => {
  const lines = Array(9000).fill(JSON.stringify({ title: "a".repeat(1000) }));
  const { columns, cells, bad } = await readSkipping("t.jsonl", [...lines, "{", '{"major": 3}'].join("\n"));
  expect([columns, cells.length, cells.at(-1)]).toEqual([["title", "major"], 9001, [null, 3]]);
  expect(bad).toEqual(starting("9001: .*not valid"));
});

test.each([
  { content: 'id,title\n1,"a\n2,b\n', message: /upload, line 2: a quoted cell is never closed/ },
  { content: '[{"title": "a"},\n{"title": b},\n{"title": "c"}]', message: /line 2: this is not valid JSON/ },
  { content: gzipSync("title\na\n").subarray(0, -5), message: /gzip data is damaged/ },
  { content: `{"title": "a"}\n{"title": "${"a".repeat(5_000_000)}"}\n`, message: /line 2: a record runs past/ },
])("still throws $message", async ({ content, message }) => {
  expect(await refusal(readSkipping("upload", content))).toMatch(message);
});

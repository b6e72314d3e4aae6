import { expect, test } from "vitest";
import { JsonText } from "../../../src/formats/tables/table.ts";
import { outcome, refusal, runScript } from "../files/scratch.ts";
import { readContent } from "./read-all.ts";

test.each([
  '[{"title": "a"}, {"title": "b"}]',
  '["a", "b"]',
  '{"title": "a"}\r\n\r\n{"title": "b"}',
  '{"titles": ["a", "b"]}',
  '{"count": 2, "errors": [], "page": {"next": null}, "found": [{"title": "a"}, {"title": "b"}], "note": "found"}',
  '{"title": "Spring list", "bills": [{"title": "a"}, {"title": "b"}], "tags": ["x"]}',
])("finds the titles in %s", async (text) => {
  expect(await readContent("unnamed", text)).toMatchObject({ columns: ["title"], cells: [["a"], ["b"]] });
});

test("one bill with lists of its own is one row", async () => {
  const table = await readContent("t.json", '{"actions": [{"text": "Referred"}], "official_title": "To tax"}');
  expect(table.cells).toEqual([[new JsonText('[{"text":"Referred"}]'), "To tax"]]);
});

test("an empty list is a table with no rows", async () => {
  for (const text of ["[]", '{"bills": []}']) expect(await readContent("t.json", text)).toMatchObject({ cells: [] });
});

test("keeps every key, its order, its type and the record's line", async () => {
  const text =
    '[\n{"title": "a",\n "2020": true},\r\n{},\n{"__proto__": 1.5, "id": 12345678901234567890, "title": null}]';
  expect(await readContent("t.json", text)).toMatchObject({
    columns: ["title", "2020", "__proto__", "id"],
    cells: [
      ["a", true, null, null],
      [null, null, 1.5, new JsonText("12345678901234567890")],
    ],
    lines: [2, 5],
  });
});

const LONG_RECORD = JSON.stringify({ title: "a".repeat(1000) });
const LATE_KEY = [...Array(9000).fill(LONG_RECORD), '{"title": "z", "major": 3}'];

test("a key first seen late in a large file gets a column", async () => {
  for (const text of [LATE_KEY.join("\n"), `{"bills": [${LATE_KEY.join(",")}]}`]) {
    const { columns, cells } = await readContent("t.json", text);
    expect([columns, cells.length, cells.at(-1)]).toEqual([["title", "major"], 9001, ["z", 3]]);
  }
});

test("a key first seen late in a pipe is refused, not dropped", async () => {
  const child = runScript(
    "tables/read-table.ts",
    'for await (const _ of (await subject.readTable("-", { isHeader: () => true })).batches);',
  );
  child.stdin.end(LATE_KEY.join("\n"));
  expect((await outcome(child)).stderr).toMatch(/standard input, line 9001: the key "major" first appears too late/);
});

test.each([
  ['{"title": "a"}\n{"title": b}\n', /t\.json, line 2: this is not valid JSON/],
  ['[\n{"title": "a"},\n]', /line 3: this is not valid JSON/],
  ['[\n{"title": "a"},\n', /line 2: the JSON ends too early/],
  ['[{"title": "a', /line 1: the JSON ends too early/],
  ['[{"title": "a", "title": "b"}]', /the key "title" twice/],
  ['[["title"], ["a"]]', /expected an object or a string/],
  ['[{"wording": "a"}]', /columns seen are "wording".*--title-column/],
  ['{"house": [{"title": "a"}], "senate": [{"title": "b"}]}', /several lists: "house", "senate"/],
  ['{"title": {"0": "a"}}', /laid out by column/],
  ['{"title": ["a"], "major": [3]}', /laid out by column/],
])("refuses %j", async (text, message) => {
  expect(await refusal(readContent("t.json", text))).toMatch(message);
});

test("refuses a record past the limits", async () => {
  expect(await refusal(readContent("t.json", `["${"a".repeat(5_000_000)}"]`))).toMatch(/runs past 4,000,000/);
  expect(await refusal(readContent("t.json", `{"title": ${"[".repeat(100_000)}`))).toMatch(/nested over 200/);
});

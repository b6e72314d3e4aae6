import { expect, test } from "vitest";
import { percent } from "../../src/reports/format.ts";
import { BUILT_IN_CODEBOOKS } from "../../src/topics/codebooks/built-in.ts";
import { withDescriptions } from "../../src/topics/codebooks/descriptions.ts";
import { pickerRows } from "../../src/web/topics/rows.ts";
import { Topics } from "../../src/web/topics/search.ts";

const topics = new Topics(withDescriptions(BUILT_IN_CODEBOOKS["pap-2014"]));
const found = (text) => topics.search(text).map(({ code }) => code);
const listed = (picking) =>
  pickerRows(topics, { text: "", within: null, suggestions: [], subtopics: true, ...picking });

test("every code finds itself first", () => {
  expect(topics.all.filter(({ code }) => found(code)[0] !== code)).toEqual([]);
});

test("a major's code lists its own subtopics before other codes that begin so", () => {
  expect(found("1").slice(0, 3)).toEqual(["1", "100", "101"]);
  expect(found("10").slice(0, 3)).toEqual(["10", "1000", "1001"]);
});

test("names match by the beginnings of their words, in any order, and ahead of descriptions", () => {
  expect(found("HEALTH")[0]).toBe("3");
  expect(found("hea ment")[0]).toBe("333");
  expect(found("veterans").slice(0, 2)).toEqual(["1407", "1609"]);
});

test.each(["'", " - ", "77777", "0", "zzz"])("%j finds nothing", (text) => {
  expect(found(text)).toEqual([]);
});

test("suggestions get keys, and one without a subtopic opens its major when subtopics are asked for", () => {
  const suggestions = [
    { major: "3", minor: "302" },
    { major: "6", minor: null },
  ];
  const rows = (subtopics) => listed({ suggestions, subtopics }).rows.map(({ key, opens }) => [key, opens]);
  expect(rows(true)).toEqual([
    ["Enter", false],
    [",", true],
  ]);
  expect(rows(false)[1]).toEqual([",", false]);
});

test("nothing is highlighted without a suggestion or a search", () => {
  expect(listed({}).first).toBe(-1);
  const health = listed({ within: topics.find({ major: "3", minor: null }) });
  expect([health.first, health.rows.at(-1)]).toMatchObject([-1, { topic: { code: "3" }, opens: false }]);
});

test("a share short of all is never shown as 100%", () => {
  expect([percent(0.9996), percent(0.996, 0), percent(1), percent(0.8951)]).toEqual([
    "99.9%",
    "99%",
    "100.0%",
    "89.5%",
  ]);
});

test("where only majors are asked for, a subtopic's code or name finds its major", () => {
  const firstFor = (text) => listed({ text, subtopics: false }).rows[0]?.topic;
  expect(["302", "airports", "30"].map(firstFor)).toMatchObject([{ code: "3" }, { code: "10" }, undefined]);
});

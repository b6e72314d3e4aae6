import { expect, test } from "vitest";
import { loadCodebook } from "../../../src/formats/codebooks/codebook-file.ts";
import { CodeMatcher } from "../../../src/topics/codebooks/code-matcher.ts";
import { refusal, scratchFile } from "../files/scratch.ts";

const load = (content) => loadCodebook(scratchFile("topics.csv", content));
const codesOf = ({ majors }) =>
  majors.map(({ code, minors }) => [code, ...minors.map((minor) => minor.code)].join(" "));

test.each([
  ["code\nA\nB\n", ["A", "B"]],
  ["Code,Parent Topic\nA,\nB,\na,A\n", ["A a", "B"]],
  ["code,major,name\nA,,One\nB,,Two\na,A,Part\n", ["A a", "B"]],
  ["code,major\nA,One\nB,Two\n", ["A", "B"]],
  ["code,parent\n1.1,1\n1.10,01\n1.0,1\n1,\n2,NA\n", ["1 1.1 1.10 1.0", "2"]],
  ["code,parent\n1.0,\n2.0,\n101.0,1.0\n", ["1 101", "2"]],
  ["code,parent\n007,\nx,007\nB,\nx,B\n", ["007 x", "B x"]],
])("%j has the codes %j", async (content, expected) => {
  expect(codesOf(await load(content))).toEqual(expected);
});

test.each([
  ["code,parent\nA,\nB,\nA,\n", /line 4: the code "A" is given twice/],
  ["code,parent\nA,\nB,\na1,A\na1x,a1\n", /line 5: the parent "a1" is not a major/],
  ["code,name\nA,One\n,Two\n", /line 3: this topic has no code/],
  ["code\nA\n", /at least two/],
  ["name,notes\nOne,x\n", /no code column/],
])("%j is refused", async (content, message) => {
  expect(await refusal(load(content))).toMatch(message);
});

test("a name that is neither built in nor a file is refused", async () => {
  expect((await loadCodebook("PAP_Legacy")).name).toBe("pap-legacy");
  expect(await refusal(loadCodebook("pap-2019"))).toMatch(/neither built in \(pap-2014, pap-legacy\) nor a file/);
});

test("a table that extends a built-in codebook keeps its crosswalk", async () => {
  const { majors } = await loadCodebook("pap-2014");
  const codes = majors.map(({ code }) => code);
  expect((await load(`code\n${codes.join("\n")}\n23\n`)).scheme).toBe("pap-2014");
  expect((await load(`code\n${codes.slice(1).join("\n")}\n`)).scheme).toBeNull();
});

test("a spelling that fits two codes fits neither, and a code must agree with the name beside it", async () => {
  const matcher = new CodeMatcher(await load("code,name\na,Same\nA,Same\n3,Law & Order\n4,Farms\n"));
  const typed = ["a", "A", "same", "law and order", "03 - Law & Order", "4 - Law & Order", "3e0"];
  expect(typed.map((text) => matcher.major(text)?.code)).toEqual(["a", "A", undefined, "3", "3", undefined, "3"]);
});

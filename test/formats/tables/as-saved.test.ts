import { expect, test } from "vitest";
import { provenanceReader } from "../../../src/formats/bills/provenance.ts";
import { readBills } from "../../../src/formats/bills/read-bills.ts";
import { yearIn } from "../../../src/formats/bills/year.ts";
import { folderOf, readFolder } from "../congress/folders.ts";
import { refusal, scratchFile } from "../files/scratch.ts";
import { readContent } from "./read-all.ts";

const billsIn = (name: string, text: string) => readBills([scratchFile(name, text)], { coded: false, warn: () => {} });
const TITLES = ['To define "tax", now', 'The "Heal Act"'];
const [TAX, HEAL] = [String.raw`"To define \"tax\", now"`, String.raw`"The \"Heal Act\""`];
const [CSV_TAX, CSV_HEAL] = ['"To define ""tax"", now"', '"The ""Heal Act"""'];

test.each([
  ["write.csv", `"","title","major"\n"1",${CSV_TAX},1\n"2",${CSV_HEAL},NA\n`],
  ["write.csv2", `"";"title";"major"\n"1";${CSV_TAX};1\n"2";${CSV_HEAL};NA\n`],
  ["write.table", `"title" "major"\n"1" ${TAX} 1\n"2" ${HEAL} NA\n`],
  ["write.table on Windows", `"title" "major"\r\n"1" ${TAX} 1\r\n"2" ${HEAL} NA\r\n`],
  ["write.table without row names", `"major" "title"\n1 ${TAX}\nNA ${HEAL}\n`],
  ["write.table with commas", `"title","major"\n${TAX},1\n${HEAL},NA\n`],
  ["write.table with named rows", `"title"\t"major"\n"a"\t${TAX}\t1\n"a.1"\t${HEAL}\tNA\n`],
  ["write.table with an empty last column", `"title"\t"major"\t"minor"\n"1"\t${TAX}\t1\t\n"2"\t${HEAL}\t\t\n`],
  ["write_delim", `title major\n${CSV_TAX} 1\n${CSV_HEAL} NA\n`],
  ["R after reading a byte-order mark", `"ï..major","title"\n1,${CSV_TAX}\nNA,${CSV_HEAL}\n`],
  ["joining two files", `\ufefftitle,major\n${CSV_TAX},1\n\ufefftitle,major\n${CSV_HEAL},\n\x1a`],
  ["pasting from Markdown", `\`\`\`csv\ntitle,major\n${CSV_TAX},1\n${CSV_HEAL},\n\`\`\`\n`],
])("a table as %s leaves it", async (_, text) => {
  for (const name of ["t.csv", "t.txt"]) {
    expect(await billsIn(name, text)).toMatchObject([
      { title: TITLES[0], major: "1" },
      { title: TITLES[1], major: null },
    ]);
  }
});

test.each([
  `"title"\n"1" ${TAX}\n"2" ${HEAL}\n`,
  `"title"\n${TAX}\n${HEAL}\n`,
  `"x"\n${CSV_TAX}\n${CSV_HEAL}\n`,
  `0\n${CSV_TAX}\n${CSV_HEAL}\n`,
])("the one column of %j", async (text) => {
  expect((await billsIn("t.txt", text)).map(({ title }) => title)).toEqual(TITLES);
});

test("a backslash that ends a cell, or stands before a doubled quotation mark, is text", async () => {
  const { cells } = await readContent("t.csv", 'path,title\n"C:\\","a \\""b\\"""\n');
  expect(cells).toEqual([["C:\\", 'a \\"b\\"']]);
});

test("titles with quotations are not cells between spaces", async () => {
  const titles = ["To amend title 5", 'To name the "Ray Bridge" in Ohio', 'To define "tax"'];
  expect((await readContent("t.txt", titles.join("\n"))).cells.flat()).toEqual(titles);
});

test.each([
  ["t.txt", '"wording" "n"\n"1" "To tax" 1\n"2" "To heal" 3\n', /line 1: .*columns seen are "wording", "n"\./],
  ["t.json", '{"columns":["title"],"index":[0],"data":[["To tax"]]}', /orient="records"/],
  ["t.json", '{"0":{"title":"To tax"},"1":{"title":"To heal"}}', /orient="records"/],
])("%s with %j is refused for its cause", async (name, text, message) => {
  expect(await refusal(billsIn(name, text))).toMatch(message);
});

test("lists and missing dates as pandas and R print them", async () => {
  const text = `bill_id,title,committees,introduced
116-HR-1,[Reserved],"['HSIF', 'HSWM']",NaT
116-HR-2,b,"c(""HSIF"", ""HSWM"")",NA
116-HR-3,c,[],
116-HR-4,d,character(0),
`;
  expect((await billsIn("t.csv", text)).map((bill) => bill.committees)).toEqual(["HSIF|HSWM", "HSIF|HSWM", null, null]);
  const { bills } = await readFolder(folderOf({ "bills.csv": text }));
  expect(bills.map((bill) => bill.committees.join())).toEqual(["HSIF,HSWM", "HSIF,HSWM", "", ""]);
  expect(bills[0]).toMatchObject({ title: "[Reserved]", introduced: null });
});

test.each(["43468", "17899", "1546473600", "1546473600000"])("%s counts up to 3 January 2019", async (count) => {
  const { bills } = await readFolder(folderOf({ "bills.csv": `bill_id,introduced\n116-HR-1,${count}\n` }));
  expect(bills[0].introduced).toBe(Date.UTC(2019, 0, 3) / 86_400_000);
  expect(yearIn(count, 116)).toBe(2019);
});

test("a bare year is not a count of days", async () => {
  const folder = folderOf({ "bills.csv": "bill_id,introduced\n94-HR-1,1976\n" });
  expect(await refusal(readFolder(folder))).toMatch(/"1976" is not a date/);
  expect(yearIn("1976", 94)).toBe(1976);
});

test("a blind coding stays blind however a program spells true", () => {
  const read = provenanceReader(["blind", "predicted_major"]);
  const sawSuggestion = (blind: string) => read({ line: 2, cells: [blind, "3"] }).suggestion !== null;
  expect(["True", "1.0", "WAHR", "FALSE", "0.0"].map(sawSuggestion)).toEqual([false, false, false, true, true]);
});

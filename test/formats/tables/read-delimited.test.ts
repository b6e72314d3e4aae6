import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { delimitedRows } from "../../../src/formats/tables/delimited-rows.ts";
import { refusal, streamOf } from "../files/scratch.ts";
import { readContent } from "./read-all.ts";

describe("a table with a header", () => {
  test.each([",", ";", "\t", "|"])("separated by %j", async (separator) => {
    const table = await readContent("t.txt", `id${separator}title\n1${separator}"To tax, or; not ""now"""\n`);
    expect(table).toMatchObject({ columns: ["id", "title"], cells: [["1", 'To tax, or; not "now"']], lines: [2] });
  });

  test.each([
    ["a sep= line", "sep=;\nid;title\n1;To tax, now\n", 3],
    ["notes above the header", 'Spring "list\n"Made on",1/2/2024,noon\n\nid,title\n1,"To tax, now"\n', 5],
    ["a note that names a title", 'Title,Spring list\n\nid,title\n1,"To tax, now"\n', 4],
    ["blank rows", '\n,\nid,title\n\n , \n1,"To tax, now"\n,\n\n', 6],
    ["trailing separators", 'id,title,,\n1,"To tax, now",,,\n', 2],
    ["no final line end", 'id,title\r1,"To tax, now"', 2],
  ])("with %s", async (_, text, line) => {
    const table = await readContent("t.csv", text);
    expect(table).toMatchObject({ columns: ["id", "title"], cells: [["1", "To tax, now"]], lines: [line] });
  });

  test("mixed line ends divide rows, and are kept inside quotes", async () => {
    const table = await readContent("t.csv", 'id,title\r\n1,"a\r\nb\rc\nd"\r2,e\n3,f\r\n');
    expect(table.cells.map((cells) => cells[1])).toEqual(["a\r\nb\rc\nd", "e", "f"]);
    expect(table.lines).toEqual([2, 6, 7]);
  });

  test("keeps repeated and unnamed columns, and pads short rows", async () => {
    const table = await readContent("t.csv", '"",title,x,x,\n1, a ,b,c,note\n2,d\n');
    expect(table.columns).toEqual(["", "title", "x", "x", ""]);
    expect(table.cells).toEqual([
      ["1", " a ", "b", "c", "note"],
      ["2", "d", "", "", ""],
    ]);
  });

  test("R's row names, which have no place in the header", async () => {
    const table = await readContent("t.tsv", '"title"\t"major"\n"1"\t"To tax"\t1\n"2"\t"To heal"\t3\n');
    expect(table).toMatchObject({
      columns: ["", "title", "major"],
      cells: [
        ["1", "To tax", "1"],
        ["2", "To heal", "3"],
      ],
    });
  });

  test("typed with a space after each comma", async () => {
    const table = await readContent("t.txt", 'id, title, major\n1, "To tax, now", 1\n');
    expect(table.cells).toEqual([["1", "To tax, now", " 1"]]);
  });

  test("unquoted TSV may start a title with a quotation", async () => {
    const table = await readContent("t.tsv", 'id\ttitle\n1\t"Buy Local" Act\n2\tOn 5" pipes\n');
    expect(table.cells.map((cells) => cells[1])).toEqual(['"Buy Local" Act', 'On 5" pipes']);
  });

  test("a value that is also a column name is no header", async () => {
    const table = await readContent("t.csv", "title,kind\nTo tax,text\ntitle,major\n");
    expect(table.cells).toHaveLength(2);
    expect(await refusal(readContent("t.csv", "a,b\n1,x\n2,text\n3,y\n"))).toMatch(/columns seen are "a", "b"/);
  });

  test.each(
    [
      ["an extra cell", "id,title\n1,a\n2,b, c\n", /t\.csv, line 3: the row has 3 cells but the header has 2/],
      ["an extra cell in every row", "id,title\n1,a, b\n2,c, d\n", /line 2: the row has 3 cells/],
      ["an extra cell before a trailing separator", "id,title,\n1,a, b,\n", /line 2: the row has 3 cells/],
      ["a quote never closed", 'id,title\n1,"a\nb"\n2,"c\n3,d\n', /t\.csv, line 4: a quoted cell is never closed/],
      ["a quote closed by a later row", 'id,title\n1,a\n2,"b\n3,"c"\n', /line 3: a quoted cell is not closed properly/],
      ["text after a closing quote", 'id,title\n1,"a" b\n', /line 2: a quoted cell is not closed properly/],
      ["a broken quote in one column", 'title\na\n"b\nc\n', /line 3: a quoted cell is never closed/],
      [
        "an open quote in a huge file",
        `id,title\n1,"a\n${"2,b\n".repeat(1_500_000)}`,
        /line 2: the row runs past 4,000,000/,
      ],
      ["too many columns", `title${",x".repeat(20_000)}\n`, /line 1: there are over 16,384 columns/],
    ].map(([name, text, message]) => ({ name, text: String(text), message: message as RegExp })),
  )("refuses $name", async ({ text, message }) => {
    expect(await refusal(readContent("t.csv", text))).toMatch(message);
  });
});

describe("one title a line", () => {
  const titles = [
    "Vehicles; title; allow transfer by mail.",
    "To amend title 5, United States Code, to pay $5,000, and for other purposes.",
    '"Buy Local" Act of 2030',
    'To define "text," "title," and "summary".',
    "To suspend the duty on 1,2,3-examplamine.",
    "[Reserved for the Speaker]",
  ];

  test.each(["t.txt", "t.csv", "t"])("in %s, whichever title comes first", async (name) => {
    for (const first of titles) {
      for (const list of [[first], [first, ...titles]]) {
        for (const header of ["", "title\n"]) {
          const table = await readContent(name, `${header}${list.join("\n")}\n`);
          expect(table).toMatchObject({ columns: ["title"], cells: list.map((title) => [title]) });
        }
      }
    }
  });

  test("titles that all end with a date are not a table", async () => {
    const list = [
      "To fund parks until June 30, 2031",
      "To fund roads until May 1, 2032",
      "To end a tax on May 2, 2033",
    ];
    expect((await readContent("t.txt", list.join("\n"))).cells.flat()).toEqual(list);
  });

  test("blank lines count only between titles", async () => {
    const table = await readContent("t.txt", "\nTo tax\n\n\nTo heal\n\n");
    expect(table).toMatchObject({ cells: [["To tax"], [""], [""], ["To heal"]], lines: [2, 3, 4, 5] });
  });

  test("a one-column CSV has its quotes removed", async () => {
    const table = await readContent("t.csv", 'Bill Title\r\n"To tax, ""now"""\r\n"To\nheal"\r\n');
    expect(table).toMatchObject({ columns: ["Bill Title"], cells: [['To tax, "now"'], ["To\nheal"]] });
  });

  test("an unpaired quote in a text file joins no lines", async () => {
    expect((await readContent("t.txt", '"To tax\nTo heal"\n')).cells).toEqual([['"To tax'], ['To heal"']]);
  });

  test.each([
    "key,wording\n1,To tax\n2,To heal\n",
    '119-HR-1,"To tax, now",1\n',
    "119-HR-1\tTo tax\n119-HR-2\tTo heal\n",
    "To tax;1\nTo heal;3\n",
    "To tax,101\nTo heal,301\nTo teach,601\n",
    "H.R. 1, To tax\nH.R. 2, To heal\nH.R. 3, To teach\n",
    "bill_id, wording\n1, To tax\n",
  ])("is not what %j is", async (text) => {
    expect(await refusal(readContent("t.txt", text))).toMatch(
      /line 1: no title column.*columns seen are ".*--title-column/,
    );
  });
});

test("rows and their lines do not depend on where the chunks divide", async () => {
  const cell = fc.string({ unit: fc.constantFrom("a", " ", ",", '"', "\r", "\n"), maxLength: 5 });
  const row = fc.record({ cells: fc.tuple(cell, cell), end: fc.constantFrom("\n", "\r", "\r\n") });
  const property = fc.asyncProperty(fc.array(row), fc.integer({ min: 1, max: 9 }), async (rows, chunkSize) => {
    let text = "";
    const expected = rows.map(({ cells, end }) => {
      const line = text.split(/\r\n|\r|\n/).length;
      text +=
        cells.map((value) => (/^"|[,\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value)).join(",") + end;
      return { line, cells };
    });
    const chunks = streamOf(...(text.match(new RegExp(`.{1,${chunkSize}}`, "gs")) ?? []));
    const actual = [];
    for await (const batch of delimitedRows(chunks, { separator: ",", quoting: "strict" }, { source: "t", line: 1 })) {
      actual.push(...batch.filter(({ cells }) => cells.length > 1));
    }
    expect(actual).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

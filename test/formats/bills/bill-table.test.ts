import { describe, expect, test } from "vitest";
import { type BillColumnOptions, type BillFields, readBillTable } from "../../../src/formats/bills/bill-table.ts";
import { refusal, scratchFile } from "../files/scratch.ts";

async function readBills(text: string, options: BillColumnOptions & { coded?: boolean } = {}): Promise<BillFields[]> {
  const table = await readBillTable(scratchFile("bills.csv", text), { coded: false, ...options });
  const bills = [];
  for await (const rows of table.batches) bills.push(...rows.map(table.fields));
  return bills;
}

test("gives trimmed fields and leaves the cells as they are", async () => {
  const text =
    "Bill ID,BILL-TITLE,Major Topic,Sub.Topic,Codebook,Committees,Policy Area\nhr1-119, To heal ,03,3.0,pap-2014,HSIF|HSWM,Health\n";
  const table = await readBillTable(scratchFile("bills.csv", text), { coded: true });
  const inputs = { bill_id: "119-HR-1", title: "To heal", committees: "HSIF|HSWM", policy_area: "Health" };
  expect.assertions(3);
  for await (const rows of table.batches) {
    expect(rows.map(table.inputs)).toEqual([inputs]);
    expect(rows.map(table.fields)).toEqual([
      {
        ...inputs,
        introduced: null,
        place: { source: table.source, line: 2 },
        congress: 119,
        major: "03",
        minor: "3.0",
        codebook: "pap-2014",
      },
    ]);
    expect(rows[0]?.cells[1]).toBe(" To heal ");
  }
});

test.each(["NA", "n/a", "#N/A", "NULL", "NaN", " "])("%j is empty", async (nothing) => {
  expect(await readBills(`id,title,major\n1,${nothing},${nothing}\n`)).toMatchObject([{ title: "", major: null }]);
});

test("reads numbers and nested values from JSON", async () => {
  const bills = [
    { title: "To heal", major: 3, committees: [{ committee_id: "HSIF" }, "HSWM"], policy_area: { name: "Health" } },
    { title: ["To tax"], major: [1], minor: {}, committees: [] },
  ];
  expect(await readBills(JSON.stringify(bills))).toMatchObject([
    { title: "To heal", major: "3", committees: "HSIF|HSWM", policy_area: "Health" },
    { title: "To tax", major: "1", minor: null, committees: null },
  ]);
});

describe("choosing columns", () => {
  test.each([
    "description,title",
    "short_title,official_title",
    "summary,text",
    "constructor,headline",
    "__proto__,title",
  ])("of %s the second is the title", async (header) => {
    expect(await readBills(`${header}\nno,yes\n`)).toMatchObject([{ title: "yes" }]);
  });

  test("flags override the usual names", async () => {
    const flags = { titleColumn: "Wording", idColumn: "key", majorColumn: "my code", minorColumn: "detail" };
    const bills = await readBills("title,wording,bill_id,key,major,My_Code,detail\nno,yes,119-HR-1,k,1,3,301\n", flags);
    expect(bills).toMatchObject([{ title: "yes", bill_id: "k", major: "3", minor: "301" }]);
  });

  test("a flag that names no column lists those there are", async () => {
    expect(await refusal(readBills("id,title\n1,a\n", { titleColumn: "x" }))).toMatch(
      /no column "x".*"id", "title".*--title-column/,
    );
    expect(await refusal(readBills("id,title\n1,a\n", { majorColumn: "x" }))).toMatch(
      /no column "x".*"id", "title".*--major-column/,
    );
  });

  test("a prediction is not a label", async () => {
    const text = "title,predicted_major,predicted_minor\na,3,301\n";
    expect(await readBills(text)).toMatchObject([{ major: null, minor: null }]);
    expect(await refusal(readBills(text, { coded: true }))).toMatch(
      /bills\.csv, line 1: no column of major.*--major-column/,
    );
  });

  test("rival columns may agree, and are ambiguous where they differ", async () => {
    const text = "Title,Title\na,a\n,b\n";
    expect(await readBills(text)).toMatchObject([{ title: "a" }, { title: "b" }]);
    expect(await refusal(readBills(`${text}c,d\n`))).toMatch(/line 4: .*ambiguous: "Title", "Title_2".*--title-column/);
    expect((await readBills(`${text}c,d\n`, { titleColumn: "Title_2" })).at(-1)?.title).toBe("d");
  });

  test("rival labels matter only when labels are needed", async () => {
    const path = scratchFile("bills.csv", "title,major,majortopic\na,1,2\n");
    (await readBillTable(path, { coded: false })).close();
    expect(await refusal(readBillTable(path, { coded: true }))).toMatch(/ambiguous.*--major-column/);
  });
});

describe("ids", () => {
  test.each([
    ["ID,cong,billnum,h_or_sen", "1,107,45,HR", "107-HR-45", 107],
    ["id,cong,bill_type,bill_no", "9,110,sjres,4.0", "110-SJRES-4", 110],
    ["id,BillID", "900,112-H-10", "112-HR-10", 112],
    ["Legislation Number,Congress", "H.R. 7,118th Congress (2023-2024)", "118-HR-7", 118],
    ["bill_id,congress", "117-S-2,118", "117-S-2", 117],
    ["id,Legislation Number", "1,H.R. 7", "H.R. 7", null],
    ["bill_id,bill_number", "5001,HR12", "5001", null],
    ["id,congress", "x-1,118", "x-1", 118],
    ["year,note", "2030,x", null, null],
  ])("%s", async (header, values, bill_id, congress) => {
    expect(await readBills(`${header},title\n${values},a\n`)).toMatchObject([{ bill_id, congress }]);
  });

  test("--id-column is obeyed, and a number named by it still gets its type and Congress", async () => {
    const text = "ID,cong,billnum,h_or_sen,text\n1,107,45,S,a\n";
    expect(await readBills(text, { idColumn: "ID" })).toMatchObject([{ bill_id: "1", congress: 107 }]);
    expect(await readBills(text, { idColumn: "billnum" })).toMatchObject([{ bill_id: "107-S-45" }]);
  });
});

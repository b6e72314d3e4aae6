import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sharedPath } from "../../bench/data.ts";
import { type BillFields, readBillTable } from "../../src/formats/bills/bill-table.ts";
import { cellText } from "../../src/formats/tables/table.ts";
import { TABLE_FORMATS, writeTable } from "../../src/formats/tables/write-table.ts";
import { refusal, scratchFolder, streamOf } from "../formats/files/scratch.ts";
import { readAll } from "../formats/tables/read-all.ts";

const sample = (name: string) => sharedPath("data", "samples", name);

const SAMPLES = [
  { name: "congress-gov-search.csv", rows: 60, title: "Title", id: /^118-HR-\d+$/, coded: false },
  { name: "congressional-bills-project.csv", rows: 200, title: "Title", id: /^112-HR-\d+$/, coded: true },
  { name: "legiscan-michigan-bills.csv", rows: 200, title: "title", id: /^\d+$/, coded: false },
  { name: "nyt-headlines.csv", rows: 3104, title: "title", id: /^\d+$/, coded: true },
  { name: "rtexttools-USCongress.csv.gz", rows: 4449, title: "text", id: /^107-(HR|S)-\d+$/, coded: true },
];

async function readBills(path: string, coded = false): Promise<BillFields[]> {
  const table = await readBillTable(path, { coded });
  const bills = [];
  for await (const rows of table.batches) bills.push(...rows.map(table.fields));
  return bills;
}

test.each(SAMPLES)("$name is read with no flags", async ({ name, rows, title, id, coded }) => {
  const bills = await readBills(sample(name), coded);
  const { columns, cells } = await readAll(sample(name));
  expect(bills).toHaveLength(rows);
  expect(bills.map((bill) => bill.title)).toEqual(cells.map((row) => cellText(row[columns.indexOf(title)]).trim()));
  expect(bills.filter((bill) => !id.test(bill.bill_id ?? ""))).toEqual([]);
  expect(bills.some((bill) => /^\d+$/.test(bill.major ?? ""))).toBe(coded);
});

test.each(SAMPLES)("$name survives every output format", async ({ name }) => {
  const { columns, cells } = await readAll(sample(name));
  for (const format of TABLE_FORMATS) {
    const path = join(scratchFolder(), `copy.${format}`);
    await writeTable({ path }, columns, streamOf(cells));
    expect((await readAll(path)).cells.map((row) => row.map(cellText))).toEqual(cells);
  }
});

test.each(SAMPLES)("the titles of $name are read as a bare list", async ({ name }) => {
  const titles = (await readBills(sample(name))).map((bill) => bill.title).filter((title) => !/^"|\n|^$/.test(title));
  const path = join(scratchFolder(), "titles.txt");
  writeFileSync(path, titles.join("\n"));
  expect((await readBills(path)).map((bill) => bill.title)).toEqual(titles);
});

test("each data.json is one bill under its official title", async () => {
  const folder = sample("unitedstates-data-json");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith("data.json"));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    const record = JSON.parse(readFileSync(join(folder, name), "utf8"));
    const bill_id = `${record.congress}-${record.bill_type.toUpperCase()}-${record.number}`;
    expect(await readBills(join(folder, name))).toMatchObject([{ title: record.official_title.trim(), bill_id }]);
  }
});

test.each([
  "congress-legislators/legislators-current.csv",
  "rosters-117/legislators.csv",
  "fowler-2010/house_bills.txt",
  "fowler-2010/house_committees.txt",
  "fowler-2010/house_status.txt",
  "fowler-2010/house_members/103_house.txt",
  "fowler-2010/house_matrices/103_housematrix.txt",
])("%s has no titles, and is refused", async (name) => {
  expect(await refusal(readBills(sample(name)))).toContain("--title-column");
});

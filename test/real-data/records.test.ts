import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { congressFolder, sharedPath } from "../../bench/data.ts";
import { convert, readFolder } from "../formats/congress/folders.ts";

const sample = (...parts: string[]) => sharedPath("data/samples", ...parts);
const inOrder = (records) => records.map((record) => JSON.stringify(record)).sort();

test("every Congress folder is read without a warning", async () => {
  for (const name of readdirSync(sharedPath("data/congress"))) {
    const { number, warnings } = await readFolder(congressFolder(Number(name)));
    expect([number, warnings]).toEqual([Number(name), []]);
  }
});

test.each([
  ["billstatus-xml-1.0", 116, 7, 55],
  ["unitedstates-data-json", 116, 7, 55],
  ["unitedstates-data-json", 110, 6, 55],
  ["unitedstates-data-json", 104, 1, 37],
  ["fowler-2010", 103, 200, 4581],
])("%s gives the same records as the folder of Congress %i", async (name, congress, bills, signatures) => {
  const reference = await readFolder(congressFolder(congress));
  const converted = await convert([sample(name), join(congressFolder(congress), "legislators.csv")], { congress });
  const ids = new Set(converted.bills.map(({ bill_id }) => bill_id));
  const same = (records) => records.filter(({ bill_id }) => ids.has(bill_id));
  // The folders have no dates of enactment, and the sample of Fowler's files has no dates at all.
  const comparable = (bill) => ({
    ...bill,
    became_law_date: null,
    introduced: congress === 103 ? null : bill.introduced,
    policy_area: bill.policy_area?.toLowerCase(),
  });
  expect([ids.size, converted.signatures.length, converted.said]).toEqual([bills, signatures, ""]);
  expect(inOrder(converted.bills.map(comparable))).toEqual(inOrder(same(reference.bills).map(comparable)));
  expect(inOrder(converted.signatures)).toEqual(inOrder(same(reference.signatures)));
});

test("schema 3.0 gives outcomes, and the title from before an amendment", async () => {
  const { bills, seats, said } = await convert([sample("billstatus-xml-3.0"), sample("rosters-117")]);
  const count = (outcome: string) => bills.filter((bill) => bill[outcome]).length;
  expect([bills.length, count("passed_house_date"), count("became_law_date"), seats.length, said]).toEqual([
    7,
    4,
    2,
    3988,
    "",
  ]);
  expect(bills.find(({ bill_id }) => bill_id === "117-HRES-837").title).toContain("Olympic");
});

test("congress-legislators gives the members of the 116th as its folder has them", async () => {
  const { legislators } = await convert([sample("billstatus-xml-1.0"), sample("congress-legislators")]);
  const facts = (member) =>
    [member.legislator_id, member.chamber, member.party, member.state, member.gender, member.first_congress].join();
  const reference = new Set((await readFolder(congressFolder(116))).legislators.map(facts));
  const fromRoster = legislators.filter(({ served_from }) => served_from !== null).map(facts);
  expect(fromRoster.length).toBeGreaterThan(300);
  expect(fromRoster.filter((member) => !reference.has(member))).toEqual([]);
});

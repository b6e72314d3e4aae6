import { expect, test } from "vitest";
import { dayOf } from "../../../src/network/days.ts";
import { snapshotOf } from "../../../src/network/links/snapshot.ts";
import { folderOf, readFolder } from "../../formats/congress/folders.ts";

async function membersAmong(sponsors: number) {
  const rows = Array.from({ length: sponsors }, (_, at) => `116-HR-${at + 1},2019-01-03,M${at}\n`);
  const congress = await readFolder(folderOf({ "bills.csv": `bill_id,introduced,sponsor_id\n${rows.join("")}` }));
  return snapshotOf(congress, dayOf("2019-06-01"), null).members;
}

test("a forecast takes 1,000 members and no more", async () => {
  expect(await membersAmong(1000)).toHaveLength(1000);
  await expect(membersAmong(1001)).rejects.toThrow(/1,001 people .* the limit is 1,000/);
});

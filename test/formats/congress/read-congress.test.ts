import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { writeCongress } from "../../../src/formats/congress/write-congress.ts";
import { dayOf } from "../../../src/network/days.ts";
import { refusal, scratchFolder } from "../files/scratch.ts";
import { folderOf, readFolder } from "./folders.ts";

const CLEAN = {
  "bills.csv": `bill_id,title,introduced,sponsor_id,committees,passed_house,passed_house_date,became_law,became_law_date
116-HR-1,"To mend roads, and bridges.",2019-03-04,X000001,HSPW|HSWM,1,2019-05-20,1,2019-07-01
116-S-2,=A bill on ferries.,2019-03-14,X000003,,0,,0,`,
  "cosponsors.csv": `bill_id,legislator_id,date,withdrawn
116-HR-1,X000002,2019-03-01,2019-04-15
116-HR-1,X000002,2019-04-20,
116-S-2,X000004,,unknown-date`,
  "legislators.csv": `legislator_id,congress,chamber,name,party,state,gender,thomas,first_congress,served_to
X000001,116,house,Member 001,D,NY,F,00042,110,2020-02-20
X000003,116,senate,Member 003,R,OH,M,,116,`,
  "committee_members.csv": "congress,committee_id,legislator_id,side,rank,title\n116,HSPW,X000001,majority,1,Chair",
};
const read = (files) => readFolder(folderOf(files));
const refused = (bills: string) => refusal(read({ "bills.csv": bills }));

test("a clean folder is read whole, with the oddities of official records and no warning", async () => {
  const { number, bills, signatures, legislators, seats, warnings } = await read(CLEAN);
  expect([number, warnings]).toEqual([116, []]);
  expect(bills[0]).toMatchObject({
    committees: ["HSPW", "HSWM"],
    passed_house: true,
    became_law_date: dayOf("2019-07-01"),
  });
  expect(signatures.map(({ withdrawn }) => withdrawn)).toEqual([dayOf("2019-04-15"), false, true]);
  expect(legislators[0]).toMatchObject({ thomas: "00042", first_congress: 110, served_to: dayOf("2020-02-20") });
  expect(seats).toMatchObject([{ committee_id: "HSPW", side: "majority", rank: 1, title: "Chair" }]);
});

test("other formats and spellings give the same records", async () => {
  const messy = await read({
    "Bills.tsv.gz": gzipSync(
      [
        "Bill ID\tTitle\tIntroduced Date\tSponsor\tCommittees\tPassed House\tpassedHouseDate\tBecame.Law\tbecame law date",
        "H.R. 1\tTo mend roads, and bridges.\t4/3/19\tx000001\thspw00; hswm00\tTRUE\t20 May 2019\t1.0\t1/7/2019",
        "s2-116\t=A bill on ferries.\t14/3/19\tX000003\tNA\tno\tNA\t0.0\t",
      ].join("\r\n"),
    ),
    "cosponsors.json": JSON.stringify([
      { bill_id: "hr1-116", bioguide_id: "x000002", date: "2019-03-01T00:00:00", withdrawn: "April 15, 2019" },
      { bill_id: "116-H-1", bioguide_id: "X000002", date: 43575, withdrawn: false },
      { bill_id: "S. 2", bioguide_id: "X000004", date: null, withdrawn: true },
    ]),
    "legislators.csv": `BIOGUIDE;Congress;Chamber;Name;Party;State;Gender;Thomas;First Congress;Served To
x000001;116th;Rep.;Member 001;Democrat;New York;female;42;1.1E+02;20.02.2020
X000009;115;House;Member 009;R;OH;M;;;
X000003;116;SENATE;Member 003;200;oh;m;;116;`,
    "Committee Members.csv": "committee_id,legislator_id,side,rank,title\nhspw00,X000001,Majority,1.0,Chair",
  });
  expect(messy).toEqual(await read(CLEAN));
});

test("what is written reads back the same, unknown outcomes included", async () => {
  for (const files of [CLEAN, { "bills.csv": "bill_id\n116-HR-1" }]) {
    const { warnings: _, ...congress } = await read(files);
    const folder = join(scratchFolder(), "new", "116");
    await writeCongress(folder, congress);
    expect(await readFolder(folder)).toEqual({ ...congress, warnings: expect.anything() });
  }
});

test("a missing outcome is marked and warned of, but a blank among ones means no", async () => {
  const missing = await read({ "bills.csv": "bill_id,title\n116-HR-1,To mend roads." });
  expect(missing.bills[0].outcome_unknown).toBe(true);
  expect(missing.warnings).toEqual([expect.stringContaining("passed_house is missing for 1 bill")]);
  const dated = await read({ "bills.csv": "bill_id,passed_house_date\n116-HR-1,2019-05-20\n116-HR-2," });
  expect(dated.bills.map((bill) => [bill.passed_house, bill.outcome_unknown])).toEqual([
    [true, undefined],
    [false, undefined],
  ]);
});

test("faults that would change a result are refused, with the line and the fix", async () => {
  expect(await refused("bill_id,introduced\n116-HR-1,3/4/2019")).toMatch(
    /line 2: "3\/4\/2019" could be .* year-month-day/,
  );
  expect(await refused("bill_id,introduced\n116-HR-1,3/14/2019\n116-HR-2,14/3/2019")).toMatch(/line 3: .* day first/);
  expect(await refused("bill_id,passed_house\n116-HR-1,-1")).toMatch(/line 2: passed_house is "-1". Write 1 or 0/);
  expect(await refused("bill_id\n116-HR-1\n115-HR-1")).toMatch(/line 3: .*Congress 115.*folder of its own/);
  expect(await refused("bill_id,title\n116-HR-1,A\nhr1-116,B")).toMatch(/line 3: 116-HR-1 is also on line 2/);
  expect(await refused("bill_id,title,Title\n116-HR-1,A,B")).toMatch(/two columns are called "title"/);
  expect(await refused("bill_id\nH.R. 1")).toMatch(/add a congress column/);
  expect(await refused("bill_id,title\n")).toMatch(/no bills/);
  expect(await refusal(read({ "116/bills.csv": CLEAN["bills.csv"] }))).toMatch(/folder of one Congress, such as .*116/);
  expect(await refusal(readFolder(join(folderOf(CLEAN), "bills.csv")))).toMatch(/this is a file/);
});

test("rows that cannot be used are left out, with one warning for each kind", async () => {
  const { bills, signatures, warnings } = await read({
    "bills.csv": "bill_id,passed_house\n116-HR-1,0\n116-HR-1,0\nSee notes,\nTotal,2",
    "cosponsors.csv": "bill_id,legislator_id\n116-HR-1,X000002\n116-HR-7,X000002\n115-HR-1,X000002\n116-HR-1,",
  });
  expect([bills.length, signatures.length]).toEqual([1, 1]);
  expect(warnings.map((warning) => warning.split("\n")[0])).toEqual([
    "Left out 1 row with no bill id such as 116-HR-1.",
    "Left out 1 repeated row.",
    "Left out 3 signatures.",
  ]);
});

test("a roster with no chambers is sorted by the measures that its members are on", async () => {
  const { legislators, warnings } = await read({
    ...CLEAN,
    "legislators.csv": "legislator_id,party\nX000001,D\nX000004,R",
  });
  expect(legislators.map(({ chamber }) => chamber)).toEqual(["house", "senate"]);
  expect(warnings).toHaveLength(1);
});

test("the committees column may hold ids of any scheme, or names", async () => {
  const { bills } = await read({
    "bills.csv": "bill_id,committees\n116-HR-1,C01|C02\n116-HR-2,House Rules; House Budget",
  });
  expect(bills).toMatchObject([
    { committees: ["C01", "C02"], committee_names: [] },
    { committees: [], committee_names: ["House Rules", "House Budget"] },
  ]);
});

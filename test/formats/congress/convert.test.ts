import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { convertRecords } from "../../../src/app/congress-files.ts";
import { mergeSignatures } from "../../../src/formats/congress/merge.ts";
import { dayOf } from "../../../src/network/days.ts";
import { hopper } from "../../support/hopper.ts";
import { namedBytes, refusal, scratchFolder } from "../files/scratch.ts";
import { convert, folderOf } from "./folders.ts";
import { billStatus, person, zipOf } from "./public-records.ts";

const PASSED = [["2019-05-20", "On passage Passed by voice vote."]];
const ids = (bills) => bills.map(({ bill_id }) => bill_id);

test.each([1, 3])("schema %i gives the bill, its own chamber's committees and its signatures", async (schema) => {
  const more =
    "<amendments><amendment><actions><item><actionCode>17000</actionCode></item></actions></amendment></amendments>";
  const signers = [
    [2, "2019-03-05", "2019-04-01"],
    [3, "2019-03-06"],
  ];
  const { bills, signatures, legislators, said } = await convert({
    "a.xml": billStatus({ schema, signers, actions: PASSED, more }),
  });
  expect(bills).toMatchObject([
    {
      bill_id: "116-HR-1",
      title: "To mend roads & bridges.",
      sponsor_id: "X000001",
      committees: ["HSPW"],
      committee_names: ["House Transportation"],
      passed_house_date: dayOf("2019-05-20"),
      passed_senate: false,
    },
  ]);
  expect(signatures.map(({ withdrawn }) => withdrawn)).toEqual([dayOf("2019-04-01"), false]);
  expect(legislators[1]).toMatchObject({ name: "Member 002", party: "D", chamber: "house" });
  expect(said).toBe("");
});

test("a title amended on the floor is not taken for the one introduced", async () => {
  const titles = [
    { titleType: "Official Title as Introduced", title: "To mend ferries.", billTextVersionCode: "EH" },
    { titleType: "Official Title as Introduced", title: "To mend roads.", billTextVersionCode: "IH" },
  ];
  expect((await convert({ "a.xml": billStatus({ titles }) })).bills[0].title).toBe("To mend roads.");
});

test("folders, gzips, nested zips and uploads are all read, and other files passed over", async () => {
  const folder = folderOf({
    "deep/a.xml.gz": gzipSync(billStatus({ number: 10 })),
    "b.zip": zipOf({
      "../../b.xml": billStatus({ number: 2 }),
      "c.zip": zipOf({ "c.xml": billStatus({ number: 3 }) }),
      "__MACOSX/._b.xml": "x",
    }),
    "notes.txt": "Notes",
    "sitemap.xml": "<urlset/>",
  });
  symlinkSync(folder, join(folder, "deep", "loop"));
  const { bills, said, out } = await convert([
    folder,
    namedBytes("upload", zipOf({ "d.xml": billStatus({ number: 4 }) })),
  ]);
  expect([ids(bills), said]).toEqual([["116-HR-2", "116-HR-3", "116-HR-4", "116-HR-10"], ""]);
  expect(readdirSync(dirname(out), { recursive: true }).sort()).toEqual([
    "out",
    "out/bills.csv.gz",
    "out/legislators.csv",
  ]);
});

test("bad and oversized files are each reported, and the rest is converted", async () => {
  const entities = '<!DOCTYPE b [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>';
  const huge = Buffer.concat(Array(6).fill(gzipSync(Buffer.alloc(20e6, " "))));
  const { bills, report, said } = await convert({
    "a.xml": billStatus(),
    "b-cut.xml": billStatus({ number: 2 }).slice(0, 300),
    "c-entity.xml": billStatus({ number: 3, title: "&b;" }).replace("\n", entities),
    "d-deep.xml": billStatus({ number: 4, more: "<a>".repeat(100) }),
    "e-alias.yaml": "a: &a [1, 1]\nb: [*a, *a]",
    "f-huge.json.gz": Buffer.concat([gzipSync("["), huge]),
    "g-cut.zip": zipOf({ "a.xml": billStatus() }).subarray(0, 100),
    "h-nest.zip": zipOf({ "a.zip": zipOf({ "b.zip": zipOf({}) }) }),
    "i-empty.xml": "",
  });
  expect(ids(bills)).toEqual(["116-HR-1"]);
  const faults = [
    /cut short/,
    /undefined entity/,
    /nested over 64/,
    /alias/,
    /over 100 MB/,
    /archive cannot be read/,
    /nested over 2/,
    /empty/,
  ];
  expect(report.problems).toEqual(faults.map((fault) => expect.stringMatching(fault)));
  expect(said).toContain("Could not read 8 files");
});

test("an archive stops being read once it has unpacked to far more than its size", async () => {
  const padding = gzipSync(Buffer.alloc(60e6, " "));
  const files = Object.fromEntries([1, 2, 3].map((n) => [`${n}.yaml.gz`, padding]));
  const { report } = await convert({ "a.xml": billStatus(), "b.zip": zipOf(files) });
  expect(report.problems.at(-1)).toMatch(/unpacks to over 200 times/);
});

test("an incomplete record is picked up later, and a stale one undoes nothing", async () => {
  const early = {
    "1.xml": billStatus({ signers: [[2, "2019-03-05"]] }),
    "2.xml": billStatus({ number: 2, title: "" }),
    "3.xml": billStatus({ number: 3, sponsors: [] }),
  };
  const { out, report } = await convert(early);
  expect(report.incomplete).toEqual([
    { bill_id: "116-HR-2", lacks: "title" },
    { bill_id: "116-HR-3", lacks: "sponsor" },
  ]);
  const signers = [
    [2, "2019-03-05", "2019-04-01"],
    [3, "2019-04-02"],
  ];
  const later = await convert(
    { "1.xml": billStatus({ actions: PASSED, signers }), "2.xml": billStatus({ number: 2 }) },
    { out },
  );
  expect(later.report.congresses).toMatchObject([{ bills: 2, new_bills: 1, changed_bills: 1, signatures: 2 }]);
  const stale = await convert(early, { out });
  expect([stale.bills, stale.signatures]).toEqual([later.bills, later.signatures]);
});

test.each(["Reserved for the Speaker.", "Reserved for the Minority Leader.", "Reserved."])(
  "a number that is only %s is no bill yet",
  async (title) => {
    const { bills, report } = await convert({ "1.xml": billStatus(), "2.xml": billStatus({ number: 2, title }) });
    expect([ids(bills), report.incomplete]).toEqual([["116-HR-1"], [{ bill_id: "116-HR-2", lacks: "title" }]]);
  },
);

test("a vitiation takes back a stored passage, but not a later one", async () => {
  const undone = [...PASSED, ["2019-05-22", "House vitiated previous passage."]];
  const first = billStatus({ actions: PASSED });
  const second = billStatus({ actions: undone, updated: "2020-02-01T00:00:00Z" });
  const { out } = await convert({ "a.xml": first });
  const notPassed = [{ passed_house: false, passed_house_date: null }];
  expect((await convert({ "a.xml": second }, { out })).bills).toMatchObject(notPassed);
  expect((await convert({ "a.xml": second, "b.xml": first })).bills).toMatchObject(notPassed);
  await convert({ "a.xml": billStatus({ actions: [...undone, ["2019-06-03", PASSED[0][1]]] }) }, { out });
  expect((await convert({ "a.xml": second }, { out })).bills[0].passed_house_date).toBe(dayOf("2019-06-03"));
});

test("someone who withdrew can sign again, and withdraw again", async () => {
  const { out } = await convert({ "a.xml": billStatus({ signers: [[2, "2019-03-05", "2019-04-01"]] }) });
  const after = async (...signers) =>
    (await convert({ "a.xml": billStatus({ signers }) }, { out })).signatures.map(({ withdrawn }) => withdrawn);
  expect(await after([2, "2019-05-01"])).toEqual([dayOf("2019-04-01"), false]);
  expect(await after([2, "2019-05-01", "2019-06-01"])).toEqual([dayOf("2019-04-01"), dayOf("2019-06-01")]);
});

test("merging keeps every signer, and merging again changes nothing", async () => {
  const day = fc.integer({ min: 1, max: 9 });
  const signatures = fc.array(
    fc.record({
      legislator_id: fc.constantFrom("A", "B", "C"),
      date: fc.option(day),
      withdrawn: fc.oneof(day, fc.boolean()),
    }),
  );
  const people = (list) => new Set(list.map(({ legislator_id }) => legislator_id));
  const property = fc.property(signatures, signatures, (older, newer) => {
    const merged = mergeSignatures(older, newer);
    expect(people(merged)).toEqual(people([...older, ...newer]));
    expect(new Set(mergeSignatures(merged, newer))).toEqual(new Set(merged));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a table with columns of the user's own is kept beside the merged one", async () => {
  const own = "bill_id,title,passed_house,note\n116-HR-9,To mend ferries.,1,Mine";
  const { bills, out, said } = await convert({ "a.xml": billStatus() }, { out: folderOf({ "bills.csv": own }) });
  expect(ids(bills)).toEqual(["116-HR-1", "116-HR-9"]);
  expect([readFileSync(join(out, "bills.csv.bak"), "utf8"), said]).toEqual([
    own,
    expect.stringContaining("bills.csv.bak"),
  ]);
});

test("several Congresses get a folder each, and are never mixed in one", async () => {
  const both = { "a.xml": billStatus(), "b.xml": billStatus({ congress: 117 }) };
  const { out } = await convert(both);
  await convert({ "c.xml": billStatus({ congress: 118 }) }, { out });
  expect(readdirSync(out)).toEqual(["116", "117", "118"]);
  expect(await refusal(convert(both, { out: join(out, "116") }))).toMatch(
    /holds Congress 116, and the records are of Congress 117/,
  );
  expect(ids((await convert(both, { congress: 117 })).bills)).toEqual(["117-HR-1"]);
});

const OLD_BILL = JSON.stringify({
  bill_id: "hr5-110",
  introduced_at: "2007-02-01",
  official_title: "To mend ferries.",
  titles: [
    { type: "official", as: "introduced", title: "To mend roads." },
    { type: "official", as: "amended by senate", title: "To mend ferries." },
  ],
  sponsor: { thomas_id: "00001", name: "001, Member" },
  cosponsors: [{ thomas_id: "00002", sponsored_at: "2007-02-02", withdrawn_at: null }],
  actions: [
    { acted_at: "2007-03-01T22:10:00-05:00", type: "vote", vote_type: "vote", where: "h", result: "pass" },
    { acted_at: "2008-06-01", type: "vote", vote_type: "pingpong", where: "h", result: "pass" },
  ],
  history: { house_passage_result: "pass", house_passage_result_at: "2008-06-01", enacted: false },
});

test("THOMAS ids become Bioguide ids when a roster arrives, with each member's service", async () => {
  const { out, bills, said } = await convert({ "data.json": OLD_BILL });
  expect(bills).toMatchObject([
    { title: "To mend roads.", sponsor_id: "thomas-00001", passed_house_date: dayOf("2007-03-01") },
  ]);
  expect(said).toContain("2 members known by a THOMAS id alone");
  const party_affiliations = [
    { end: "2008-01-01", party: "Democrat" },
    { end: "2009-01-03", party: "Republican" },
  ];
  const roster = [
    person(1, ["rep", "2005-01-04", "2007-01-03"], ["rep", "2007-01-04", "2009-01-03", { party_affiliations }]),
    person(2, ["rep", "2007-01-04", "2007-12-30"], ["sen", "2007-12-31", "2013-01-03"]),
    person(3, ["rep", "2005-01-04", "2007-01-03"]),
  ];
  const after = await convert({ "legislators-historical.yaml": stringify(roster) }, { out });
  expect([after.bills[0].sponsor_id, after.signatures[0].legislator_id, after.said]).toEqual([
    "X000001",
    "X000002",
    "",
  ]);
  expect(after.legislators).toMatchObject([
    { legislator_id: "X000001", party: "D", first_congress: 109, icpsr: "90001", gender: "F" },
    { legislator_id: "X000002", chamber: "house", served_to: dayOf("2007-12-30") },
    { legislator_id: "X000002", chamber: "senate", served_from: dayOf("2007-12-31"), served_to: dayOf("2009-01-03") },
  ]);
});

test("rosters with no dates join an earlier Congress only when their date is given", async () => {
  const files = {
    "a.xml": billStatus(),
    "committee-membership-current.yaml": "HSPW:\n- {bioguide: X000001, party: majority, rank: 1, title: Chair}",
    "legislators-current.csv":
      "full_name,gender,type,party,bioguide_id\nMember 001,F,sen,Republican,X000001\nMember 002,M,rep,Democrat,X000002",
  };
  const undated = await convert(files);
  expect(undated.legislators).toMatchObject([{ chamber: "house", party: "D", gender: "F" }]);
  expect([undated.seats, undated.said]).toEqual([[], expect.stringContaining("--rosters-as-of")]);
  const dated = await convert(files, { rostersAsOf: "2019-07-01" });
  expect(dated.seats).toMatchObject([
    { committee_id: "HSPW", side: "majority", title: "Chair", as_of: dayOf("2019-07-01") },
  ]);
  expect(dated.legislators).toHaveLength(3);
});

const FOWLER = {
  "house_bills.txt": "94,HR,1,0\n95,HE,2,0\n95,HZ,1,0\n95,HR,7,0\n",
  "house_status.txt": "0,0,0,0\n1,0,0,0\n0,0,0,0\n1,1,0,1\n",
  "house_committees.txt": "House Rules\n\nNA\nHouse Rules,House Budget,Senate Budget\n",
  "house_members/95_house.txt": "001  Member, 00001, 90001 \r\n002  Member, 00002, NA \r\n003  Member, NA, 90003\r\n",
  "house_matrices/095_housematrix.txt": "1,1,5\n3,0,1\n0,0,2\n",
  "house_datematrices/095_housedatematrix.txt": "1/14/1977,NA,2/3/1977\n1/20/1977,NA,2/1/1977\nNA,NA,NA\n",
};

test("Fowler's matrices give bills, outcomes and signatures, without the amendments", async () => {
  const { bills, signatures, legislators } = await convert(FOWLER);
  expect(bills).toMatchObject([
    {
      bill_id: "95-HR-7",
      sponsor_id: "thomas-00002",
      introduced: dayOf("1977-02-01"),
      became_law: true,
      committee_names: ["House Rules", "House Budget"],
    },
    { bill_id: "95-HRES-2", sponsor_id: "thomas-00001", passed_house: true, passed_senate: false, committee_names: [] },
  ]);
  expect(signatures.map(({ legislator_id, withdrawn }) => [legislator_id, withdrawn])).toEqual([
    ["thomas-00001", true],
    ["icpsr-90003", false],
    ["thomas-00002", false],
  ]);
  expect(legislators[1]).toMatchObject({ name: "Member 001", icpsr: "90001" });
});

test("Fowler's Senate files are read under his names and his codes", async () => {
  const { bills, signatures, legislators } = await convert({
    "senate_bills.txt": "95,SC,1,0\n95,SE,2,0\n95,SJ,3,0\n95,SN,4,0\n95,SP,5,0\n",
    "senate_members/095_senators.txt": "001  Member, 00001, 90001 \n002  Member, 00002, 90002 \n",
    "senate_matrices/095_senmatrix.txt": "1,1,1,2,2\n0,0,0,1,1\n",
    "senate_datematrices/095_sendatematrix.txt": "NA,NA,NA,2/15/1977,NA\nNA,NA,NA,2/14/1977,NA\n",
  });
  expect(ids(bills)).toEqual(["95-S-4", "95-SCONRES-1", "95-SJRES-3", "95-SRES-2"]);
  expect(bills[0]).toMatchObject({ sponsor_id: "thomas-00002", introduced: dayOf("1977-02-14") });
  expect(signatures).toMatchObject([{ bill_id: "95-S-4", legislator_id: "thomas-00001", date: dayOf("1977-02-15") }]);
  expect(legislators.map(({ chamber }) => chamber)).toEqual(["senate", "senate"]);
});

test("Fowler's files give the same records as pandas and spreadsheets save them", async () => {
  const [clean, saved] = [
    await convert(FOWLER),
    await convert({
      ...FOWLER,
      "house_bills.txt": FOWLER["house_bills.txt"].replace(/\d+/g, "$&.0"),
      "house_status.txt": FOWLER["house_status.txt"].replaceAll("\n", ",\n"),
      "house_members/95_house.txt": '"001  Member",1.0,90001.0,\n002  Member,2.0,,\n003  Member,,90003.0,\n',
    }),
  ];
  for (const table of ["bills", "signatures", "legislators"]) expect(saved[table]).toEqual(clean[table]);
});

test.each([
  ["house_bills.txt", FOWLER["house_bills.txt"].replace("HR,7", 'HR,"1,007"'), /is not a bill/],
  ["house_members/95_house.txt", FOWLER["house_members/95_house.txt"].replace("90001", "90001,12"), /is not a name/],
])("a cell too many in %s is refused rather than read as another id", async (name, text, message) => {
  await expect(convert({ ...FOWLER, [name]: text })).rejects.toThrow(message);
});

test("Fowler's files must line up, and without his status file no outcome is known", async () => {
  const said = [];
  const short = folderOf({ ...FOWLER, "house_status.txt": "0,0,0,0\n" });
  await refusal(convertRecords(short, { out: scratchFolder(), onWarning: (message) => said.push(message) }));
  expect(said.join()).toMatch(/1 line for the 4 bills/);
  const { "house_status.txt": _, ...rest } = FOWLER;
  expect((await convert(rest)).warnings.join()).toContain("passed_house is missing for 2 bills");
});

test("a cancelled conversion writes nothing", async () => {
  const [out, controller] = [scratchFolder(), new AbortController()];
  const work = convert(
    { "a.xml": billStatus(), "b.xml": billStatus() },
    { out, signal: controller.signal, onProgress: () => controller.abort() },
  );
  await expect(work).rejects.toThrow(/abort/);
  expect(readdirSync(out)).toEqual([]);
});

test("the command goes on past a bad file, and exits with 2 if told to be strict or if nothing can be used", () => {
  const [folder, out] = [folderOf({ "a.xml": billStatus(), "b.xml": "<billStatus>" }), scratchFolder()];
  const run = (...parameters) => hopper(["convert", ...parameters, "--out", out]);
  expect(run(folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 bill (1 new"),
    stderr: expect.stringContaining("b.xml"),
  });
  expect(
    [run(folder, "--strict"), run(join(folder, "b.xml")), run(join(folder, "none"))].map(({ status }) => status),
  ).toEqual([2, 2, 2]);
});

import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { asCsv, parseCsv } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";
import { easyBills, hardBills, startService, workThrough } from "../support/service.ts";

const FORMATS = ["csv", "tsv", "xlsx", "json", "jsonl"];
const exportOf = async (admin, format) => (await admin.send("get", `/v1/export?format=${format}`)).bytes;

const MESSY = `Our spring codes

Bill ID;Title;Major topic;Subtopic;Sponsor
hr1-119;To fund rural highways.;Transportation;1002;X
hr2-119;;3;;X
hr3-119;To fund vaccines.;47;;X
hr4-119;To fund colleges.;6.0;9999;X
hr5-119;To fund; or not;6;;X
119-H-1;To fund something else.;10;;X
hr6-119;To fund airports and runways.;NA;;X
hr6-119;To fund airports and runways.;NA;;X
`;

test("an import stores the good rows and lists the bad by line, and a dry run says the same and stores nothing", async () => {
  const { admin } = await startService();
  const dry = await admin.import(MESSY, "dry_run=true");
  expect([dry.outcome, (await admin.get("/v1/summary")).bills]).toEqual(["checked", 0]);
  const job = await admin.import(gzipSync(MESSY));
  expect(job).toMatchObject({ state: "completed", outcome: "imported_in_part", progress: 1, result: dry.result });
  expect(job.result).toMatchObject({ rows: 8, added: 3, unchanged: 1, bad_rows: 4, ignored_columns: ["Sponsor"] });
  expect(job.result.columns.map(({ read_as }) => read_as)).toEqual(["bill_id", "title", "major", "minor", null]);
  expect(job.result.warnings).toEqual([expect.stringMatching(/line 7: "9999" under 6/)]);
  expect(parseCsv(await admin.get(`/v1/jobs/${job.id}/report`))).toEqual([
    { line: "5", bill_id: "119-HR-2", problem: "the title is empty." },
    { line: "6", bill_id: "119-HR-3", problem: expect.stringContaining('"47" is not in the codebook') },
    { line: "8", bill_id: "", problem: expect.stringContaining("6 cells") },
    { line: "9", bill_id: "119-HR-1", problem: expect.stringContaining("line 4 has this id") },
  ]);
  expect(await admin.exported()).toMatchObject([
    { bill_id: "119-HR-1", major: "10", minor: "1002", source: "imported", blind: true },
    { bill_id: "119-HR-4", major: "6", minor: null },
    { bill_id: "119-HR-6", coded_by: null },
  ]);
  expect((await admin.import(MESSY)).result).toMatchObject({ added: 0, updated: 0, unchanged: 4 });
});

test("a file that is wrong as a whole stores nothing", async () => {
  const { admin } = await startService();
  expect(await admin.refused("post", "/v1/imports?filename=a.csv", "x,y\n1,2\n")).toMatch(
    /^400 a\.csv.*no title column/,
  );
  expect(await admin.refused("post", "/v1/imports", "")).toMatch(/^400 .*empty/);
  expect(
    await admin.refused("post", "/v1/imports", "x", { "content-type": "multipart/form-data; boundary=x" }),
  ).toMatch(/^415 /);
  expect((await admin.get("/v1/jobs")).jobs).toEqual([]);

  const many = inventedBills(6000).map(({ title, major }) => ({ title, major }));
  const cutShort = await admin.import(`${asCsv(many)}\r\n"To fund a quote that never ends,3\r\n`);
  expect(cutShort).toMatchObject({ state: "failed", attempts: 1, error: expect.stringContaining("line 6002") });
  const otherCodes = asCsv(many.map((bill) => ({ ...bill, major: 3 * bill.major })));
  expect((await admin.import(otherCodes)).error).toMatch(/codes are not this project's/);
  expect((await admin.get("/v1/summary")).bills).toBe(0);
  expect((await admin.import(otherCodes, "uncoded=true")).result).toMatchObject({ added: 6000 });
  expect((await admin.get("/v1/summary")).by_status.coded).toBe(0);
});

test("rows without ids get the same ones in every run, and row numbers do not overwrite another file's bills", async () => {
  const { admin } = await startService();
  const lines = "To fund rural highways.\nTo fund vaccines.\n\nTo fund rural highways.\n";
  expect([(await admin.import(lines)).result.added, (await admin.import(lines)).result.unchanged]).toEqual([3, 3]);
  const numbered = (seed) => asCsv(easyBills(30, seed).map(({ title }, id) => ({ id, title })));
  await admin.import(numbered(1));
  expect((await admin.import(numbered(2))).error).toMatch(/30 of its ids belong to stored bills with other titles/);
  expect((await admin.import(numbered(2), "overwrite=true")).result.retitled).toBe(30);
});

test("an import adds to a person's code but contradicts it only when told to, and the history stays", async () => {
  const { admin } = await startService();
  const [bill] = hardBills(1);
  const importing = async (major, minor, query?) =>
    (await admin.import(asCsv([{ ...bill, major, minor }]), query)).result;
  await admin.post("/v1/bills", { bills: [bill] });
  await admin.code(bill.bill_id, { major: "3" });
  expect(await importing("6", "")).toMatchObject({
    conflicts: 1,
    problems: [{ line: 2, problem: expect.stringContaining("gave it 3") }],
  });
  expect(await importing("", "")).toMatchObject({ unchanged: 1, conflicts: 0 });
  expect(await importing("3", "302")).toMatchObject({ updated: 1, conflicts: 0 });
  expect(await importing("3", "")).toMatchObject({ unchanged: 1, conflicts: 0 });
  expect(await importing("6", "", "overwrite=true")).toMatchObject({ updated: 1 });
  const { major, source, codings } = await admin.bill(bill.bill_id);
  expect([major, source, codings.map((coding) => coding.minor ?? coding.major)]).toEqual([
    "6",
    "imported",
    ["3", "302", "6"],
  ]);
});

test("legacy codes are kept as given, and give way to the same code in the project's codebook", async () => {
  const { admin } = await startService();
  const row = (major, codebook) => asCsv([{ bill_id: "a", title: "To reform visas.", major, codebook }]);
  await admin.import(row(5, "pap-legacy"));
  expect(await admin.bill("a")).toMatchObject({ major: "5", codebook: "pap-legacy" });
  expect((await admin.import(row(3, "pap-2014"))).result.conflicts).toBe(1);
  await admin.import(row(9, "pap-2014"));
  expect((await admin.import(row(5, "pap-legacy"))).result).toMatchObject({ unchanged: 1, conflicts: 0 });
  expect(await admin.bill("a")).toMatchObject({ major: "9", major_name: "Immigration", codebook: "pap-2014" });
});

/** A project with a bill of every status and source. */
async function variedProject() {
  const { admin, user } = await startService();
  const hard = hardBills(7);
  const odd = {
    bill_id: "=1+1",
    title: '=HYPERLINK("x"), "quoted"\r\nand José\ton two lines',
    committees: ["HSED", "HSIF"],
  };
  await admin.post("/v1/bills", { bills: hard.slice(0, 5) });
  const codings = [
    { major: "3", minor: "302", note: "+a note" },
    { action: "not_codable" },
    { action: "question", note: "?" },
  ];
  const handed = await workThrough(await user("@Ann"), () => codings.pop() ?? { major: "6" });
  await admin.code(handed[3].bill_id, { major: "8", note: "A ruling." });
  await admin.post("/v1/bills", {
    bills: [{ bill_id: handed[4].bill_id, title: hard[5].title }, hard[6], odd, ...easyBills(20)],
  });
  await admin.import("bill_id,title,major,codebook\n109-S-1,To reform visas.,5,pap-legacy\n007,Impeaching a judge.,,");
  await admin.watch((await admin.post("/v1/rules", { pattern: { begins_with: "Impeaching" }, major: 20 })).job);
  return admin;
}

test("an export imports back unchanged in every format, here and in a project with another model", async () => {
  const admin = await variedProject();
  const rows = await admin.exported();
  expect(new Set(rows.map(({ status }) => status)).size).toBe(5);
  expect(new Set(rows.map(({ source }) => source))).toEqual(
    new Set([null, "machine", "rule", "imported", "coder", "adjudicated"]),
  );
  expect(rows.filter(({ title_changed }) => title_changed)).toHaveLength(1);
  expect(parseCsv(await admin.exported("")).find(({ title }) => title.includes("HYPERLINK")).bill_id).toBe("'=1+1");
  for (const format of FORMATS) {
    const file = await exportOf(admin, format);
    expect((await admin.import(file)).result).toMatchObject({
      unchanged: rows.length,
      conflicts: 0,
      ignored_columns: [],
    });
    const elsewhere = (await startService(format === "csv" ? { model: null } : {})).admin;
    expect((await elsewhere.import(file)).outcome).toBe("imported");
    expect(await elsewhere.exported(), format).toEqual(rows);
  }
  expect(await admin.exported()).toEqual(rows);
});

test("a machine code never comes back as a person's, unless a person typed over it", async () => {
  const { admin } = await startService();
  const [untouched, corrected] = easyBills(2);
  await admin.post("/v1/bills", { bills: [untouched, corrected, ...hardBills(1)] });
  const rows = await admin.exported();
  const elsewhere = (await startService()).admin;
  await elsewhere.import(
    asCsv(rows.map(({ bill_id, title, major, source }) => ({ bill_id, title, major, Source: source?.toUpperCase() }))),
  );
  expect((await elsewhere.exported()).map(({ source }) => source)).toEqual(["machine", "machine", null]);

  await admin.import(asCsv(rows.map((row, at) => (at === 0 ? row : { ...row, major: "12", minor: null }))));
  const typedOver = { source: "imported", major: "12", blind: false };
  expect(await admin.exported()).toMatchObject([{ source: "machine" }, typedOver, typedOver]);
});

test("any text that can be posted survives an export and an import", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(..."=+-@'\",;\t\r\n 01.eNA_x\u0000\ud800") }),
  );
  const drawn = await fc.sample(fc.record({ id: text, title: text, policy_area: text }), { seed: 4, numRuns: 300 });
  const { admin } = await startService();
  for (const { id: bill_id, ...bill } of drawn)
    await admin.send("post", "/v1/bills", { bills: [{ bill_id, ...bill }] });
  const rows = await admin.exported();
  expect(rows.length).toBeGreaterThan(100);
  for (const format of FORMATS) {
    const elsewhere = (await startService()).admin;
    await elsewhere.import(await exportOf(admin, format));
    expect(await elsewhere.exported(), format).toEqual(rows);
  }
});

test("a coding's time is read as R, pandas and databases write it back, and any other spelling is reported", async () => {
  const { admin } = await startService();
  const times = [
    "2030-01-31 09:00:00",
    "2030-01-31T10:00:00+0100",
    "2030-01-31 04:00-05",
    "2030-01-31 09:00:00 UTC",
    "1/2/30",
  ];
  const rows = times.map((coded_at, at) => ({ title: `To fund ${at} roads.`, major: 10, source: "coder", coded_at }));
  expect((await admin.import(asCsv(rows))).result.warnings).toEqual([expect.stringMatching(/line 6: "1\/2\/30"/)]);
  const read = (await admin.exported()).map(({ coded_at }) => coded_at);
  expect(read.slice(0, 4)).toEqual(Array(4).fill("2030-01-31T09:00:00.000Z"));
});

const only = (rows, ...names) => rows.map((row) => Object.fromEntries(names.map((name) => [name, row[name]])));
const without = (rows, ...names) => only(rows, ...Object.keys(rows[0]).filter((name) => !names.includes(name)));

test("an export that has lost the columns that tell its source still gives no machine code to a person", async () => {
  const { admin } = await startService();
  await admin.post("/v1/bills", { bills: easyBills(120) });
  const rows = await admin.exported();
  for (const cut of [
    without(rows, "source"),
    without(rows, "source", "status"),
    only(rows, "bill_id", "title", "status", "major"),
  ]) {
    expect((await admin.import(asCsv(cut))).result).toMatchObject({ unchanged: 120, conflicts: 0 });
  }
  for (const codes of [["major", "minor"], ["major"]]) {
    expect((await admin.import(asCsv(only(rows, "bill_id", "title", ...codes)))).error).toMatch(/the machine gave/);
  }
  expect(await admin.exported()).toEqual(rows);
});

test("every edit to an export's codes is taken as the importer's or reported, and never dropped or miscredited", async () => {
  const admin = await variedProject();
  const rows = await admin.exported();
  const [struck, filled, bare] = rows.filter(({ source }) => source === "machine");
  const [ruled, coded] = ["rule", "coder"].map((source) => rows.find((row) => row.source === source && row.major));
  const edited = [
    { ...struck, status: "not_codable" },
    { ...filled, minor: filled.predicted_minor, minor_name: null },
    ...[ruled, coded].map((row) => ({ ...row, major: "12", minor: null })),
  ];
  const elsewhere = (await startService()).admin;
  await elsewhere.import(asCsv(edited));
  const theirs = { source: "imported", coded_by: "admin token" };
  expect(await elsewhere.exported()).toMatchObject([{ ...theirs, status: "not_codable" }, theirs, theirs, theirs]);
  const { result } = await admin.import(asCsv(only([{ ...bare, major: "12" }], "bill_id", "title", "major", "source")));
  expect(result.problems).toMatchObject([{ line: 2, problem: expect.stringContaining("12 as a machine's code") }]);
});

test("an old export undoes no later ruling or title, even when it may overwrite", async () => {
  const { admin } = await startService();
  const [ruled, retitled, edited, other] = hardBills(4);
  await admin.post("/v1/bills", { bills: [ruled, retitled, edited] });
  for (const { bill_id } of [ruled, edited]) await admin.code(bill_id, { major: "3" });
  const rows = await admin.exported();
  await admin.code(ruled.bill_id, { major: "5" });
  await admin.post("/v1/bills", { bills: [{ ...retitled, title: other.title }] });
  const { result } = await admin.import(asCsv(rows.with(2, { ...rows[2], major: "6" })), "overwrite=true");
  expect(result).toMatchObject({
    unchanged: 2,
    warnings: [expect.stringMatching(/replaced a person's on 1 bill:\s+the upload, line 4/)],
  });
  expect(await admin.exported()).toMatchObject([{ major: "5" }, { title: other.title }, { major: "6" }]);
});

test("codes that are cleared, or typed into a row that had none, are not passed over", async () => {
  const admin = await variedProject();
  const rows = await admin.exported();
  const row = (test) => rows.find(test);
  const [machine, other] = rows.filter(({ source, minor }) => source === "machine" && minor);
  const edited = [
    { ...row(({ status }) => status === "not_codable"), major: "21", minor: "2101" },
    { ...row(({ status }) => status === "disputed"), status: "not_codable" },
    { ...row(({ source, minor }) => source === "coder" && minor), minor: null },
    { ...row(({ status }) => status === "review"), status: "not_codable" },
    { ...row(({ codebook }) => codebook === "pap-legacy"), major: "3" },
    { ...machine, minor: null },
    { ...other, major: null, minor: null },
  ];
  const { result } = await admin.import(asCsv(edited), "overwrite=true");
  expect(result).toMatchObject({ updated: 6, problems: [{ line: 8, problem: expect.stringContaining("cleared") }] });
  const after = await admin.exported();
  const changed = edited.slice(0, 6).map(({ bill_id }) => after.find((each) => each.bill_id === bill_id));
  expect(changed.map(({ major, minor }) => [major, minor])).toEqual([
    ["21", "2101"],
    [null, null],
    ["3", null],
    [null, null],
    ["3", null],
    [machine.major, null],
  ]);
  for (const bill of changed) expect(bill).toMatchObject({ source: "imported", coded_by: "admin token", note: null });
});

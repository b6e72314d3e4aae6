import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backUp, importFile, readSettings, restore } from "../../src/app/service.ts";
import { mergeCongresses } from "../../src/formats/congress/merge.ts";
import { syntheticCongress } from "../../src/network/synthetic/synthetic-congress.ts";
import { mergeIntoStore } from "../../src/service/congress/merge-records.ts";
import { openDataFolder } from "../../src/store/sqlite/data-folder.ts";
import { billStatus, person, zipOf } from "../formats/congress/public-records.ts";
import { SITTING, zipPath } from "../formats/congress/publishers.ts";
import { scratchFile, scratchFolder } from "../formats/files/scratch.ts";
import { filesOf, mirroredPublishers, setMirror, unmarkedCongress } from "../support/congress.ts";
import { asCsv, hopper, parseCsv } from "../support/hopper.ts";
import { EMBEDDED, environmentFor } from "../support/server-process.ts";
import { skipMinutes, startService } from "../support/service.ts";

const congressesOf = async (caller) => (await caller.get("/v1/congresses")).congresses;

test("an archive's good records are stored and coded, and the others are reported", async () => {
  const { admin } = await startService();
  const zip = zipOf({
    "1.xml": billStatus({ signers: [[2, "2019-03-05"]], more: "<policyArea><name>Transport</name></policyArea>" }),
    "2.xml": billStatus({ number: 2, title: "" }),
    "BILLSTATUS-116hr3.xml": "<billStatus><bill>",
  });
  expect(await admin.import(zip, "dry_run=true")).toMatchObject({ outcome: "checked", result: { added: 1 } });
  expect([await congressesOf(admin), await admin.exported()]).toEqual([[], []]);

  const job = await admin.import(zip);
  expect(job).toMatchObject({ outcome: "imported_in_part", result: { records: { unread_files: 1 } } });
  expect(parseCsv(await admin.get(`/v1/jobs/${job.id}/report`))).toMatchObject([
    { problem: expect.stringContaining("116hr3.xml") },
    { bill_id: "116-HR-2", problem: "it has no title yet." },
  ]);
  expect(await admin.bill("116-HR-1")).toMatchObject({
    title: "To mend roads & bridges.",
    year: 2019,
    committees: "HSPW",
    policy_area: "Transport",
  });

  const before = await congressesOf(admin);
  expect((await admin.import(zip)).result).toMatchObject({ added: 0, unchanged: 1 });
  expect(await congressesOf(admin)).toEqual(before);
  expect((await admin.import(billStatus({ number: 2 }))).result).toMatchObject({ rows: 1, added: 1 });
  expect(await congressesOf(admin)).toMatchObject([{ congress: 116, bills: 2, signatures: 1, synthetic: false }]);
});

test("a data.json and a roster are known by their content, and a broken record stores nothing", async () => {
  const { admin } = await startService();
  expect((await admin.import("<billStatus><bill>")).error).toMatch(/^Found no records to import/);
  const bill = {
    bill_id: "hr7-116",
    bill_type: "hr",
    number: "7",
    congress: "116",
    introduced_at: "2019-02-01",
    official_title: "To mend canals.",
    sponsor: { bioguide_id: "X000001", name: "001, Member" },
  };
  expect((await admin.import(JSON.stringify(bill))).outcome).toBe("imported");
  await admin.import(JSON.stringify([person(1, ["rep", "2019-01-03", "2021-01-03"])]));
  expect((await admin.get("/v1/congresses/116")).members).toMatchObject([{ legislator_id: "X000001", party: "R" }]);
});

test("a folder, a zip of it and its tables under any names give the same Congress and bills", async () => {
  const congress = unmarkedCongress();
  const { folder, tables, zip } = await filesOf(congress);
  const [byFolder, byZip, byTables] = [await startService(), await startService(), await startService()];
  expect(hopper(["import", folder], { env: byFolder.environment }).stdout).toContain("Congress 116 has 120 bills");
  await byZip.admin.import(zip);
  expect((await byTables.admin.import(tables["cosponsors.csv.gz"])).error).toMatch(/before their cosponsors/);
  for (const name of ["legislators.csv", "bills.csv.gz", "committee_members.csv", "cosponsors.csv.gz"]) {
    expect((await byTables.admin.import(tables[name], "filename=download")).outcome).toBe("imported");
  }
  const stateOf = async ({ admin }) => [
    (await congressesOf(admin)).map(({ updated_at, ...counts }) => counts),
    (await admin.exported()).map(({ bill_id, year, committees, status }) => [bill_id, year, committees, status]),
  ];
  const expected = await stateOf(byFolder);
  expect(expected[0]).toMatchObject([{ signatures: congress.signatures.length, seats: congress.seats.length }]);
  expect(expected[1]).toHaveLength(120);
  expect([await stateOf(byZip), await stateOf(byTables)]).toEqual([expected, expected]);
});

test("a table of bills keeps its codes, whether or not it is also one Congress's", async () => {
  const { admin } = await startService();
  const row = (bill_id) => ({ bill_id, title: `To fund ${bill_id}`, sponsor_id: "X1", passed_house: 0, major: "3" });
  const mixed = await admin.import(asCsv([row("115-HR-1"), row("116-HR-1")]));
  expect([mixed.result.statuses, mixed.result.warnings]).toEqual([
    { coded: 2 },
    [expect.stringMatching(/^Only the titles/)],
  ]);
  expect(await congressesOf(admin)).toEqual([]);
  expect((await admin.import(asCsv([row("116-HR-2")]))).result.statuses).toEqual({ coded: 1 });
  expect(await congressesOf(admin)).toMatchObject([{ congress: 116, bills: 1 }]);
  expect((await admin.import(zipOf({ "bills.csv": asCsv([row("116-HR-3")]) }))).result.warnings).toEqual([
    expect.stringMatching(/not stored: "major". If they hold codes, import that table by itself/),
  ]);
});

test("a table of titles is not taken for records, whatever its name and its other columns", async () => {
  const { admin } = await startService();
  await admin.import(billStatus({}));
  const before = await congressesOf(admin);
  for (const [filename, table] of Object.entries({
    "house_bills.csv": "bill_id,title,major\nHB1,To fund clinics.,3",
    "signed.csv": "bill_number,description,member_id,major\nHB2,To fund nurses.,7,3",
    "parties.csv": "id,short_title,party,major\nHB3,To fund doctors.,D,3",
    "referred.csv": "title,committee,member_id,major\nTo fund vaccines.,Health,7,3",
    "named.csv": "bill_id,title,sponsor,passed_house,major\n116-HR-1,To mend roads & bridges.,Member 001,0,3",
  })) {
    const { result } = await admin.import(table, `filename=${filename}`);
    expect.soft([result?.statuses, result?.records], filename).toEqual([{ coded: 1 }, undefined]);
  }
  expect(await congressesOf(admin)).toEqual(before);
});

test("a warning's advice is one that an import can follow", async () => {
  const { admin } = await startService();
  const bill = { bill_id: "hr7-104", bill_type: "hr", number: "7", congress: "104", introduced_at: "1995-02-01" };
  const zip = zipOf({
    "data.json": JSON.stringify({ ...bill, official_title: "To mend canals.", sponsor: { thomas_id: "00001" } }),
    "committee-membership-current.json": JSON.stringify({
      HSPW: [{ bioguide: "X000001", party: "majority", rank: 1 }],
    }),
  });
  expect((await admin.import(zip)).result.warnings).toEqual([
    expect.stringMatching(/run hopper convert with --rosters-as-of, and import the folder/),
    expect.stringMatching(/parties, import congress-legislators' legislators-historical and legislators-current\.$/),
  ]);
});

test("writers that race lose nothing and leave one file", async () => {
  const store = await openDataFolder(scratchFolder());
  onTestFinished(store.close);
  const { bills, ...rest } = unmarkedCongress();
  let merges = 0;
  const adding = (bill) => (known) => {
    merges++;
    return mergeCongresses(known, { ...rest, bills: [bill] });
  };
  await Promise.all(bills.slice(0, 6).map((bill) => mergeIntoStore(store, 116, adding(bill), { warn: () => {} })));
  expect(merges).toBeGreaterThan(6);
  expect((await store.congresses.get(["116"]))[0].value.bills).toBe(6);
  expect(await store.blobs.list("congresses/")).toHaveLength(1);
});

test("a backup carries the records, and removing them leaves the bills", async () => {
  const { admin, environment } = await startService();
  await importFile(readSettings(environment), scratchFile("bill", billStatus({ signers: [[2, "2019-03-05"]] })));
  const [backup, folder] = [join(scratchFolder(), "backup.gz"), scratchFolder()];
  await backUp(readSettings(environment), backup);
  await admin.delete("/v1/congresses/116");
  expect(await admin.refused("get", "/v1/congresses/116/network")).toMatch(/^404 .*no records/);
  expect((await admin.bill("116-HR-1")).year).toBe(2019);
  await restore(readSettings(environmentFor(folder)), backup);
  const { ties } = await (await startService({ folder })).admin.get("/v1/congresses/116/network");
  expect(ties).toMatchObject([{ cosponsor_id: "X000002", sponsor_id: "X000001" }]);
});

test("synthetic records stay out of the project's bills, and apart from other records", async () => {
  const { admin } = await startService();
  const { zip, tables } = await filesOf(syntheticCongress({ number: 116, members: 9, bills: 9 }));
  expect((await admin.import(tables["bills.csv.gz"])).result.records.congresses).toMatchObject([{ new_bills: 9 }]);
  await admin.import(zip);
  expect((await admin.import(billStatus({ number: 99 }))).error).toMatch(/both synthetic records and others/);
  expect(await admin.exported()).toEqual([]);
  expect(await congressesOf(admin)).toMatchObject([{ synthetic: true, bills: 9 }]);
});

test("a server fetches nothing unless its operator allows it", async () => {
  setMirror();
  const { admin } = await startService();
  expect(await admin.get("/v1/settings")).toMatchObject({ sync_schedule: null, next_sync_at: null });
  expect((await admin.get("/v1/congresses")).may_sync).toBe(false);
  expect(await admin.refused("post", "/v1/jobs", { type: "sync" })).toMatch(/^409 .*HOPPER_SYNC=on/);
  const sync_schedule = { cron: "0 2 1 1 *", timezone: "UTC" };
  expect(await admin.refused("patch", "/v1/settings", { sync_schedule })).toMatch(/^409 /);
});

test("a sync brings new bills to a code and a forecast, and asks again for what it did not store", async () => {
  const { files, mishaps, env } = await mirroredPublishers();
  const { admin } = await startService({ env });
  const sync = () => admin.run("sync", { congresses: [116] });
  const pending = async () =>
    (await admin.get("/v1/congresses/116/pending")).bills.map(({ bill_id }) => bill_id).sort();
  expect((await sync()).outcome).toBe("synced");
  expect(await pending()).toEqual(["116-HR-1"]);
  expect((await sync()).outcome).toBe("nothing_new");

  files.set(zipPath(116), zipOf({ "2.xml": billStatus({ number: 2 }) }));
  mishaps.set(zipPath(116), [(response) => response.writeHead(403).end()]);
  expect(await sync()).toMatchObject({ outcome: "synced_in_part", message: expect.stringContaining("answered 403") });
  expect((await sync()).result.congresses).toMatchObject([
    { new_bills: 1, fetched: [expect.stringMatching(/hr.zip$/)] },
  ]);
  expect((await admin.bill("116-HR-2")).prediction).not.toBeNull();
  expect(await pending()).toEqual(["116-HR-1", "116-HR-2"]);

  await admin.delete("/v1/congresses/116");
  await sync();
  expect(await congressesOf(admin)).toMatchObject([{ bills: 2, legislators: 3 }]);
});

test("the schedule follows the sitting Congress, once for all the times missed", async () => {
  await mirroredPublishers(SITTING);
  const settings = { retrain_schedule: null, sync_schedule: { cron: "0 0 29 2 *", timezone: "UTC" } };
  const { admin, folder, close } = await startService({ settings, env: EMBEDDED });
  const { next_sync_at } = await admin.get("/v1/settings");
  await close();
  // Only this process's clock moves: not a job's thread's, nor a cluster's.
  skipMinutes(9 * 366 * 24 * 60);
  const [one, two] = [await startService({ folder, env: EMBEDDED }), await startService({ folder, env: EMBEDDED })];
  const jobs = async () => (await two.admin.get("/v1/jobs")).jobs.map((job) => `${job.created_by} ${job.outcome}`);
  await expect.poll(jobs, { timeout: 60_000 }).toEqual(["schedule synced"]);
  expect(await congressesOf(one.admin)).toMatchObject([{ congress: SITTING, bills: 2 }]);
  expect((await one.admin.get("/v1/settings")).next_sync_at > next_sync_at).toBe(true);
});

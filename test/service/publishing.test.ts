import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { backUp, restore } from "../../src/app/service.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { asCsv, hopper, parseCsv } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";
import { environmentFor } from "../support/server-process.ts";
import { easyBills, hardBills, otherThan, predictedFor, startService, workThrough } from "../support/service.ts";
import { settingsFor } from "../support/stores.ts";

const machine = ({ title }) => predictedFor(title).predicted_major;
const numbered = (bills, congress, first = 1) =>
  bills.map((bill, at) => ({ ...bill, bill_id: `${congress}-HR-${first + at}` }));
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const shareOf = ({ topics }, code) => topics.find(({ major }) => major === code);
const release = async (admin, request) => admin.watch(await admin.post("/v1/releases", request));

test("the audit moves the share of a topic that the machine always miscodes", async () => {
  const { admin, environment } = await startService({ settings: { audit_share: 0.3 } });
  const bills = numbered(easyBills(200), 118);
  await admin.post("/v1/bills", { bills });
  const miscoded = bills.filter((bill) => machine(bill) === "3").length / bills.length;
  const [before] = (await admin.get("/v1/shares")).periods;
  expect(before).toMatchObject({ period: 118, unaudited: 200 });
  expect(shareOf(before, "3")).toMatchObject({ share: miscoded, low: 0, high: 1 });

  await workThrough(admin, (bill) => ({ major: machine(bill) === "3" ? "12" : machine(bill) }));
  const [after] = (await admin.get("/v1/shares")).periods;
  expect(after).toMatchObject({ bills: 200, unaudited: 0, waiting: 0, unchecked: 200 - after.audited });
  expect(shareOf(after, "3").share).toBe(0);
  expect(shareOf(after, "3").uncorrected).toBeGreaterThan(0.05);
  expect(shareOf(after, "12").share).toBeCloseTo(miscoded, 10);

  const table = await admin.get("/v1/shares.csv");
  expect(parseCsv(table).find(({ major }) => major === "3")).toMatchObject({
    congress: "118",
    share: "0",
    bills: "200",
  });
  expect(hopper(["shares"], { env: environment }).stdout).toBe(table);
});

test("an audit that says not codable stays in the sample while it awaits its ruling", async () => {
  const { admin, user } = await startService({ settings: { audit_share: 1 } });
  await admin.post("/v1/bills", { bills: numbered(easyBills(2), 118) });
  await workThrough(await user("Ana"), () => ({ action: "not_codable" }));
  const [period] = (await admin.get("/v1/shares")).periods;
  expect(period).toMatchObject({ audited: 2, waiting: 0 });
  expect(shareOf(period, null)).toMatchObject({ low: 0, share: 1, high: 1 });
});

test("a release does not call an audit blind when its codes came from elsewhere", async () => {
  const { admin, user } = await startService({ settings: { audit_share: 1 } });
  const bills = numbered(easyBills(5), 118);
  await admin.post("/v1/bills", { bills: bills.slice(0, 2) });
  await admin.import(asCsv(bills.slice(0, 2).map((bill) => ({ ...bill, major: machine(bill) }))));
  await admin.post("/v1/bills", { bills: [bills[2]] });
  await workThrough(await user("Ana"), (bill) => ({ major: machine(bill) }));
  await admin.post("/v1/bills", { bills: bills.slice(3) });
  await release(admin, { name: "v1" });
  expect((await admin.get("/v1/releases/v1")).methods).toMatch(
    /audit of 3 accepted bills.*Of those bills, 2 got a code from .* Auditors coded the rest without/,
  );
});

test("shares go by year, and are in legacy majors only where codebooks mix", async () => {
  const { admin } = await startService({ model: null });
  const rows = [
    ["105-HR-1", "3/4/97", "5", "", "pap-legacy"],
    ["118-HR-1", "2023-01-09", "9", "", "pap-2014"],
    ["118-HR-2", "1 Feb 2024", "13", "1308", "pap-2014"],
    ["118-HR-3", "1999", "13", "1302", "pap-2014"],
  ].map(([bill_id, introduced, major, minor, codebook]) => ({
    bill_id,
    title: `To fund ${bill_id}`,
    introduced,
    major,
    minor,
    codebook,
  }));
  expect((await admin.import(asCsv(rows))).result.warnings.join()).toMatch(/no year was stored.*"1999"/s);
  const found = async (query) => {
    const { codebook, periods } = await admin.get(`/v1/shares?${query}`);
    const counted = ({ topics }) =>
      topics.filter((topic) => topic.counted).map(({ major, counted }) => `${counted} of ${major}`);
    return [codebook, ...periods.map((period) => `${period.period}: ${counted(period).join(", ")}`)];
  };
  expect(await found("")).toEqual(["pap-legacy", "105: 1 of 5", "118: 2 of 5, 1 of 13"]);
  expect(await found("from=113")).toEqual(["pap-2014", "118: 1 of 9, 2 of 13"]);
  expect(await found("by=year")).toEqual([
    "pap-legacy",
    "1997: 1 of 5",
    "2023: 1 of 5",
    "2024: 1 of 5",
    "null: 1 of 13",
  ]);

  await admin.post("/v1/bills", { bills: [{ ...rows[3], major: null, minor: null, year: 2024 }] });
  expect(await found("by=year&from=2024")).toEqual(["pap-2014", "2024: 2 of 13"]);
  const late = { bills: [{ bill_id: "118-HR-9", title: "To fund", year: 2030 }] };
  expect(await admin.refused("post", "/v1/bills", late)).toMatch(/2030 is no year of Congress 118/);
});

test("a release stays as it was made, and the next one lists what changed", async () => {
  const { admin, user, folder, environment } = await startService({ settings: { audit_share: 1 } });
  const [easy, hard] = [numbered(easyBills(6), 118), numbered(hardBills(3), 118, 100)];
  await admin.post("/v1/bills", { bills: easy.slice(0, 4) });
  await workThrough(await user("Ana Private"), (bill) => ({ major: machine(bill), note: "a private remark" }));
  await admin.patch("/v1/settings", { audit_share: 0 });
  await admin.post("/v1/bills", { bills: [...easy.slice(4), ...hard] });
  expect(await release(admin, { name: "Spring-1", note: "For the poster" })).toMatchObject({ outcome: "released" });

  const first = await admin.get("/v1/releases/spring-1");
  expect(first).toMatchObject({ bills: 9, uncoded: 3, by_source: { machine: 2, coder: 4 }, previous: null });
  const [{ version }] = (await admin.get("/v1/models")).models;
  for (const claim of [
    version,
    "4 by the project's coders and 2 by machine",
    "100.0% of the machine's",
    "(95% interval 51.0% to 100.0%)",
    "not speak for 2 bills",
  ]) {
    expect(first.methods).toContain(claim);
  }
  const file = (name, of = "Spring-1", client = admin) => client.get(`/v1/releases/${of}/files/${name}`);
  const frozen = await file("bills.csv");
  expect(first.methods).toContain(sha256(frozen));
  expect(frozen).not.toMatch(/Ana Private|private remark/);
  expect(parseCsv(await file("uncoded.csv")).map(({ bill_id }) => bill_id)).toEqual(hard.map(({ bill_id }) => bill_id));

  await admin.code(easy[4].bill_id, { major: otherThan(machine(easy[4])) });
  await admin.code(hard[0].bill_id, { major: "3" });
  await admin.code(hard[1].bill_id, { action: "not_codable" });
  await admin.delete(`/v1/bills/${hard[2].bill_id}`);
  await admin.post("/v1/bills", { bills: [{ bill_id: "=1+1", title: easy[5].title }] });
  expect(await admin.refused("post", "/v1/releases", { name: "SPRING-1" })).toMatch(/^409 .*never changes/);
  expect(hopper(["release", "create", "fall"], { env: environment }).stdout).toMatch(/^Release fall .* holds 9 bills/);
  expect(parseCsv(await file("changes.csv", "fall")).map((row) => [row.change, row.old_major, row.major])).toEqual([
    ["recoded", machine(easy[4]), "12"],
    ["coded", "", "3"],
    ["amended", "", ""],
    ["added", "", machine(easy[5])],
    ["removed", "", ""],
  ]);
  await release(admin, { name: "winter" });
  expect((await admin.get("/v1/releases/winter")).previous).toMatchObject({
    name: "fall",
    added: 0,
    removed: 0,
    amended: 0,
  });

  const archive = unzipSync((await admin.send("get", "/v1/releases/Spring-1/archive")).bytes);
  const sums = Buffer.from(archive["Spring-1/SHA256SUMS"]).toString().trim().split("\n");
  expect(sums).toEqual(
    ["bills.csv", "uncoded.csv", "shares.csv", "methods.txt"].map(
      (name) => `${sha256(archive[`Spring-1/${name}`])}  ${name}`,
    ),
  );

  const [backup, elsewhere, saved] = [join(scratchFolder(), "backup"), scratchFolder(), scratchFolder()];
  await backUp(settingsFor(folder), backup);
  await restore(settingsFor(elsewhere), backup);
  const save = () => hopper(["release", "save", "spring-1", "--out", saved], { env: environmentFor(elsewhere) });
  expect(save().status).toBe(0);
  expect(readFileSync(join(saved, "bills.csv"), "utf8")).toBe(frozen);
  expect(save()).toMatchObject({ status: 2, stderr: expect.stringContaining("holds files already") });
});

test("a release claims no accuracy without an audit, and is refused a bad name, no bills or invented ones", async () => {
  const { admin } = await startService();
  await admin.post("/v1/bills", { bills: numbered(easyBills(2), 118) });
  await admin.post("/v1/samples");
  expect(await admin.refused("post", "/v1/releases", { name: "../up" })).toMatch(/^400 name/);
  expect(await admin.refused("post", "/v1/releases", { name: "v1", congress: 117 })).toMatch(/no bill of Congress 117/);
  expect(await admin.refused("post", "/v1/releases", { name: "v1" })).toMatch(/invented sample/);
  const twins = await Promise.all([1, 2].map(() => admin.send("post", "/v1/releases", { name: "v1", congress: 118 })));
  await Promise.all(twins.filter(({ status }) => status === 200).map(({ body }) => admin.watch(body)));
  const { releases } = await admin.get("/v1/releases");
  expect(releases).toMatchObject([{ bills: 2, methods: expect.stringContaining("accuracy is unmeasured") }]);
});

test("a version is scored only on held-out titles that it never learned", async () => {
  const { admin } = await startService();
  const [{ version }] = (await admin.get("/v1/models")).models;
  expect((await admin.run("evaluate", { version })).outcome).toBe("insufficient_evidence");
  expect(await admin.get(`/v1/models/${version}/evaluation`)).toEqual({ findings: null });
  expect(await admin.refused("post", "/v1/jobs", { type: "evaluate", version: "none" })).toMatch(/^404/);

  await admin.import(asCsv(inventedBills(400, { seed: 21, congresses: [118] })));
  expect((await admin.run("evaluate", { version })).outcome).toBe("evaluated");
  const { evaluation, cells } = (await admin.get(`/v1/models/${version}/evaluation`)).findings;
  expect(evaluation.bills).toBeGreaterThan(70);
  expect(evaluation.bills).toBeLessThan(130);
  expect(evaluation.unseen.coverage).toBe(1);
  for (const { predicted, titles } of cells) expect(titles.map(machine)).toEqual(titles.map(() => predicted));
  expect(await admin.get(`/v1/models/${version}/report`)).toContain(`${(100 * evaluation.accuracy).toFixed(1)}%`);
});

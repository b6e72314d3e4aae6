import { execFile } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { syncCongresses } from "../../../src/app/congress-files.ts";
import { hopper, MAIN } from "../../support/hopper.ts";
import { refusal, scratchFolder } from "../files/scratch.ts";
import { readFolder } from "./folders.ts";
import { billStatus, zipOf } from "./public-records.ts";
import { publishers, SEATS, SITTING, seatsOf, zipPath } from "./publishers.ts";

async function standIn(congress = 116) {
  const { files, mishaps, requests, url } = await publishers(congress);
  const out = join(scratchFolder(), "out");
  const settings = { out, govinfoUrl: url, legislatorsUrl: `${url}/rosters/`, onWarning: () => {} };
  const sync = async (options = {}, number = congress) =>
    (await syncCongresses(number, { ...settings, ...options }))[0];
  return { files, mishaps, requests, url, out, sync };
}

const answer =
  (status, headers = {}, body = "") =>
  (response) =>
    response.writeHead(status, headers).end(body);

test("a second run fetches only what changed, and picks up a record that was not ready", async () => {
  const { files, requests, out, sync } = await standIn();
  expect(await sync()).toMatchObject({ bills: 2, legislators: 3, failures: [], incomplete: [{ bill_id: "116-HR-2" }] });
  expect(await sync()).toMatchObject({ bills: 2, new_bills: 0, fetched: [] });
  expect(requests.at(-1).headers["if-modified-since"]).toContain("01 Dec 2020");
  files.set(zipPath(116), zipOf({ "2.xml": billStatus({ number: 2 }) }));
  const report = await sync();
  expect([report.bills, report.fetched.map((url) => basename(url))]).toEqual([3, ["BILLSTATUS-116-hr.zip"]]);
  expect((await readFolder(out)).legislators[0]).toMatchObject({ party: "R", first_congress: 116 });
  expect((await sync({ force: true })).fetched).toHaveLength(4);
});

test("the committee roster goes to the sitting Congress alone, and only if it fits its members", async () => {
  const earlier = await standIn();
  expect((await earlier.sync()).seats).toBe(0);
  expect(earlier.requests.map(({ url }) => url)).not.toContain(SEATS);
  const { files, sync } = await standIn(SITTING);
  files.set(SEATS, seatsOf("X000009"));
  expect((await sync()).seats).toBe(0);
  files.set(SEATS, seatsOf("X000001"));
  expect((await sync()).seats).toBe(1);
});

test("nothing counts as fetched unless it is in the folder", async () => {
  const { files, out, sync } = await standIn();
  await sync();
  rmSync(join(out, "bills.csv.gz"));
  expect((await sync()).bills).toBe(2);
  files.set(zipPath(116), zipOf({ "2.xml": billStatus({ number: 2 }) }));
  writeFileSync(join(out, "cosponsors.csv"), "not,a,table\n1,2,3");
  await refusal(sync());
  rmSync(join(out, "cosponsors.csv"));
  expect((await sync()).bills).toBe(3);
});

test("passing failures are tried again, unless the server asks for a long rest", async () => {
  const { mishaps, requests, sync } = await standIn();
  const cutShort = (response) =>
    response.writeHead(200, { "content-length": 99 }).write("PK", () => response.destroy());
  mishaps.set(zipPath(116), [
    cutShort,
    answer(503, { "retry-after": "0" }),
    answer(429, { "retry-after": new Date(0).toUTCString() }),
  ]);
  expect(await sync()).toMatchObject({ bills: 2, failures: [] });
  requests.length = 0;
  mishaps.set(zipPath(116), [answer(429, { "retry-after": "3600" })]);
  await expect(sync()).rejects.toThrow(/left for 3600 seconds/);
  expect(requests).toHaveLength(1);
});

test.each([
  ["a stalled body", (response) => response.writeHead(200).write("PK"), /nothing came for 1 seconds/],
  ["a page in place of the archive", answer(200, { etag: '"page"' }, "<html></html>"), /archive cannot be read/],
  [
    "a file over the limit",
    (response) => response.writeHead(200, { "content-length": 1e9 }).write("PK"),
    /limit of 250 MB/,
  ],
  ["a refusal", answer(403), /answered 403/],
])("after %s the rest is stored, and the next run makes it good", async (_, mishap, failure) => {
  const { mishaps, sync } = await standIn();
  mishaps.set(zipPath(116), [mishap]);
  expect(await sync({ retries: 0, timeoutSeconds: 1 })).toMatchObject({
    bills: 1,
    problems: [],
    failures: [expect.stringMatching(failure)],
  });
  expect(await sync()).toMatchObject({ bills: 2, failures: [] });
});

test("a silent server, a cancelled run and a Congress that is not there leave no folder", async () => {
  const { mishaps, out, sync } = await standIn();
  const controller = new AbortController();
  mishaps.set(zipPath(116), [() => {}, () => controller.abort()]);
  await expect(sync({ retries: 0, timeoutSeconds: 0.5 })).rejects.toThrow(/nothing came/);
  await expect(sync({ signal: controller.signal })).rejects.toThrow(/abort/);
  expect(await refusal(sync({}, 90))).toMatch(/no bill status files for Congress 90/);
  expect(await refusal(sync({}, 199))).toMatch(/has not met/);
  expect(existsSync(out)).toBe(false);
});

test("the command syncs into the project, and exits with 1 if a file could not be had", async () => {
  const { files, url } = await standIn();
  const data = scratchFolder();
  const env = { HOPPER_DATA: data, HOPPER_GOVINFO_URL: url, HOPPER_LEGISLATORS_URL: `${url}/rosters` };
  const run = () => promisify(execFile)(process.execPath, [MAIN, "sync", "116th"], { env });
  expect((await run()).stdout).toContain("Congress 116 has 2 bills");
  expect(hopper(["export"], { env }).stdout).toContain("116-HR-1,");
  files.delete(zipPath(116));
  await expect(run()).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("no such file") });
});

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeCongress } from "../../src/formats/congress/write-congress.ts";
import { firstYearOf } from "../../src/network/days.ts";
import { syntheticCongress } from "../../src/network/synthetic/synthetic-congress.ts";
import { hopper, parseCsv } from "../support/hopper.ts";

const root = mkdtempSync(join(tmpdir(), "hopper-test-"));
const [before, now, model, report] = ["198", "199", "links.hopper", "report.html"].map((name) => join(root, name));
const asOf = ["--as-of", `${firstYearOf(199)}-12-31`];
const subject = syntheticCongress({ number: 199, members: 50, bills: 300 });

function links(...parameters) {
  const { status, stdout, stderr } = hopper(["links", ...parameters]);
  expect(status, stderr).toBe(0);
  return stdout;
}

beforeAll(async () => {
  await writeCongress(before, syntheticCongress({ number: 198, members: 50, bills: 300 }));
  await writeCongress(now, subject);
  links("train", before, "--out", model, "--loss", "squared");
});
afterAll(() => rmSync(root, { recursive: true }));

test("predict prints each cosponsor's best sponsors first, and --top keeps those", () => {
  const all = parseCsv(links("predict", now, before, "--model", model, ...asOf));
  expect(Object.keys(all[0])).toEqual(["cosponsor_id", "sponsor_id", "score"]);
  expect(new Set(all.map(({ score }) => score)).size).toBeGreaterThan(0.99 * all.length);
  const firsts = all.filter((row, at) => row.cosponsor_id !== all[at - 1]?.cosponsor_id);
  expect(all.every((row, at) => firsts.includes(row) || Number(row.score) <= Number(all[at - 1].score))).toBe(true);
  expect(parseCsv(links("predict", before, now, "--model", model, ...asOf, "--top", "1"))).toEqual(firsts);
});

test("of a folder that is neither the subject nor its history, only the first bill is read, whatever its name", async () => {
  const old = join(root, "200");
  await writeCongress(old, syntheticCongress({ number: 197, members: 20, bills: 30 }));
  writeFileSync(
    join(
      old,
      readdirSync(old).find((name) => name.startsWith("cosponsors")),
    ),
    "not a table",
  );
  const asked = [...asOf, "--top", "2"];
  expect(links("predict", now, old, before, ...asked)).toBe(links("predict", before, now, ...asked));
  expect(hopper(["links", "predict", old, now, ...asked]).status).toBe(2);
});

test("suggest takes a bill in any spelling or a draft, with the shipped model and one folder", () => {
  const rows = parseCsv(links("suggest", "H.R. 100", now, ...asOf));
  expect(Object.keys(rows[0])).toEqual(["legislator_id", "name", "party", "state", "probability", "reasons"]);
  expect(rows).toHaveLength(20);
  const { legislator_id, party } = subject.legislators[0];
  const draft = ["--title", "To fund rural schools", "--sponsor", legislator_id, "--other-party", "--top", "3"];
  const across = JSON.parse(links("suggest", now, ...asOf, ...draft, "--json"));
  expect(across.filter((member) => member.party !== party)).toHaveLength(3);
});

test("evaluate trains on the history as train does, and writes a report", () => {
  const scores = JSON.parse(links("evaluate", before, now, "--loss", "squared", "--json", "--report", report));
  expect(scores.combined).toMatchObject({
    auc: scores.auc,
    precision_at_20: scores.precision_at_20,
    recall_at_20: scores.recall_at_20,
  });
  for (const method of ["pagerank", "adamic_adar", "popularity", "supervised_walk"])
    expect(scores[method].auc).toBeGreaterThan(0.4);
  expect(links("evaluate", before, now, "--model", model)).toMatch(new RegExp(`combined +${scores.auc.toFixed(3)}`));
  expect(readFileSync(report, "utf8")).toMatch(/is synthetic.*Stated probability.*Same party/s);
});

test("evaluate can keep to successful bills", () => {
  const scores = JSON.parse(
    links("evaluate", before, now, "--model", model, "--successful-only", "--json", "--report", report),
  );
  expect(scores).toMatchObject({ method: "supervised-walk", auc: scores.supervised_walk.auc, recall_at_20: null });
});

test("weights and triads print tables", () => {
  expect(links("weights")).toMatch(/topic_share_3 +Share on Health +-?0\.\d{3}/);
  expect(links("triads", before, now)).toMatch(/triad_degree_party +0\.\d{3}/);
});

test.each([
  [["predict", now], /--as-of/],
  [["predict", now, "--as-of", "soon"], /not a date/],
  [["predict", now, "--as-of", "2019-12-31"], /No member is on an H.R. bill/],
  [["predict", now, ...asOf, "--method", "guess"], /Allowed choices/],
  [["predict", now, ...asOf, "--out", join(now, "cosponsors.csv")], /own tables/],
  [["predict", now, ...asOf, "--model", "models/topics.hopper"], /not a links model/],
  [["suggest", "199-HR-1"], /at least one Congress folder/],
  [["suggest", now, "--title", "To do good"], /both --title and --sponsor/],
  [["evaluate", now, "--model", model, "--report", model], /also an input/],
  [["train", before, "--out", join(root, "none", "m")], /does not exist|no folder/],
])("bad input %# exits with 2", (parameters, message) => {
  const { status, stdout, stderr } = hopper(["links", ...parameters]);
  expect(stderr).toMatch(message);
  expect([status, stdout]).toEqual([2, ""]);
});

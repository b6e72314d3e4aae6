import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import {
  compareNetworks,
  exportNetwork,
  networkEdges,
  networkMembers,
  networkSummary,
  syntheticCongress,
} from "../../src/app/index.ts";
import { writeCongress } from "../../src/formats/congress/write-congress.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { hopper, parseCsv } from "../support/hopper.ts";
import { smallHouse } from "../support/small-house.ts";

const sample = (number) => syntheticCongress({ number, members: 30, bills: 400 });
const congress = sample(199);

async function folderOf(records) {
  const folder = scratchFolder();
  await writeCongress(folder, records);
  return folder;
}

const network = (...parameters) => hopper(["network", ...parameters]);

test("summary counts members and edges as the library does, by date and topic", async () => {
  const folder = await folderOf(congress);
  const { stdout, stderr } = network("summary", folder, "--json", "--as-of", "2185-12-31", "--topic", "health");
  const summary = JSON.parse(stdout);
  expect(stderr).toBe("");
  expect(summary).toEqual(await networkSummary(congress, { asOf: "2185-12-31", topic: "3" }));
  expect(summary).toMatchObject({
    members: 30,
    synthetic: true,
    as_of: "2185-12-31",
    topic: "3",
    topic_name: "Health",
  });
  expect(summary.edges).toBeGreaterThan(0);
  expect(summary.edges).toBeLessThan((await networkSummary(congress, { topic: "3" })).edges);
  expect(network("summary", folder).stdout).toMatch(/^199th \(synthetic\) House\n\nMembers +30\n/);
});

test("members and bills are tables, made without the classifier", async () => {
  const folder = await folderOf(congress);
  const noModel = ["--topic-model", join(folder, "absent.hopper")];
  expect(JSON.parse(network("members", folder, "--json", ...noModel).stdout)).toEqual(await networkMembers(congress));
  const bills = parseCsv(network("bills", folder, ...noModel).stdout);
  expect(bills.map(({ bill_id }) => bill_id)).toEqual(congress.bills.map(({ bill_id }) => bill_id));
  expect(Object.keys(bills[0])).toHaveLength(3 + 21);
});

test("export writes each edge with its topic mix", async () => {
  const rows = parseCsv(network("export", await folderOf(congress)).stdout);
  const edges = await networkEdges(congress);
  expect(rows.map(({ weight }) => Number(weight))).toEqual(edges.map(({ weight }) => weight));
  const mixed = edges.findIndex(({ topics }) => topics.length === 2);
  const [first, second] = edges[mixed].topics;
  expect(rows[mixed].topics).toBe(`${first.code}=${first.count}|${second.code}=${second.count}`);
});

test("GraphML is well formed, and keeps a member's odd name and id as text", async () => {
  const [id, name] = ['A"<1>', "</data> & \u0001'é"];
  const out = join(scratchFolder(), "house.graphml.gz");
  await exportNetwork(smallHouse([{ legislator_id: id, name }, "B", "C"], [{ sponsor: id, signers: "B" }]), { out });
  const [tags, texts] = [[], []];
  const parser = new SaxesParser();
  parser.on("opentag", (tag) => tags.push(tag));
  parser.on("text", (text) => texts.push(text));
  parser.write(gunzipSync(readFileSync(out)).toString()).close();
  const attributesOf = (kind) => tags.filter((tag) => tag.name === kind).map(({ attributes }) => ({ ...attributes }));
  expect(attributesOf("node")).toEqual([{ id }, { id: "B" }, { id: "C" }]);
  expect(attributesOf("edge")).toEqual([{ source: "B", target: id }]);
  expect(texts).toContain("</data> & \ufffd'é");
  expect(attributesOf("key").map((key) => key.id)).toEqual(
    expect.arrayContaining(attributesOf("data").map(({ key }) => key)),
  );
});

test("compare takes several folders, and its report shows the baseline and the cautions", async () => {
  const folders = [await folderOf(congress), await folderOf(sample(198))];
  const report = join(scratchFolder(), "compare.html");
  const comparison = JSON.parse(network("compare", ...folders, "--json", "--report", report).stdout);
  expect(comparison).toEqual(await compareNetworks([sample(198), congress]));
  const baseline = `${(100 * comparison.eras[0].always_fails_accuracy).toFixed(1)}%`;
  for (const text of [readFileSync(report, "utf8"), network("compare", ...folders).stdout]) {
    for (const part of [baseline, "This is no forecast", "Congress 198 is synthetic", "Mean PageRank"])
      expect(text).toContain(part);
    expect(text).not.toMatch(/NaN|undefined/);
  }
});

test.each([
  [["--as-of", "2185-06-01"], /no signature dates/],
  [["--as-of", "2185-02-30"], /is not a date/],
  [["--topic", "3"], /no titles/],
  [["--topic", "helth"], /"helth" is not a major topic.*3 "Health"/s],
])("%j is refused with its cause", async (flags, message) => {
  const { status, stdout, stderr } = network(
    "summary",
    await folderOf(smallHouse("AB", [{ sponsor: "A", signers: "B" }])),
    ...flags,
  );
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
});

test("what a date leaves out is reported, and so is an empty network", async () => {
  const records = smallHouse("ABC", [{ sponsor: "A", signers: ["B", ["C", "2185-03-01"]], passed_house: true }]);
  const warnings = [];
  await networkSummary(records, { asOf: "2185-02-01", onWarning: (warning) => warnings.push(warning) });
  expect(warnings.join(" ")).toMatch(/left out: 1 signature, 1 passage\..*no bill had a cosponsor by that day/);
});

test.each([
  ["bills", "--out", "bills.csv"],
  ["export", "--out", "cosponsors.csv.gz"],
  ["compare", "--report", "legislators.csv"],
])("%s %s cannot replace or shadow %s", async (command, flag, name) => {
  const folder = await folderOf(congress);
  const path = join(folder, name);
  const content = () => existsSync(path) && readFileSync(path);
  const before = content();
  const { status, stderr } = network(command, folder, flag, path);
  expect([status, content()]).toEqual([2, before]);
  expect(stderr).toMatch(/the Congress's own tables/);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { loadTopicModel, saveTopicModel } from "../../../src/app/index.ts";
import { projectPath } from "../../support/hopper.ts";
import { inventedBills, trained, withCommittees } from "../../support/invented-bills.ts";
import { refusal, scratchFile, scratchFolder } from "../files/scratch.ts";

const bills = withCommittees(inventedBills(400));
const { model } = await trained(bills);
const FORMAT_1 = projectPath("test/fixtures/format-1.hopper");
const bytes = readFileSync(FORMAT_1);
const refusalOf = (content) => refusal(loadTopicModel(scratchFile("model.hopper", content)));

test.each(["model.hopper", "model.hopper.gz"])("%s opens as exactly the model that was saved", async (name) => {
  const path = join(scratchFolder(), name);
  await saveTopicModel(model, path);
  const loaded = await loadTopicModel(path);
  expect(loaded.parameters).toEqual(model.parameters);
  expect(loaded.classify(bills, { explain: true })).toEqual(model.classify(bills, { explain: true }));
});

test("holds no title", async () => {
  const path = join(scratchFolder(), "model.hopper");
  await saveTopicModel(model, path);
  const text = readFileSync(path, "latin1").toLowerCase();
  const runsOfThree = bills.map(({ title }) => title.toLowerCase().split(" ").slice(2, 5).join(" "));
  expect(runsOfThree.filter((run) => text.includes(run))).toEqual([]);
});

test("any changed byte and any cut is refused", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.nat(60), fc.nat(bytes.length - 1)),
      fc.integer({ min: 1, max: 255 }),
      async (at, flip) => {
        const damaged = Buffer.from(bytes);
        damaged[at] ^= flip;
        expect(await refusalOf(damaged)).toMatch(/damaged|newer/);
        expect(await refusalOf(bytes.subarray(0, at))).toMatch(/damaged/);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("a newer format is refused as such", async () => {
  const newer = Buffer.from(bytes);
  newer.writeUInt32LE(2, 8);
  expect(await refusalOf(newer)).toMatch(/format version 2, newer .* Upgrade Hopper/);
});

test("a format 1 file still gives its recorded answers, and can be continued from", async () => {
  const recorded = JSON.parse(readFileSync(projectPath("test/fixtures/format-1.json"), "utf8"));
  const base = await loadTopicModel(FORMAT_1);
  expect(base.classify(recorded.map(({ bill }) => bill))).toEqual(recorded.map(({ prediction }) => prediction));
  expect(base.hasSeen(recorded.map(({ bill }) => bill.title))).toEqual(recorded.map(({ seen }) => seen));
  expect((await trained(bills, { base })).model.training.base_bills).toBe(base.training.bills);
});

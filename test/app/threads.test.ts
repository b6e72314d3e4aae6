import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test, vi } from "vitest";
import { classifyFile, loadTopicModel, trainTopicModel } from "../../src/app/index.ts";
import { spareThreads } from "../../src/app/threads/entries.ts";
import { encodeModel } from "../../src/formats/models/model-file.ts";
import { PredictionPacker } from "../../src/topics/packed-predictions.ts";
import { TopicModel } from "../../src/topics/topic-model.ts";
import { train } from "../../src/topics/training/train.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { asCsv, MAIN, parseCsv, SAMPLE } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";

const model = await loadTopicModel();
const alone = new TopicModel(model.parameters);
const titles = [
  ...parseCsv(readFileSync(SAMPLE, "utf8")).map(({ title }) => title),
  "",
  "Reserved for the Speaker.",
  "zzqx",
];
const bills = Array.from({ length: 60_000 }, (_, at) => {
  const title = titles[at % titles.length];
  return at % 3 === 0
    ? title
    : { title, bill_id: `119-${at % 7 ? "HR" : "HRES"}-${at}`, committees: at % 2 ? "HSAG" : null };
});

test("a prediction is the same after packing", () => {
  const predictions = alone.classify(bills.slice(0, 2000));
  const packer = new PredictionPacker(model.codebook);
  expect(JSON.stringify(packer.unpack(packer.pack(predictions)))).toBe(JSON.stringify(predictions));
});

test.runIf(spareThreads() > 0)("other threads give the same answers, for a list and for a file", async () => {
  const unpack = vi.spyOn(PredictionPacker.prototype, "unpack");
  const options = { targetAccuracy: 0.95, onWarning: () => {} };
  const expected = JSON.stringify(alone.classify(bills, options));
  // On a busy machine the first list may be done before a helper is ready.
  while (unpack.mock.calls.length === 0) expect(JSON.stringify(model.classify(bills, options)) === expected).toBe(true);
  expect(() => model.classify(bills.with(55_555, { title: 5 }))).toThrow(/Item 55555 is not a bill/);

  const [path, out] = ["in.csv", "out.jsonl"].map((name) => join(scratchFolder(), name));
  const rows = bills.map((bill) => ({
    bill_id: null,
    committees: null,
    title: bill.title ?? bill,
    ...(bill.bill_id && bill),
  }));
  writeFileSync(path, asCsv(rows.filter(({ bill_id }) => bill_id)));
  await classifyFile(model, path, { ...options, out });
  const written = readFileSync(out, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const wanted = JSON.parse(expected).filter((_, at) => rows[at].bill_id);
  expect(written.map(({ confidence, reason }) => `${confidence} ${reason}`).join()).toBe(
    wanted.map(({ confidence, reason }) => `${confidence} ${reason}`).join(),
  );
});

test("a program that waits for its answers before it closes the pipe gets them all", async () => {
  const child = spawn(process.execPath, [MAIN, "classify", "-"]);
  onTestFinished(() => void child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.write("bill_id,title\n");
  await once(child, "spawn");
  for (let round = 0; round < 12; round++) {
    child.stdin.write("1,To expand Medicare coverage of telehealth services.\n".repeat(10_000));
    for (let line = round === 0 ? -1 : 0; line < 10_000; line++) await lines.next();
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("training in several threads makes the same file", async () => {
  const coded = inventedBills(6000, { congresses: [116, 117, 118, 119] });
  const threaded = await trainTopicModel(coded, { onWarning: () => {} });
  expect(
    encodeModel(threaded.model.parameters).equals(encodeModel((await train(coded, { warn: () => {} })).parameters)),
  ).toBe(true);
});

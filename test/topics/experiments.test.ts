import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runExperiment } from "../../src/app/index.ts";
import { seededRandom, shuffle } from "../../src/learn/random.ts";
import { learnVocabulary } from "../../src/text/learn-vocabulary.ts";
import { corpusOf } from "../../src/topics/experiments/corpus.ts";
import { EXPERIMENT_NAMES } from "../../src/topics/experiments/names.ts";
import { drawn, stratifiedSplit } from "../../src/topics/experiments/samples.ts";
import { LEVELS, levelOf } from "../../src/topics/experiments/scoring.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { asCsv, hopper, parseCsv } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";

const bills = inventedBills(900, { congresses: [117, 118, 119] });

async function run(name, rows, options = {}) {
  const warnings = [];
  return {
    ...(await runExperiment(name, rows, { threads: 1, onWarning: (message) => warnings.push(message), ...options })),
    warnings,
  };
}

const accuracies = ({ tables }, wanted = {}) =>
  tables.summary
    .filter((row) =>
      Object.entries({ classifier: "ensemble", measure: "accuracy", ...wanted }).every(
        ([key, value]) => row[key] === value,
      ),
    )
    .map(({ mean }) => mean);

/** Each title stands three times under a code that its words do not tell, so only a leak scores above a quarter. */
const memorisable = (() => {
  const random = seededRandom(5);
  const word = () => `w${String.fromCharCode(...Array.from({ length: 6 }, () => 97 + Math.floor(26 * random())))}`;
  return Array.from({ length: 400 }, (_, at) => ({
    title: `To fund ${word()} ${word()} programs`,
    major: "ABCD"[at % 4],
    congress: 118 + (at % 8 > 3),
  })).flatMap((bill) => [bill, bill, bill]);
})();

test.each(["learning-curve", "sampling", "agreement", "cross-validate", "forward", "active"])(
  "%s never tests on a title that it trained on",
  async (name) => {
    const found = accuracies(await run(name, memorisable, name === "forward" ? {} : { draws: 1 }));
    expect(found.length).toBeGreaterThan(0);
    expect(Math.max(...found)).toBeLessThan(0.4);
  },
);

test("duplicates shows what repeated titles add, and that it is gone on new ones", async () => {
  const outcome = await run("duplicates", memorisable, { draws: 3 });
  const [removed, kept] = ["removed", "kept"].map((repeats) => accuracies(outcome, { repeats })[0]);
  expect(kept).toBeGreaterThan(0.9);
  expect(removed).toBeLessThan(0.4);
  expect(accuracies(outcome, { repeats: "kept, new titles only" })[0]).toBeLessThan(0.6);
});

test("forward learns from earlier Congresses only", async () => {
  // Undated bills and the last Congress swap two codes, which costs that Congress and none before it.
  const swapped = (bill) => ({ ...bill, major: { 3: "6", 6: "3" }[bill.major] ?? bill.major });
  const rows = bills.map((bill) => (bill.bill_id.startsWith("119") ? swapped(bill) : bill));
  const undated = inventedBills(900, { seed: 3 }).map((bill) => swapped({ ...bill, bill_id: null }));
  const { tables } = await run("forward", [...rows, ...undated]);
  const tests = tables.draws.filter(({ classifier, titles }) => classifier === "ensemble" && titles === "all");
  expect(tests.map(({ congress, training_bills }) => [congress, training_bills])).toEqual([
    [118, 300],
    [119, 600],
  ]);
  expect(tests.map(({ accuracy }) => accuracy > 0.7)).toEqual([true, false]);
  await expect(run("forward", undated)).rejects.toThrow(/two Congresses or more, and these have 0/);
});

test("a topic with too few titles is reported and never padded, and a size that adds none is dropped", async () => {
  const rare = bills.filter(({ major }) => major === "8").slice(0, 20);
  const rows = [...bills.filter(({ major }) => major !== "8"), ...rare];
  const outcome = await run("learning-curve", rows, { sizes: [50, 10, 5000, 9000], draws: 2 });
  expect(outcome.tables.shortfalls.filter(({ size }) => size === 50)).toMatchObject([
    { major: "8", training_bills: 15 },
  ]);
  expect([...new Set(outcome.tables.draws.map(({ size }) => size))]).toEqual([10, 50, 5000]);
  expect(outcome.warnings.join("\n")).toMatch(/too few titles for a size of 9,000.*At 50 a topic, 1 topic had fewer/s);
  const [small, , large] = accuracies(outcome);
  expect(large).toBeGreaterThan(small);
});

test("a split has no title twice, the same test titles at every size, and nested training samples", async () => {
  const corpus = corpusOf([...bills, ...memorisable.map((bill) => ({ ...bill, major: "3" }))], { warn: () => {} });
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 300 }), (seed, size) => {
      const sample = drawn(corpus, false, seededRandom(seed));
      const [small, large] = [size, size + 20].map((each) => stratifiedSplit(sample, each));
      const hashes = [...large.training, ...large.test].map(({ hash }) => hash);
      expect(new Set(hashes).size).toBe(hashes.length);
      expect(small.test).toEqual(large.test);
      expect(small.training.every((bill) => large.training.includes(bill))).toBe(true);
      expect(small.test.filter(({ label }) => label === 0)).toHaveLength(100);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("votes fall into levels, whose shares add up", async () => {
  const level = (votes) => LEVELS[levelOf({ votes: { ...[...votes] }, predicted: "a" })];
  expect(["aaaa", "abaa", "abba", "abca", "abcd"].map(level)).toEqual(LEVELS);
  const outcome = await run("agreement", inventedBills(1500, { blur: 0.6 }), { draws: 2 });
  const means = (measure) => outcome.tables.levels.filter((row) => row.measure === measure).map(({ mean }) => mean);
  expect(means("coverage").reduce((sum, share) => sum + share)).toBeCloseTo(1, 10);
  expect(means("cumulative_coverage")[1]).toBeCloseTo(means("coverage")[0] + means("coverage")[1], 10);
  expect(means("accuracy")[0]).toBeGreaterThan(means("accuracy")[1]);
  expect(means("calibrated_accuracy").at(-1)).toBeCloseTo(accuracies(outcome)[0], 10);
});

test("results depend on the seed and the preset, and not on the threads or the order of the rows", async () => {
  const options = { sizes: [20], draws: 4 };
  const mixed = [...bills];
  shuffle(mixed, seededRandom(1));
  const { tables } = await run("learning-curve", bills, options);
  expect((await run("learning-curve", mixed, { ...options, threads: 2 })).tables).toEqual(tables);
  const scores = ({ draws }) => draws.map(({ accuracy }) => accuracy);
  for (const other of [{ seed: 2 }, { preset: "paper" }]) {
    expect(scores((await run("learning-curve", bills, { ...options, ...other })).tables)).not.toEqual(scores(tables));
  }
  const titles = [["clean air", "clean air"], ["clean water"]];
  expect(["full", "plain"].map((features) => learnVocabulary(titles, undefined, features).pairs.length)).toEqual([
    2, 0,
  ]);
});

test("two codebooks meet in legacy majors, and a bill in two files counts once", () => {
  const rows = bills.map((bill, at) =>
    at < 30 ? { ...bill, major: "9", minor: null } : { ...bill, codebook: at % 2 ? "pap-legacy" : "pap-2014" },
  );
  const warnings = [];
  const corpus = corpusOf([...rows, ...rows.slice(0, 7)], { warn: (message) => warnings.push(message) });
  expect([corpus.codebook, corpus.bills.length, ...corpus.topics.map(({ code }) => code)]).toEqual([
    "pap-legacy",
    900,
    "3",
    "5",
    "6",
    "8",
    "10",
  ]);
  expect(warnings.join()).toMatch(/Skipped 7 rows.*legacy majors/);
});

test("every experiment writes tidy tables and a report that loads nothing and keeps labels as text", () => {
  const folder = scratchFolder();
  const file = join(folder, "coded.csv");
  const label = "=<b>Health</b>";
  writeFileSync(
    file,
    asCsv(bills.map(({ bill_id, title, major }) => ({ bill_id, title, major: major === "3" ? label : major }))),
  );
  for (const name of EXPERIMENT_NAMES) {
    const { status, stdout, stderr } = hopper([
      "experiment",
      name,
      file,
      "--out",
      join(folder, "out"),
      ...(name === "forward" ? [] : ["--draws", "2"]),
    ]);
    expect([status, stderr], name).toEqual([0, expect.stringContaining(`${name}: 100%`)]);
    const read = (ending) => readFileSync(join(folder, "out", name + ending), "utf8");
    const report = read(".html");
    expect(report).toContain(/[\d.]+%/.exec(stdout)[0]);
    expect(report).toContain("<svg");
    expect(report).not.toMatch(/<b>Health|<script|src=|NaN|undefined/);
    expect(parseCsv(read("-topics.csv")).map(({ major }) => major)).toContain(`'${label}`);
  }
  expect(readdirSync(join(folder, "out"))).toContain("agreement-levels.csv");
}, 300_000);

test.each([
  ["forward", { draws: 3 }, /takes no draws/],
  ["learning-curve", { draws: 0 }, /draws must be a whole number from 1/],
  ["cross-validate", { folds: 2.5 }, /folds must be a whole number/],
  ["nonsense", {}, /no experiment "nonsense"/],
])("%s refuses %o", (name, options, message) => expect(run(name, bills, options)).rejects.toThrow(message));

test.each(["learning-curve", "duplicates"])("%s refuses topics that have no title to hold out", async (name) => {
  const rows = memorisable.slice(0, 150).map(({ title }) => ({ title, major: title }));
  await expect(run(name, rows, { draws: 1 })).rejects.toThrow(/No topic has two titles/);
});

test("the report says that topics count alike only when they do", async () => {
  const titles = memorisable.filter((_, at) => at % 3 === 0).slice(0, 80);
  const report = async (rows) =>
    readFileSync((await run("learning-curve", rows, { draws: 1, out: scratchFolder() })).files[0], "utf8");
  expect(await report(titles)).toContain("Small topics count as much as large ones");
  expect(await report(titles.map((bill, at) => ({ ...bill, major: at < 8 ? "A" : "B" })))).toContain(
    "from 2 to 18 test titles each",
  );
});

test("an experiment does not write over its codebook", () => {
  const folder = scratchFolder();
  const codebook = join(folder, "forward-topics.csv");
  writeFileSync(codebook, "code\nA\n");
  expect(hopper(["experiment", "forward", "bills.csv", "--codebook", codebook, "--out", folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("also an input"),
  });
});

test("a fold with one topic to learn is the input's fault", async () => {
  const rows = memorisable.slice(0, 150).map(({ title }, at) => ({ title, major: at < 3 ? "A" : "B" }));
  await expect(run("cross-validate", rows)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(/sample .* too thin.*two topics/),
  });
});

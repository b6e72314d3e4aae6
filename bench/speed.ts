import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { alignedRows } from "../src/cli/terminal.ts";
import { writeTable } from "../src/formats/tables/write-table.ts";
import type { CodedBill } from "../src/topics/bills.ts";
import { billsOf, congresses, congressFile, shuffled, topicFile } from "./data.ts";
import { runPeers } from "./peers.ts";
import { timeHttp } from "./time-http.ts";

const ROUNDS = 5;
/** As many as fastText is timed on. */
const LIBRARY_TITLES = 400_000;
const SHIPPED = "models/topics.hopper";
const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

const folder = mkdtempSync(join(tmpdir(), "hopper-bench-"));
const scratch = (name: string) => join(folder, name);

function run([program, ...parameters]: string[]) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, parameters, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return {
    stdout,
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024,
  };
}

const hopper = (...parameters: string[]) =>
  run([process.execPath, "--import", REPORT_MEMORY, "dist/cli/main.js", ...parameters]);
const libraryOnOneCore = (model: string, titles: string) =>
  JSON.parse(run(["taskset", "-c", "0", process.execPath, "bench/time-library.js", model, scratch(titles)]).stdout);

/** The real titles, then titles spliced from two real ones each, until there are enough. All are distinct. */
function distinctTitles(real: string[], count: number): string[] {
  const titles = new Set(real);
  for (let seed = 1; titles.size < count; seed++) {
    for (const [index, other] of shuffled(real, seed).entries()) {
      const [head, tail] = [real[index].split(" "), other.split(" ")];
      titles.add([...head.slice(0, head.length >> 1), ...tail.slice(tail.length >> 1)].join(" "));
    }
  }
  return [...titles].slice(0, count);
}

async function writeCsv(name: string, columns: (keyof CodedBill)[], bills: Partial<CodedBill>[]) {
  async function* batches() {
    for (let at = 0; at < bills.length; at += 1000) {
      yield bills.slice(at, at + 1000).map((bill) => columns.map((column) => String(bill[column] ?? "")));
    }
  }
  await writeTable({ path: scratch(name) }, columns, batches());
}

const recent = await billsOf(...[...congresses(109, 116), 118, 119].map(congressFile));
const real = [...new Set(recent.map(({ title }) => title))];
const titles = distinctTitles(real, LIBRARY_TITLES);
const rows = (count: number) =>
  Array.from({ length: count }, (_, row) => ({
    bill_id: recent[row % recent.length].bill_id,
    title: titles[row % titles.length],
  }));
writeFileSync(scratch("many.json"), JSON.stringify(titles));
writeFileSync(scratch("congress.json"), JSON.stringify(real.slice(-15_000)));
await writeCsv("200k.csv", ["bill_id", "title"], rows(200_000));
await writeCsv("1m.csv", ["bill_id", "title"], rows(1_000_000));
const trainingFiles = congresses(103, 108).map(topicFile);
await writeCsv("train.csv", ["bill_id", "title", "major", "codebook"], await billsOf(...trainingFiles));
await writeCsv("own.csv", ["bill_id", "title", "major"], shuffled(await billsOf(topicFile(109)), 1).slice(0, 2000));

const majorsOnly = scratch("majors.hopper");
const samples = new Map<string, number[]>();
const note = (name: string, value: number) => samples.set(name, [...(samples.get(name) ?? []), value]);
// The peers run in every round, so that a slow spell of the machine falls on both sides.
for (let round = 0; round < ROUNDS; round++) {
  const peers = runPeers();
  if (peers) {
    note("scikit-learn: training, s", peers.scikit_learn.train_seconds);
    note("scikit-learn: titles/s", peers.scikit_learn.titles_per_second);
    note("fastText: titles/s", peers.fasttext.titles_per_second);
  }
  note("train, with context columns, s", hopper("train", ...trainingFiles, "--out", majorsOnly).seconds);
  note("train, title alone, s", hopper("train", scratch("train.csv"), "--out", majorsOnly).seconds);
  for (const [name, model] of [
    ["103rd-108th model", majorsOnly],
    ["shipped model", SHIPPED],
  ]) {
    const { loadMs, fromCold, warm, explaining } = libraryOnOneCore(model, "many.json");
    note(`${name}: load, ms`, loadMs);
    note(`${name}: library, 400,000 titles from cold, titles/s`, fromCold);
    note(`${name}: library, the last 300,000 of them, titles/s`, warm);
    note(`${name}: library, 15,000 titles from cold, titles/s`, libraryOnOneCore(model, "congress.json").fromCold);
    note(`${name}: library, explaining, titles/s`, explaining);
    const { seconds, megabytes } = hopper(
      "classify",
      scratch("200k.csv"),
      "--model",
      model,
      "--out",
      scratch("out.csv"),
    );
    note(`${name}: classify, 200,000 rows, rows/s`, 200_000 / seconds);
    note(`${name}: classify, 200,000 rows, MB`, megabytes);
    note(
      `${name}: train --base, 2,000 bills, s`,
      hopper("train", scratch("own.csv"), "--base", model, "--out", scratch("own.hopper")).seconds,
    );
  }
  const million = hopper("classify", scratch("1m.csv"), "--out", scratch("out.csv"));
  note("shipped model: classify, 1,000,000 rows, rows/s", 1_000_000 / million.seconds);
  note("shipped model: classify, 1,000,000 rows, MB", million.megabytes);
  note("shipped model: classify --title, s", hopper("classify", "--title", real[0]).seconds);
  note("shipped model: evaluate, 7,818 bills, s", hopper("evaluate", topicFile(112)).seconds);
  const [batched, single] = await timeHttp(titles, [
    { batch: 1000, requests: 400 },
    { batch: 1, requests: 10_000 },
  ]);
  note("shipped model: HTTP, 1,000 a request, titles/s", batched);
  note("shipped model: HTTP, one a request, titles/s", single);
}
rmSync(folder, { recursive: true });

const format = (value: number) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
const summaries = [...samples].map(([name, values]) => {
  const sorted = values.toSorted((a, b) => a - b);
  return [name, ...[sorted[ROUNDS >> 1], sorted[0], sorted[ROUNDS - 1]].map(format)];
});
console.log(alignedRows([["", "Median", "Lowest", "Highest"], ...summaries]));

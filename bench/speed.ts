import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { billsOf, congresses, distinctTitles, recentBills, shuffled, topicFile, writeCsv } from "./data.ts";
import { hopper, note, printFigures, run, scratchFolder } from "./measure.ts";
import { runPeers } from "./peers.ts";

const ROUNDS = 5;
/** As many as fastText is timed on. */
const LIBRARY_TITLES = 400_000;
const SHIPPED = "models/topics.hopper";

const folder = scratchFolder();
const scratch = (name: string) => join(folder, name);

const libraryOn = (cores: string, model: string, titles: string) =>
  JSON.parse(run(["taskset", "-c", cores, process.execPath, "bench/time-library.js", model, scratch(titles)]).stdout);
const libraryOnOneCore = (model: string, titles: string) => libraryOn("0", model, titles);

const recent = await recentBills();
const real = [...new Set(recent.map(({ title }) => title))];
const titles = distinctTitles(real, LIBRARY_TITLES);
const rows = (count: number) =>
  Array.from({ length: count }, (_, row) => ({
    bill_id: recent[row % recent.length].bill_id,
    title: titles[row % titles.length],
  }));
writeFileSync(scratch("many.json"), JSON.stringify(titles));
writeFileSync(scratch("congress.json"), JSON.stringify(real.slice(-15_000)));
await writeCsv(scratch("200k.csv"), ["bill_id", "title"], rows(200_000));
await writeCsv(scratch("1m.csv"), ["bill_id", "title"], rows(1_000_000));
const trainingFiles = congresses(103, 108).map(topicFile);
await writeCsv(scratch("train.csv"), ["bill_id", "title", "major", "codebook"], await billsOf(...trainingFiles));
await writeCsv(
  scratch("own.csv"),
  ["bill_id", "title", "major"],
  shuffled(await billsOf(topicFile(109)), 1).slice(0, 2000),
);

const majorsOnly = scratch("majors.hopper");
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
    const onTwo = libraryOn("0,1", model, "many.json");
    note(`${name}: library, two cores, from cold, titles/s`, onTwo.fromCold);
    note(`${name}: library, two cores, the last 300,000, titles/s`, onTwo.warm);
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
}

printFigures();

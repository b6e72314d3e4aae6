import { join } from "node:path";
import { alignedRows } from "../src/cli/terminal.ts";
import type { PassageEvaluation } from "../src/network/passage/evaluation/evaluate.ts";
import { type PassageScores, SCORE_NAMES } from "../src/network/passage/evaluation/scores.ts";
import { ablationTable, lawInWords, scoreTables, scoreText } from "../src/reports/passage/wording.ts";
import { congresses, congressFolder, sharedPath } from "./data.ts";
import { hopper, note, printFigures, run, scratchFolder } from "./measure.ts";

/** Trains on the four Congresses before the one tested, which an argument may name. */
const tested = Number(process.argv[2] ?? 116);
const folders = congresses(tested - 4, tested).map(congressFolder);
const python = process.env.PEER_PYTHON;

function peerRow(day: string): string[][] {
  if (!python) return [];
  const { stdout, seconds } = run([python, "-B", sharedPath("peers/passage.py"), day, ...folders]);
  note("LightGBM: train and forecast, s", seconds);
  const scores: PassageScores = JSON.parse(stdout).lightgbm;
  return [["LightGBM", ...SCORE_NAMES.map((name) => scoreText(name, scores[name]))]];
}

for (const day of ["0", "30"]) {
  const { stdout, seconds } = hopper("passage", "evaluate", ...folders, "--day", day, "--json");
  note("Evaluate, with four models trained again, s", seconds);
  const evaluation: PassageEvaluation = JSON.parse(stdout);
  const [all, substantive] = scoreTables(evaluation);
  console.log(`Congress ${tested}, day ${day}\n`);
  for (const { caption, columns, rows } of [
    { ...all, rows: [...all.rows, ...peerRow(day)] },
    substantive,
    ablationTable(evaluation),
  ]) {
    console.log(`${caption}\n${alignedRows([columns, ...rows])}\n`);
  }
  const intervals = SCORE_NAMES.map((name) => [
    name,
    ...Object.values(evaluation.intervals[name]).map((end) => scoreText(name, end)),
  ]);
  console.log(`${alignedRows([["95% interval", "From", "To"], ...intervals])}\n`);
  console.log(`${[lawInWords(evaluation), evaluation.limit].filter(Boolean).join("\n")}\n`);
}

const scratch = scratchFolder();
const [model, out] = ["passage.hopper", "forecasts.csv"].map((name) => join(scratch, name));
const training = hopper("passage", "train", ...folders.slice(0, -1), "--out", model);
note("Train on four Congresses, s", training.seconds);
note("Train on four Congresses, MB", training.megabytes);
for (let round = 0; round < 3; round++) {
  const forecast = hopper("passage", "predict", ...folders.slice(-2), "--model", model, "--day", "30", "--out", out);
  note("Forecast a Congress, with its history, s", forecast.seconds);
  note("Forecast a Congress, with its history, MB", forecast.megabytes);
}
printFigures();

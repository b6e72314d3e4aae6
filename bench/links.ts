import { join } from "node:path";
import { evaluateLinks, type LinkEvaluation, loadCongress, prepareLinks, triadClosure } from "../src/app/index.ts";
import { alignedRows, percent } from "../src/cli/terminal.ts";
import { pairScoresIn } from "../src/network/links/evaluation.ts";
import { score, span, topicGain } from "../src/reports/links/wording.ts";
import { congresses, congressFolder, quiet, sharedPath } from "./data.ts";
import { hopper, note, printFigures, run, scratchFolder } from "./measure.ts";

const MIDTERM = "2019-12-31";
const folders = (first: number, last: number) => congresses(first, last).map(congressFolder);
const show = (title: string, rows: string[][]) => console.log(`${title}\n${alignedRows(rows)}\n`);

const HEAD = [
  "",
  "AUC",
  "Precision at 20",
  "Recall at 20",
  "Walk's AUC",
  "Pairs: stated",
  "came true",
  "Signers: stated",
  "came true",
];

function summaryOf(name: string, scores: LinkEvaluation): string[] {
  const { auc, precision_at_20, recall_at_20, supervised_walk, calibration } = scores;
  const shares = Object.values(calibration).flatMap((of) => [
    percent(of?.stated ?? null),
    percent(of?.observed ?? null),
  ]);
  return [name, ...[auc, precision_at_20, recall_at_20, supervised_walk.auc].map(score), ...shares];
}

async function printScores(model: string, withoutHistory: string): Promise<void> {
  const [history, subject] = await Promise.all(folders(115, 116).map((folder) => loadCongress(folder, quiet)));
  const scores = await evaluateLinks([history, subject], { ...quiet, model });
  const methods = pairScoresIn(scores).map(([name, of]) => [
    name,
    score(of.auc),
    span(of.auc_interval),
    score(of.precision_at_20),
    span(of.precision_at_20_interval),
  ]);
  show("Trained on the 114th and 115th, tested on the 116th", [["", "AUC", "", "Precision at 20", ""], ...methods]);
  console.log(`${topicGain(scores)}\n`);
  const recalls = Object.entries({ combined: scores, past_cosponsors: scores.past_cosponsors ?? scores });
  show(
    "Later signers",
    recalls.map(([name, of]) => [name, score(of.recall_at_20), span(of.recall_at_20_interval ?? [0, 0])]),
  );

  const variants = {
    "On 2019-03-31": [[history, subject], { model, asOf: "2019-03-31" }],
    "On 2020-06-30": [[history, subject], { model, asOf: "2020-06-30" }],
    "Trained without the 113th": [[history, subject], { model: withoutHistory }],
    "No history": [subject, { model }],
    "No history, roster or seats": [{ ...subject, legislators: [], seats: [] }, { model }],
    "Shipped model, 112th": [folders(111, 112), { model: "shipped" }],
    "Shipped model, 119th (unfinished)": [folders(118, 119), { model: "shipped" }],
  } as const;
  const rows = [summaryOf(`On ${MIDTERM}`, scores)];
  for (const [name, [source, options]] of Object.entries(variants))
    rows.push(summaryOf(name, await evaluateLinks(source, { ...quiet, ...options })));
  show("Other days and records", [HEAD, ...rows]);
}

async function printTriads(): Promise<void> {
  const { methods } = await triadClosure(folders(97, 109), quiet);
  const rows = Object.entries(methods).map(([name, of]) => [
    name,
    score(of.accuracy),
    score(of.expected_accuracy),
    of.p_value?.toExponential(2) ?? "",
  ]);
  show("Table 4, the 97th to the 109th", [["", "Accuracy", "Expected", "p"], ...rows]);
}

async function timeAnswers(model: string): Promise<void> {
  const outlook = (await prepareLinks(folders(115, 116), { ...quiet, model, asOf: MIDTERM })).warm();
  for (let number = 100; number <= 5000; number += 100) {
    const start = performance.now();
    const [first] = outlook.signers(`HR${number}`).suggestions;
    const middle = performance.now();
    outlook.partners(first.legislator_id);
    note("One bill's signers, ms", middle - start);
    note("One member's partners, ms", performance.now() - middle);
  }
}

function printPeers(python: string): void {
  for (const [script, given] of Object.entries({ "links.py": folders(113, 116), "signers.py": folders(115, 116) })) {
    const { stdout, seconds } = run([python, "-B", sharedPath("peers", script), ...given]);
    console.log(`${script}: ${JSON.stringify(JSON.parse(stdout))}\n`);
    note(`${script}, training and scoring, s`, seconds);
  }
}

const scratch = scratchFolder();
const [model, withoutHistory] = ["links.hopper", "alone.hopper"].map((name) => join(scratch, name));
note("links train 113 114 115, s", hopper("links", "train", ...folders(113, 115), "--out", model).seconds);
note("links train 114 115, s", hopper("links", "train", ...folders(114, 115), "--out", withoutHistory).seconds);
await printScores(model, withoutHistory);
await printTriads();
for (let turn = 0; turn < 3; turn++) {
  const parameters = ["--model", model, "--as-of", MIDTERM, "--out", join(scratch, "pairs.csv")];
  const { seconds, megabytes } = hopper("links", "predict", ...folders(115, 116), ...parameters);
  note("links predict, all pairs, s", seconds);
  note("links predict, MB", megabytes);
}
await timeAnswers(model);
if (process.env.PEER_PYTHON) printPeers(process.env.PEER_PYTHON);
printFigures();

import { loadTopicModel, trainTopicModel } from "../src/app/index.ts";
import { alignedRows, percent } from "../src/cli/terminal.ts";
import { hashTitle } from "../src/text/title-hash.ts";
import { Tokenizer } from "../src/text/tokenizer.ts";
import type { CodedBill } from "../src/topics/bills.ts";
import { evaluate } from "../src/topics/evaluation/evaluate.ts";
import { markBills } from "../src/topics/evaluation/mark-bills.ts";
import { retrain } from "../src/topics/retraining/retrain.ts";
import { MIN_TEST_TITLES } from "../src/topics/retraining/set-aside.ts";
import { TopicModel } from "../src/topics/topic-model.ts";
import { billsOf, congresses, quiet, shuffled, topicFile } from "./data.ts";

type Bills = readonly CodedBill[];

const warn = quiet.onWarning;
const show = (rows: (string | number)[][], textColumns = 1) => console.log(`${alignedRows(rows, textColumns)}\n`);
const coded = (first: number, last = first) => billsOf(...congresses(first, last).map(topicFile));
const trained = async (bills: Bills, base?: TopicModel) => (await trainTopicModel(bills, { ...quiet, base })).model;
export const picked = (bills: Bills) => bills.map((bill) => ({ ...bill, picked: true }));

function unseenBy(model: TopicModel, bills: Bills): Bills {
  const seen = model.hasSeen(bills.map(({ title }) => title));
  return bills.filter((_, index) => !seen[index]);
}

export function sentTo(decision: "accept" | "review", model: TopicModel, bills: Bills): Bills {
  const predictions = model.classify(bills);
  return bills.filter((_, index) => predictions[index].decision === decision);
}

/** Deals the majors of this share of the bills out again among them. */
export function corrupted(bills: Bills, share: number): Bills {
  const dealt = shuffled(bills.slice(0, Math.round(share * bills.length)), 2);
  return bills.map((bill, index) => ({ ...bill, major: (dealt[index] ?? bill).major }));
}

/** A base of the Congresses before, the team's bills in random order, and the next Congress's titles that are in neither. */
export async function setting(congress: number) {
  const base = await trained(await coded(103, congress - 1));
  const team = shuffled(await coded(congress), 1);
  return { congress, base, team, later: unseenBy(await trained(team, base), await coded(congress + 1)) };
}
type Setting = Awaited<ReturnType<typeof setting>>;

/** Retrains with `base` live. */
export async function retrained(base: TopicModel, bills: Bills) {
  const result = await retrain(
    bills.map((bill) => ({ blind: !bill.picked, picked: false, ...bill })),
    {
      codebook: base.codebook,
      live: base,
      base: base.parameters,
      spareJudge: async () => (await loadTopicModel()).parameters.ensemble,
      warn,
      onProgress: () => {},
    },
  );
  if (result.outcome === "insufficient_evidence") throw new Error(result.reason);
  return { ...result, model: new TopicModel(result.candidate) };
}

export const scoresOn = (model: TopicModel, bills: Bills) => evaluate(markBills(model, bills, { warn }));

const SCORES = ["Accuracy", "Accepted", "Accepted accuracy"];
function cellsOf(model: TopicModel, bills: Bills): string[] {
  const { accuracy, accepted } = scoresOn(model, bills);
  return [accuracy, accepted.coverage, accepted.accuracy].map(percent);
}

async function verdicts({ congress, base, team, later }: Setting) {
  const hard = sentTo("review", base, team);
  const easy = sentTo("accept", base, later);
  const batches = {
    "All, at random": team,
    "3,000 at random": team.slice(0, 3000),
    "Review only": picked(hard),
    "Review only, not marked picked": hard,
    "Review only, 30% shuffled": picked(corrupted(hard, 0.3)),
    "Review only, 60% shuffled": picked(corrupted(hard, 0.6)),
    "30% shuffled": corrupted(team, 0.3),
    "60% shuffled": corrupted(team, 0.6),
    "All shuffled": corrupted(team, 1),
    "Health, and 500 at random": team.filter(({ major }, index) => String(major) === "3" || index < 500),
  };
  const onLater = (model: TopicModel) => [...cellsOf(model, later), percent(scoresOn(model, easy).accuracy)];
  const rows = [["The base", "", "", "", ...onLater(base)]];
  for (const [name, bills] of Object.entries(batches)) {
    const { outcome, scores, model } = await retrained(base, bills);
    rows.push([name, outcome, String(scores.titles), (100 * Number(scores.lower_bound)).toFixed(1), ...onLater(model)]);
  }
  const title = `Codes of the ${congress}th, scored on the ${congress + 1}th`;
  show([[title, "Verdict", "Titles", "Bound", ...SCORES, "On easy bills"], ...rows], 2);
}

/** Runs of 1,500 bills: how many have enough test titles at each share aside, and how many are promoted. */
async function smallTeams(settings: readonly Setting[], order: "random" | "consecutive") {
  const tokenizer = new Tokenizer();
  const runs: { fifth: number; quarter: number; isPromoted: boolean }[] = [];
  for (const { congress, base, team } of settings) {
    const bills = order === "random" ? team : await coded(congress);
    for (let start = 0; start + 1500 <= bills.length; start += 1500) {
      const run = bills.slice(start, start + 1500);
      const hashes = [...new Set(unseenBy(base, run).map(({ title }) => hashTitle(tokenizer.normalise(title))))];
      const [fifth, quarter] = [5, 4].map((oneIn) => hashes.filter((hash) => hash % oneIn === 0).length);
      const isPromoted = quarter >= MIN_TEST_TITLES && (await retrained(base, run)).outcome === "promoted";
      runs.push({ fifth, quarter, isPromoted });
    }
  }
  const enough = (share: "fifth" | "quarter") => runs.filter((run) => run[share] >= MIN_TEST_TITLES).length;
  console.log(
    `Of ${runs.length} runs of 1,500 ${order} bills, ${enough("fifth")} get a verdict with a fifth aside and ` +
      `${enough("quarter")} with a quarter; ${runs.filter(({ isPromoted }) => isPromoted).length} are promoted.\n`,
  );
}

async function withoutBase({ congress, team, later }: Setting) {
  const first = team.slice(0, 1500);
  const hard = sentTo("review", await trained(first), team.slice(1500));
  const batches = {
    "1,500 at random": first,
    "Those, and the review bills as picked": [...first, ...picked(hard)],
    "The same, none marked picked": [...first, ...hard],
    "The same, all marked picked": picked([...first, ...hard]),
  };
  const rows = [];
  for (const [name, bills] of Object.entries(batches)) rows.push([name, ...cellsOf(await trained(bills), later)]);
  show([[`No base: the ${congress}th, scored on the ${congress + 1}th`, ...SCORES], ...rows]);
}

/** An invented team that files three common subjects elsewhere. */
function withOtherHabits(bills: Bills): Bills {
  const habits = Object.entries({ 1: /\btax|revenue/i, 13: /veteran/i, 2: /child|school|student/i });
  return bills.map((bill) => ({
    ...bill,
    major: habits.find(([, words]) => words.test(bill.title))?.[0] ?? bill.major,
  }));
}

async function adaptingAgainstAfresh() {
  const base = await trained(await coded(103));
  const team = shuffled(await coded(104, 107), 1);
  const later = unseenBy(await trained(team, base), await coded(108));
  const rows = [];
  for (const size of [2000, 4000, 8000, 16_000, team.length]) {
    const bills = team.slice(0, size);
    const cells = [];
    let titles = 0;
    for (const recode of [(some: Bills) => some, withOtherHabits]) {
      const models = [await trained(recode(bills), base), await trained(recode(bills))];
      cells.push(...models.map((model) => percent(scoresOn(model, recode(later)).accuracy)));
      titles = models[1].parameters.titleHashes.length;
    }
    rows.push([(titles / base.parameters.titleHashes.length).toFixed(1), ...cells]);
  }
  show([
    ["Team's titles over the base's", "Adapted", "Afresh", "Other habits, adapted", "Other habits, afresh"],
    ...rows,
  ]);
}

async function study() {
  const settings = [await setting(105), await setting(106), await setting(107)];
  await smallTeams(settings, "random");
  await smallTeams(settings, "consecutive");
  await adaptingAgainstAfresh();
  // The rules were chosen without the 109th.
  for (const each of [...settings, await setting(108)]) {
    await verdicts(each);
    await withoutBase(each);
  }
}

if (import.meta.main) await study();

import { meanOf } from "../../learn/moments.ts";
import type { Findings, Group } from "../../topics/experiments/findings.ts";
import { SCORERS, TOPIC_MEASURES } from "../../topics/experiments/scoring.ts";
import { lineChart } from "../charts/lines.ts";
import { shareScale } from "../charts/reliability.ts";
import { count, inWords, NONE, percent, points } from "../format.ts";
import { CLASSIFIER_LABELS, topicLabel } from "../labels.ts";
import { figure, paragraph, section, table, withAside } from "../parts.ts";
import { acceptedSpread, agreementParts } from "./paper-accounts.ts";
import {
  type Account,
  accuracyHeadline,
  billCount,
  gainHeadline,
  groupWhere,
  MEASURE_NAMES,
  plusMinus,
  spreadCell,
  topicChart,
  valuesOf,
  whiskered,
} from "./pieces.ts";

export function crossValidation(findings: Findings): Account {
  const {
    groups: [folds],
    corpus,
    settings,
  } = findings;
  const accepted = {
    value: percent(acceptedSpread(folds, "accuracy").mean),
    detail: `on ${percent(acceptedSpread(folds, "coverage").mean)} of the bills`,
  };
  const measures = ["accuracy", "macro_precision", "macro_recall", "macro_f1"] as const;
  return {
    question: "How well does it work on titles that it has not seen?",
    headlines: [
      accuracyHeadline("Accuracy", folds),
      { name: "On accepted bills", ...accepted },
      {
        name: "Macro F1",
        value: percent(folds.overall("ensemble", "macro_f1").mean),
        detail: "Each topic counts alike",
      },
    ],
    method: `The titles were dealt into ${settings.folds} folds, and each fold was coded by a model trained and calibrated on the others. Bills with the same title stayed together. The spread is between folds. Folds mix the Congresses, so expect less on a new one.`,
    sections: [
      section(
        "The classifiers",
        table(
          "Precision, recall and F1 are means over the topics.",
          ["Classifier", "Accuracy", "Precision", "Recall", "F1"],
          SCORERS.map((scorer) => [
            CLASSIFIER_LABELS[scorer],
            ...measures.map((measure) => spreadCell(folds.overall(scorer, measure))),
          ]),
        ),
      ),
      section(
        "By topic",
        topicChart(findings, [["F1", folds]], "f1"),
        table(
          "The ensemble's scores.",
          ["Topic", "Bills", ...Object.values(MEASURE_NAMES)],
          corpus.topics.map((topic, label) => [
            topicLabel(topic),
            billCount(settings.folds * folds.bills("test", label)),
            ...TOPIC_MEASURES.map((measure) => spreadCell(folds.topic("ensemble", measure, label))),
          ]),
        ),
      ),
      section("Which codes can be kept", agreementParts(folds)),
    ],
  };
}

export function forward(findings: Findings): Account {
  const tests = valuesOf(findings, "congress").map((congress) => {
    const all = groupWhere(findings, { congress, titles: "all" }) as Group;
    return {
      congress,
      group: all,
      all: all.overall("ensemble").mean,
      fresh: groupWhere(findings, { congress, titles: "new" })?.overall("ensemble").mean ?? null,
      accepted: acceptedSpread(all, "accuracy").mean,
      coverage: acceptedSpread(all, "coverage").mean,
    };
  });
  const NAMES = { all: "All bills", fresh: "New titles only", accepted: "Accepted bills" };
  const fields = Object.keys(NAMES) as (keyof typeof NAMES)[];
  const chart = lineChart({
    label: `Accuracy by Congress: ${tests.map(({ congress, all }) => `${congress} ${percent(all)}`).join(", ")}.`,
    x: { name: "Congress", steps: tests.map(({ congress }) => String(congress)) },
    y: shareScale("Accuracy"),
    lines: fields.map((field) => ({ name: NAMES[field], points: tests.map((test, x) => ({ x, y: test[field] })) })),
  });
  const undated = findings.corpus.bills.filter(({ congress }) => congress === null).length;
  return {
    question: "How well does it code the next Congress?",
    headlines: fields.map((field) => {
      const values = tests.flatMap((test) => test[field] ?? []);
      if (values.length === 0) return { name: NAMES[field], value: NONE, detail: "There were none" };
      const detail =
        values.length > 1
          ? `The mean, from ${percent(Math.min(...values))} to ${percent(Math.max(...values))}`
          : undefined;
      return { name: NAMES[field], value: percent(meanOf(values)), detail };
    }),
    method: `Each Congress was coded by a model trained and calibrated on the earlier ones alone, which is how a model is really used.${undated > 0 ? ` ${count(undated)} bills of no known Congress were left out.` : ""}`,
    sections: [
      section(
        "Accuracy by Congress",
        figure(chart, "Acceptance aims at 90%. Coding habits move between Congresses, so one can fall short."),
        table(
          "A new title is one that no earlier Congress had.",
          ["Congress", "Trained on", "Bills", ...Object.values(NAMES), "Share accepted"],
          tests.map((test) => [
            test.congress,
            ...(["training", "test"] as const).map((set) => billCount(test.group.bills(set))),
            ...[...fields.map((field) => test[field]), test.coverage].map((share) => percent(share)),
          ]),
        ),
      ),
      section(
        "The classifiers",
        table(
          "Accuracy on all bills.",
          ["Congress", ...SCORERS.map((scorer) => CLASSIFIER_LABELS[scorer])],
          tests.map(({ congress, group }) => [
            congress,
            ...SCORERS.map((scorer) => percent(group.overall(scorer).mean)),
          ]),
        ),
      ),
    ],
  };
}

export function active(findings: Findings): Account {
  const ORDERS = ["random", "low agreement"];
  const rounds = valuesOf(findings, "coded").map((coded) => {
    const groups = ORDERS.map((order) => groupWhere(findings, { coded, order }) as Group);
    return { coded, groups, gain: groups[1].gainOver(groups[0]) };
  });
  const last = rounds.at(-1) as (typeof rounds)[number];
  const [atRandom, hardFirst] = last.groups.map((group) => group.overall("ensemble").mean as number);
  const caughtUp = rounds.find(({ groups }) => (groups[1].overall("ensemble").mean as number) >= atRandom);
  const chart = lineChart({
    label: `After ${count(last.coded)} titles: ${percent(atRandom)} at random, and ${percent(hardFirst)} with low agreement first.`,
    x: { name: "Titles coded", steps: rounds.map(({ coded }) => count(coded)) },
    y: shareScale("Accuracy"),
    lines: ORDERS.map((order, at) => ({
      name: inWords(order),
      points: rounds.map(({ groups }, x) => ({ x, ...whiskered(groups[at].overall("ensemble")) })),
    })),
  });
  return {
    question: "Does the model learn faster from the bills that it disputes?",
    headlines: [
      accuracyHeadline("Coded at random", last.groups[0]),
      accuracyHeadline("Low agreement first", last.groups[1]),
      gainHeadline("Low agreement over random", last.gain),
    ],
    method: `Each draw starts from ${count(rounds[0].coded)} random titles, and adds as many in each round: at random, or in the order of the review queue under the model so far. Both are tested on the same ${billCount(last.groups[0].bills("test"))} random titles.`,
    sections: section(
      "Accuracy round by round",
      paragraph(
        caughtUp && caughtUp !== last
          ? `Low agreement first needed ${count(caughtUp.coded)} titles to match what ${count(last.coded)} random ones gave. `
          : "Low agreement first saved no round of coding here. ",
        "Titles chosen that way are no random sample, so they cannot measure accuracy, and may take people longer to code.",
      ),
      figure(chart, null),
      table(
        "The difference is taken draw by draw.",
        ["Titles coded", ...ORDERS.map(inWords), "Difference"],
        rounds.map(({ coded, groups, gain }) => [
          count(coded),
          ...groups.map((group) => spreadCell(group.overall("ensemble"))),
          withAside(points(gain.mean as number, 1), plusMinus(gain)),
        ]),
      ),
    ),
  };
}

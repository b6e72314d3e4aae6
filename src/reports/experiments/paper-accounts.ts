import { type Findings, type Group, levelSpreads } from "../../topics/experiments/findings.ts";
import { TEST_TITLES_A_TOPIC } from "../../topics/experiments/samples.ts";
import { LEVELS, SCORERS, TOPIC_MEASURES } from "../../topics/experiments/scoring.ts";
import { lineChart } from "../charts/lines.ts";
import { shareScale } from "../charts/reliability.ts";
import { count, inWords, percent } from "../format.ts";
import type { Content } from "../html.ts";
import { CLASSIFIER_LABELS } from "../labels.ts";
import { figure, paragraph, section, table } from "../parts.ts";
import {
  type Account,
  accuracyHeadline,
  billCount,
  type Columns,
  classifierChart,
  classifierTable,
  gainHeadline,
  groupWhere,
  spreadCell,
  topicChart,
  topicTable,
  valuesOf,
  whiskered,
} from "./pieces.ts";

const perTopic = (size: unknown) => `${count(size as number)} a topic`;
const TESTED = `tested on up to ${TEST_TITLES_A_TOPIC} others of each topic`;

/** A small topic has fewer titles to hold out, and in a small corpus that is every topic. */
function weighing({ corpus }: Findings, group: Group): string {
  const tested = corpus.topics.map((_, label) => Math.round(group.bills("test", label)));
  const [least, most] = [Math.min(...tested), Math.max(...tested)];
  return least === most
    ? "Small topics count as much as large ones here."
    : `The topics gave from ${least} to ${most} test titles each, and count in that proportion.`;
}

export function learningCurve(findings: Findings): Account {
  const { groups } = findings;
  const columns: Columns = groups.map((group) => [perTopic(group.condition.size), group]);
  const ends = columns.filter((_, at) => at === 0 || at === columns.length - 1);
  const curve = lineChart({
    label: `The ensemble's accuracy: ${columns.map(([name, group]) => `${percent(group.overall("ensemble").mean)} at ${name}`).join(", ")}.`,
    x: { name: "Training titles a topic", steps: groups.map(({ condition }) => count(condition.size as number)) },
    y: shareScale("Accuracy"),
    lines: SCORERS.map((scorer) => ({
      name: CLASSIFIER_LABELS[scorer],
      points: groups.map((group, x) => ({
        x,
        ...(scorer === "ensemble" ? whiskered(group.overall(scorer)) : { y: group.overall(scorer).mean }),
      })),
    })),
  });
  return {
    question: "How many bills must be coded?",
    headlines: columns.map(([name, group]) => accuracyHeadline(`Accuracy at ${name}`, group)),
    method: `In each draw the classifiers were trained on so many random titles of each topic, and ${TESTED}. ${weighing(findings, groups[0])} Accuracy on an ordinary run of bills may differ.`,
    sections: [
      section(
        "Accuracy by the size of the training sample",
        figure(curve, null),
        classifierTable("Accuracy.", columns),
        classifierTable("Mean precision over the topics.", columns, "macro_precision"),
      ),
      section(
        "Which topics gain from more coding",
        topicChart(findings, ends, "f1"),
        TOPIC_MEASURES.map((measure) => topicTable(findings, columns, "ensemble", measure)),
      ),
      section(
        "Each classifier by topic",
        paragraph("Their precision and recall are in the table of topics that was written beside this report."),
        SCORERS.slice(1).map((scorer) => topicTable(findings, columns, scorer, "f1")),
      ),
    ],
  };
}

/** The same sections for each size. The headlines are of the largest. */
function bySize(findings: Findings, sectionsAt: (size: number, suffix: string) => Content) {
  const sizes = valuesOf(findings, "size");
  return {
    size: sizes.at(-1) as number,
    sections: sizes.map((size) => sectionsAt(size, sizes.length > 1 ? `, at ${count(size)}` : "")),
  };
}

export function duplicates(findings: Findings): Account {
  const columnsAt = (size: number): Columns =>
    findings.groups
      .filter(({ condition }) => condition.size === size)
      .map((group) => [`Repeats ${group.condition.repeats}`, group]);
  const { size, sections } = bySize(findings, (size, suffix) => {
    const columns = columnsAt(size);
    return [
      section(
        `Accuracy with and without repeats${suffix}`,
        paragraph(
          "With repeats kept, some test titles were also among the training titles. The last column leaves those out, and so shows whether the model itself is any better.",
        ),
        classifierChart(columns),
        classifierTable("Accuracy.", columns),
      ),
      section(
        `By topic${suffix}`,
        (["ensemble", "svm"] as const).map((scorer) => topicTable(findings, columns.slice(0, 2), scorer, "precision")),
      ),
    ];
  });
  const columns = columnsAt(size);
  return {
    question: "Do repeated titles flatter the scores?",
    headlines: [
      ...columns.map(([name, group]) => accuracyHeadline(name, group)),
      gainHeadline("Keeping them adds", columns[1][1].gainOver(columns[0][1])),
    ],
    method: `In each draw the classifiers were trained on up to ${perTopic(size)} and ${TESTED}: once from one bill for each title, and once from all bills.`,
    sections,
  };
}

export function sampling(findings: Findings): Account {
  const group = (size: number, training: string, test: string) =>
    groupWhere(findings, { size, training, test }) as Group;
  const testedOn = (size: number, test: string): Columns =>
    ["stratified", "random"].map((training) => [`${inWords(training)} training`, group(size, training, test)]);
  const { size, sections } = bySize(findings, (size, suffix) => {
    const [onRandom, onStratified] = ["random", "stratified"].map((test) => testedOn(size, test));
    const ownKind: Columns = [
      ["Stratified throughout", onStratified[0][1]],
      ["Random throughout", onRandom[1][1]],
    ];
    return [
      section(
        `On an ordinary run of bills${suffix}`,
        paragraph("Both models are tested on the same random sample. This is the comparison to choose by."),
        classifierChart(onRandom),
        classifierTable("Accuracy on a random sample.", onRandom),
        topicChart(findings, onRandom, "f1"),
      ),
      section(
        `On a stratified sample${suffix}`,
        paragraph(
          "Both are tested on the same stratified sample, which is the one to go by if small topics matter most. ",
          weighing(findings, onStratified[0][1]),
        ),
        classifierTable("Accuracy on a stratified sample.", onStratified),
      ),
      section(
        `Each on its own kind of sample${suffix}`,
        paragraph(
          "Here the test titles change along with the training titles, so the difference is not that of the sampling alone.",
        ),
        classifierTable("Accuracy.", ownKind),
        topicTable(findings, ownKind, "svm", "precision"),
      ),
    ];
  });
  const columns = testedOn(size, "random");
  return {
    question: "Should the training sample be stratified or random?",
    headlines: [
      ...columns.map(([name, each]) => accuracyHeadline(name, each)),
      gainHeadline("Random over stratified", columns[1][1].gainOver(columns[0][1])),
    ],
    method: `In each draw one model was trained on up to ${perTopic(size)}, and another on as many titles taken at random. The figures above are accuracies on the same random test sample.`,
    sections,
  };
}

export function agreement(findings: Findings): Account {
  const { size, sections } = bySize(findings, (size, suffix) =>
    section(`Accuracy and coverage${suffix}`, agreementParts(groupWhere(findings, { size }) as Group)),
  );
  const group = groupWhere(findings, { size }) as Group;
  const kept = (name: string, accuracy: number | null, coverage: number | null) => ({
    name,
    value: percent(accuracy),
    detail: `on ${percent(coverage)} of the bills`,
  });
  const [four, three] = [0, 1].map((at) => levelSpreads(group, at));
  return {
    question: "Which machine codes can be kept?",
    headlines: [
      kept("All four agree", four.cumulative_accuracy.mean, four.cumulative_coverage.mean),
      kept("Three or more agree", three.cumulative_accuracy.mean, three.cumulative_coverage.mean),
      kept("Accepted, aiming at 90%", acceptedSpread(group, "accuracy").mean, acceptedSpread(group, "coverage").mean),
      kept("Every code", group.overall("ensemble").mean, 1),
    ],
    method: `In each draw a model was trained and calibrated on ${billCount(group.bills("training"))} random titles, and tested on ${billCount(group.bills("test"))} others.`,
    sections,
  };
}

export const acceptedSpread = (group: Group, part: "accuracy" | "coverage") =>
  group.spread(({ accepted }) => accepted?.[part]);

export function agreementParts(group: Group): Content {
  const levels = LEVELS.map((name, at) => ({ name, ...levelSpreads(group, at) })).filter(
    ({ coverage }) => coverage.mean,
  );
  const line = (name: string, field: "cumulative_accuracy" | "calibrated_accuracy") => ({
    name,
    points: levels.map((level) => ({ x: level.cumulative_coverage.mean as number, ...whiskered(level[field]) })),
  });
  const chart = lineChart({
    label: `Accuracy by agreement: ${levels.map(({ name, accuracy }) => `${name} ${percent(accuracy.mean)}`).join(", ")}.`,
    x: shareScale("Share of the bills kept", undefined, 1),
    y: shareScale("Accuracy of those kept"),
    lines: [
      line("Kept by votes", "cumulative_accuracy"),
      line("Kept by confidence", "calibrated_accuracy"),
      {
        name: "Acceptance rule",
        style: "dots",
        points: [
          { x: acceptedSpread(group, "coverage").mean as number, ...whiskered(acceptedSpread(group, "accuracy")) },
        ],
      },
    ],
  });
  return [
    paragraph(
      "The plain rule takes the code with most votes, and keeps it if enough classifiers agree. The calibrated rule keeps the codes that the ensemble is surest of. Each point compares the two on the same number of bills, from all four agreeing on the left to every bill on the right.",
    ),
    figure(chart, "The acceptance rule chose its threshold without seeing the test titles."),
    table(
      "At each level alone, and at that level or a higher one.",
      [
        "Classifiers that agree",
        "Share of bills",
        "Accuracy",
        "Share, cumulative",
        "Accuracy, cumulative",
        "As many by confidence",
      ],
      levels.map(({ name, ...spreads }) => [inWords(name), ...Object.values(spreads).map(spreadCell)]),
    ),
  ];
}

import type { Findings, Group, MEASURES, Spread } from "../../topics/experiments/findings.ts";
import { SCORERS, type Scorer, type TOPIC_MEASURES } from "../../topics/experiments/scoring.ts";
import { shareScale } from "../charts/reliability.ts";
import { rowChart } from "../charts/rows.ts";
import { count, decimal, NONE, percent, points } from "../format.ts";
import type { Content } from "../html.ts";
import { CLASSIFIER_LABELS, chartedTopics, topicLabel } from "../labels.ts";
import { figure, table, withAside } from "../parts.ts";

/** What one experiment's report says, around the parts that all of them have. */
export interface Account {
  readonly question: string;
  readonly headlines: { name: string; value: string; detail?: string }[];
  readonly method: string;
  readonly sections: Content;
}

/** Groups to compare, by what to call them. */
export type Columns = readonly (readonly [name: string, group: Group])[];

export const MEASURE_NAMES = { precision: "Precision", recall: "Recall", f1: "F1" };

export const plusMinus = ({ sd }: Spread) => (sd === null ? null : `± ${decimal(100 * sd, 1)}`);
export const spreadCell = (spread: Spread) => withAside(percent(spread.mean), plusMinus(spread));
export const billCount = (mean: number) => count(Math.round(mean));

/** Two standard deviations each way, which hold about 95% of single draws. */
export function whiskered({ mean, sd }: Spread) {
  const ends = mean !== null && sd !== null && { low: Math.max(0, mean - 2 * sd), high: Math.min(1, mean + 2 * sd) };
  return { value: mean, y: mean, ...ends };
}

export function accuracyHeadline(name: string, group: Group) {
  const accuracy = group.overall("ensemble");
  const detail = [plusMinus(accuracy), `trained on ${billCount(group.bills("training"))}`];
  return { name, value: percent(accuracy.mean), detail: detail.filter(Boolean).join(", ") };
}

export function gainHeadline(name: string, gain: Spread) {
  return { name, value: gain.mean === null ? NONE : points(gain.mean, 1), detail: plusMinus(gain) ?? undefined };
}

export function groupWhere({ groups }: Findings, wanted: Record<string, string | number>): Group | undefined {
  return groups.find(({ condition }) => Object.entries(wanted).every(([key, value]) => condition[key] === value));
}

export function valuesOf({ groups }: Findings, key: string): number[] {
  return [...new Set(groups.map(({ condition }) => condition[key] as number))];
}

export function classifierTable(
  caption: string,
  columns: Columns,
  measure: (typeof MEASURES)[number] = "accuracy",
): Content {
  return table(
    caption,
    ["Classifier", ...columns.map(([name]) => name)],
    SCORERS.map((scorer) => [
      CLASSIFIER_LABELS[scorer],
      ...columns.map(([, group]) => spreadCell(group.overall(scorer, measure))),
    ]),
  );
}

export function classifierChart(columns: Columns): Content {
  const said = columns.map(([name, group]) => `${name} ${percent(group.overall("ensemble").mean)}`);
  const chart = rowChart({
    label: `The ensemble's accuracy: ${said.join(", ")}.`,
    rows: SCORERS.map((scorer) => CLASSIFIER_LABELS[scorer]),
    scale: shareScale("Accuracy"),
    series: columns.map(([name, group]) => ({
      name,
      estimates: SCORERS.map((scorer) => whiskered(group.overall(scorer))),
    })),
  });
  return figure(chart, null);
}

type TopicMeasure = (typeof TOPIC_MEASURES)[number];

/** With two columns or more, the last one's gain over the first is added. */
export function topicTable({ corpus }: Findings, columns: Columns, scorer: Scorer, measure: TopicMeasure): Content {
  const rows = corpus.topics.map((topic, label) => {
    const spreads = columns.map(([, group]) => group.topic(scorer, measure, label));
    const [first, last] = [spreads[0].mean, (spreads.at(-1) as Spread).mean];
    const change = first === null || last === null ? NONE : points(last - first, 1).replace(" points", "");
    return [topicLabel(topic), ...spreads.map(spreadCell), ...(columns.length > 1 ? [change] : [])];
  });
  const head = ["Topic", ...columns.map(([name]) => name), ...(columns.length > 1 ? ["Change, points"] : [])];
  return table(`${MEASURE_NAMES[measure]} by topic: ${CLASSIFIER_LABELS[scorer]}.`, head, rows);
}

export function topicChart({ corpus }: Findings, columns: Columns, measure: TopicMeasure): Content {
  const [, last] = columns.at(-1) as Columns[number];
  const meanOf = (label: number) => last.topic("ensemble", measure, label).mean ?? 0;
  const labels = chartedTopics([...corpus.topics.keys()], (label) => last.bills("test", label)).sort(
    (a, b) => meanOf(b) - meanOf(a),
  );
  const name = `The ensemble's ${measure === "f1" ? "F1" : measure}`;
  const chart = rowChart({
    label: `${name} by topic: ${labels.map((label) => `${corpus.topics[label].name} ${percent(meanOf(label), 0)}`).join(", ")}.`,
    rows: labels.map((label) => topicLabel(corpus.topics[label])),
    scale: shareScale(name, undefined, 1),
    series: columns.map(([name, group]) => ({
      name,
      estimates: labels.map((label) => whiskered(group.topic("ensemble", measure, label))),
    })),
  });
  return figure(chart, labels.length < corpus.topics.length && `The ${labels.length} largest topics.`);
}

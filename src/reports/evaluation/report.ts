import type { ConfusionCell } from "../../topics/evaluation/cells.ts";
import type { Evaluation } from "../../topics/evaluation/evaluate.ts";
import type { Interval } from "../../topics/evaluation/intervals.ts";
import type { Subset } from "../../topics/evaluation/scores.ts";
import { count, counted, decimal, NONE, percent, shortRange, signedPercent } from "../format.ts";
import type { Content } from "../html.ts";
import { CLASSIFIER_LABELS, topicLabel } from "../labels.ts";
import type { Report } from "../page.ts";
import { figure, headlines, notes, paragraph, section, table, withAside } from "../parts.ts";
import { type ExplainedChart, evaluationCharts } from "./charts.ts";
import { evaluationHeadlines } from "./headlines.ts";
import { HEAT_MAP_HEADING, HEAT_MAP_STYLE, heatMap, heatMapLead } from "./heat-map.ts";

const MISTAKES_LISTED = 10;

export interface EvaluationFindings {
  readonly evaluation: Evaluation;
  readonly cells: readonly ConfusionCell[];
  readonly warnings: readonly string[];
}

/** `subject` names the model and the bills. */
export function evaluationReport({ evaluation, cells, warnings }: EvaluationFindings, subject: string): Report {
  const charts = evaluationCharts(evaluation);
  const charted = ({ heading, lead, figure: chart }: ExplainedChart, ...more: Content[]) =>
    section(heading, paragraph(lead), figure(chart, null), more);
  return {
    title: "How well the model codes these bills",
    subtitle: `${subject} Scored in ${evaluation.codebook ?? "the labels as given"}.`,
    style: HEAT_MAP_STYLE,
    body: [
      notes(warnings),
      headlines(evaluationHeadlines(evaluation)),
      paragraph(summary(evaluation)),
      charted(charts.coverage, agreementTable(evaluation)),
      charted(charts.reliability),
      charted(charts.topics, topicTable(evaluation)),
      charted(charts.excess),
      section(
        HEAT_MAP_HEADING,
        paragraph(heatMapLead(evaluation)),
        heatMap(evaluation, cells),
        mistakes(evaluation, cells),
      ),
      classifierSection(evaluation),
      subtopicSection(evaluation),
    ],
  };
}

function summary({ bills, bills_with_context, kappa, coverage_at_90 }: Evaluation): string {
  return [
    `The model's major topic was compared with the code that people gave each of ${counted(bills, "bill")}.`,
    "People's codes are taken as right, and a bill that the model could not code counts as wrong.",
    bills_with_context > 0 && `Committees or a policy area helped it with ${count(bills_with_context)} of them.`,
    kappa !== null && `Cohen's kappa is ${decimal(kappa)}.`,
    `With hindsight, the surest ${percent(coverage_at_90)} could have been kept at 90% accuracy.`,
    "Intervals around scores count bills with the same title as one trial.",
  ]
    .filter(Boolean)
    .join(" ");
}

function agreementTable({ agreement }: Evaluation): Content {
  const cells = ({ coverage, accuracy }: Subset) => [percent(coverage), percent(accuracy)];
  return table(
    "By how many of the four classifiers voted for the code that was given.",
    ["Votes", "Bills", "Share of bills", "Accuracy", "Share with this many or more", "Their accuracy"],
    agreement
      .filter(({ exactly }) => exactly.bills > 0)
      .map(({ votes, exactly, at_least }) => [votes, count(exactly.bills), ...cells(exactly), ...cells(at_least)]),
  );
}

function topicTable({ topics, by_classifier }: Evaluation): Content {
  const score = (value: number | null, interval: Interval | null) =>
    withAside(percent(value), interval && shortRange(interval));
  const byVotes = new Map(by_classifier.plurality.topics.map(({ code, predicted }) => [code, predicted]));
  return table(
    "Each topic's bills by people's codes, by the model's, and by the most votes; then the scores with 95% intervals.",
    ["Topic", "People", "Model", "Votes", "Over or under", "Precision", "Recall", "F1"],
    topics.map((topic) => [
      topicLabel(topic),
      ...[topic.support, topic.predicted, byVotes.get(topic.code) ?? 0].map(count),
      signedPercent(topic.excess),
      score(topic.precision, topic.precision_interval),
      score(topic.recall, topic.recall_interval),
      score(topic.f1, topic.f1_interval),
    ]),
  );
}

function mistakes({ topics }: Evaluation, cells: readonly ConfusionCell[]): Content {
  const labels = new Map<string | null, string>(topics.map((topic) => [topic.code, topicLabel(topic)]));
  const commonest = cells
    .filter(({ truth, predicted }) => truth !== predicted)
    .sort((a, b) => b.bills - a.bills)
    .slice(0, MISTAKES_LISTED);
  const example = ({ titles: [{ title }] }: ConfusionCell) => (title.length > 160 ? `${title.slice(0, 160)}…` : title);
  return (
    commonest.length > 0 &&
    table(
      "The commonest mistakes, each with the title that the model was surest of.",
      ["People", "Model", "For example", "Bills"],
      commonest.map((cell) => [
        labels.get(cell.truth),
        labels.get(cell.predicted) ?? "No code",
        example(cell),
        count(cell.bills),
      ]),
      3,
    )
  );
}

function classifierSection(evaluation: Evaluation): Content {
  const members = Object.entries({ ensemble: evaluation, ...evaluation.by_classifier }).map(([name, scores]) => ({
    ...scores,
    label: CLASSIFIER_LABELS[name as keyof typeof CLASSIFIER_LABELS],
    byCode: new Map(scores.topics.map((topic) => [topic.code, topic])),
  }));
  const whole = (share: number | null) => (share === null ? NONE : Math.round(100 * share));
  return section(
    "The four classifiers",
    paragraph(
      "The ensemble's code comes from a weighted blend of the four classifiers' scores. Here each stands alone.",
    ),
    table(
      "Precision, recall and F1 are means over the topics.",
      ["Classifier", "Accuracy", "Precision", "Recall", "F1"],
      members.map((member) => [
        member.label,
        ...[member.accuracy, member.macro_precision, member.macro_recall, member.macro_f1].map((share) =>
          percent(share),
        ),
      ]),
    ),
    table(
      "F1 by topic in percent, followed by precision / recall.",
      ["Topic", ...members.slice(1).map(({ label }) => label)],
      evaluation.topics.map((topic) => [
        topicLabel(topic),
        ...members.slice(1).map(({ byCode }) => {
          const own = byCode.get(topic.code);
          return own ? withAside(String(whole(own.f1)), `${whole(own.precision)} / ${whole(own.recall)}`) : NONE;
        }),
      ]),
    ),
  );
}

function subtopicSection({ minor }: Evaluation): Content {
  return (
    minor &&
    section(
      "Subtopics",
      paragraph(
        `On the ${counted(minor.bills, "bill")} that people gave a subtopic. It is right only if the major is too.`,
      ),
      headlines([
        { name: "Accuracy", value: percent(minor.accuracy) },
        { name: "Among the top five", value: percent(minor.top_five) },
        {
          name: "On accepted bills",
          value: percent(minor.accepted.accuracy),
          detail: `${percent(minor.accepted.coverage)} of them`,
        },
      ]),
    )
  );
}

import type { Evaluation } from "../../topics/evaluation/evaluate.ts";
import type { Figure } from "../charts/frame.ts";
import { lineChart } from "../charts/lines.ts";
import { reliabilityChart, shareScale } from "../charts/reliability.ts";
import { rowChart } from "../charts/rows.ts";
import { percent, signedPercent } from "../format.ts";
import { chartedTopics, MAX_CHARTED_TOPICS, topicLabel } from "../labels.ts";

export interface ExplainedChart {
  readonly heading: string;
  /** How to read it. */
  readonly lead: string;
  readonly figure: Figure;
}

/** What both the report and the workbench draw. */
export function evaluationCharts(evaluation: Evaluation) {
  return {
    topics: topicChart(evaluation),
    excess: excessChart(evaluation),
    coverage: coverageChart(evaluation),
    reliability: {
      heading: "Can the confidence be believed?",
      lead:
        "Bills are put in ten bands by the model's confidence. A point on the dashed line was right as often as it " +
        `claimed, and one below it was too sure. The mean gap is ${(100 * evaluation.calibration_error).toFixed(1)} points.`,
      figure: reliabilityChart(evaluation.reliability, "Confidence", "Share that was right"),
    },
  } satisfies Record<string, ExplainedChart>;
}

const largest = ({ topics }: Evaluation) => chartedTopics(topics, ({ support }) => support);
const cutNote = ({ topics }: Evaluation) =>
  topics.length > MAX_CHARTED_TOPICS ? ` The chart has the ${MAX_CHARTED_TOPICS} largest topics.` : "";

function topicChart(evaluation: Evaluation): ExplainedChart {
  const topics = largest(evaluation).sort((a, b) => b.f1 - a.f1);
  return {
    heading: "Scores by topic",
    lead:
      "Precision is the share of the bills given a code that really have it. Recall is the share of a topic's bills " +
      `that were given its code. F1 is their harmonic mean. Lines are 95% intervals.${cutNote(evaluation)}`,
    figure: rowChart({
      label: `F1 by topic: ${topics.map(({ name, f1 }) => `${name} ${percent(f1, 0)}`).join(", ")}.`,
      rows: topics.map(topicLabel),
      scale: shareScale("Score", undefined, 1),
      series: [
        {
          name: "Precision",
          estimates: topics.map((topic) => ({ value: topic.precision, ...topic.precision_interval })),
        },
        { name: "Recall", estimates: topics.map((topic) => ({ value: topic.recall, ...topic.recall_interval })) },
      ],
    }),
  };
}

function excessChart(evaluation: Evaluation): ExplainedChart {
  const topics = largest(evaluation)
    .filter(({ excess }) => excess !== null)
    .sort((a, b) => (b.excess as number) - (a.excess as number));
  return {
    heading: "Over- and under-coding",
    lead:
      "How far a count of the model's codes would be from each topic's true count. Where a 95% interval misses zero, " +
      `the model gives that code too often or too seldom, and uncorrected topic shares will be biased.${cutNote(evaluation)}`,
    figure: rowChart({
      label: `Over-coding by topic: ${topics.map(({ name, excess }) => `${name} ${signedPercent(excess)}`).join(", ")}.`,
      rows: topics.map(topicLabel),
      scale: { name: "Bills given the code, against bills that have it", format: signedPercent },
      series: [
        { name: "Excess", estimates: topics.map((topic) => ({ value: topic.excess, ...topic.excess_interval })) },
      ],
      guide: 0,
    }),
  };
}

function coverageChart({ accuracy_by_coverage, agreement, accepted, accuracy }: Evaluation): ExplainedChart {
  const lowest = Math.min(0.9, accepted.accuracy ?? 1, ...accuracy_by_coverage.map((point) => point.accuracy));
  const pointOf = (kept: { coverage: number; accuracy: number | null }) => ({ x: kept.coverage, y: kept.accuracy });
  return {
    heading: "Which codes can be kept?",
    lead:
      "Keeping only the surest bills raises accuracy, and leaves the rest for people. The curve is drawn with " +
      "hindsight. The acceptance rule's threshold was set beforehand, so its point is the one to quote.",
    figure: lineChart({
      label: `Accuracy is ${percent(accepted.accuracy)} on the ${percent(accepted.coverage)} of bills accepted, and ${percent(accuracy)} on all.`,
      x: shareScale("Share of the bills kept", 0, 1),
      y: shareScale("Accuracy of those kept", Math.floor(10 * lowest) / 10, 1),
      lines: [
        { name: "Surest first", style: "curve", points: accuracy_by_coverage.map(pointOf) },
        { name: "Acceptance rule", style: "dots", points: [pointOf(accepted)] },
        {
          name: "At least 4, 3 or 2 votes",
          style: "dots",
          points: agreement.filter(({ votes }) => votes >= 2).map(({ at_least }) => pointOf(at_least)),
        },
      ],
    }),
  };
}

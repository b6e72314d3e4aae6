import { type Calibration, type Interval, type LinkEvaluation, pairScoresIn } from "../../network/links/evaluation.ts";
import { reliabilityChart } from "../charts/reliability.ts";
import { rowChart } from "../charts/rows.ts";
import { count, decimal, percent } from "../format.ts";
import type { Content } from "../html.ts";
import type { Report } from "../page.ts";
import { figure, headlines, notes, paragraph, section, table, withAside } from "../parts.ts";
import { pairTask, scopeOf, score, signerTask, span, topicGain } from "./wording.ts";

const cell = (value: number, interval: Interval) => withAside(score(value), span(interval));

export function linkReport(evaluation: LinkEvaluation): Report {
  const { auc, auc_interval, precision_at_20, precision_at_20_interval, recall_at_20, recall_at_20_interval } =
    evaluation;
  const figures = [
    { name: "New partners: AUC", value: score(auc), detail: span(auc_interval) },
    { name: "New partners: precision at 20", value: score(precision_at_20), detail: span(precision_at_20_interval) },
    ...(recall_at_20_interval
      ? [{ name: "A bill's signers: recall at 20", value: score(recall_at_20), detail: span(recall_at_20_interval) }]
      : []),
  ];
  return {
    title: "Forecast of cosponsorship",
    subtitle: scopeOf(evaluation),
    body: [
      headlines(figures),
      notes(evaluation.cautions),
      pairSection(evaluation),
      signerSection(evaluation),
      walkSection(evaluation),
    ],
  };
}

function pairSection(evaluation: LinkEvaluation): Content {
  const methods = pairScoresIn(evaluation);
  const estimates = methods.map(([, { auc, auc_interval }]) => ({
    value: auc,
    low: auc_interval[0],
    high: auc_interval[1],
  }));
  return section(
    "Whose bills will a member sign for the first time?",
    paragraph(pairTask(evaluation)),
    figure(
      rowChart({
        label: `AUC by method: ${methods.map(([name, { auc }]) => `${name} ${score(auc)}`).join(", ")}.`,
        rows: methods.map(([name]) => name.replace("supervised-walk-without-topics", "the walk without topics")),
        scale: { name: "AUC", format: (auc) => decimal(auc) },
        series: [{ name: "AUC", estimates }],
      }),
      "AUC is the chance that a sponsor whom the member went on to sign for is ranked above another. Guessing gives 0.5.",
    ),
    table(
      "Precision at 20 is the share of a member's top 20 sponsors for whom the member went on to sign.",
      ["Method", "AUC", "Precision at 20"],
      methods.map(([name, of]) => [
        name,
        cell(of.auc, of.auc_interval),
        cell(of.precision_at_20, of.precision_at_20_interval),
      ]),
    ),
    reliability(evaluation.calibration.pairs, "pairs", "a first signature for the sponsor"),
  );
}

function signerSection(evaluation: LinkEvaluation): Content {
  const { recall_at_20, recall_at_20_interval, past_cosponsors: past } = evaluation;
  if (!past || recall_at_20 === null || !recall_at_20_interval) return null;
  return section(
    "Who else will sign a bill?",
    paragraph(signerTask(evaluation)),
    table(
      "With 95% bootstrap intervals over the bills.",
      ["Method", "Recall at 20"],
      [
        ["combined", cell(recall_at_20, recall_at_20_interval)],
        ["the sponsor's past cosponsors", cell(past.recall_at_20, past.recall_at_20_interval)],
      ],
    ),
    reliability(evaluation.calibration.signers, "pairs of a member and a recent bill", "a signature on the bill"),
  );
}

function reliability(calibration: Calibration | null, cases: string, event: string): Content {
  if (!calibration) return null;
  return figure(
    reliabilityChart(calibration.bands, "Stated probability", "Share who signed"),
    `The probability is of ${event} before the Congress ends. Over ${count(calibration.cases)} ${cases}, the mean ` +
      `was ${percent(calibration.stated)} and ${percent(calibration.observed)} came true. Cases share members and bills, so the intervals are too narrow.`,
  );
}

function walkSection(evaluation: LinkEvaluation): Content {
  const weights = evaluation.walk_weights;
  return section(
    "What the supervised walk learned",
    paragraph(topicGain(evaluation)),
    figure(
      rowChart({
        label: `The walk's weights: ${weights.map(({ meaning, weight }) => `${meaning} ${decimal(weight)}`).join(", ")}.`,
        rows: weights.map(({ meaning }) => meaning),
        scale: { name: "Weight", format: (weight) => decimal(weight, 1) },
        series: [{ name: "Weight", estimates: weights.map(({ weight }) => ({ value: weight })) }],
        guide: 0,
      }),
      "A step goes from a member to a sponsor. One standard deviation more of a feature multiplies the step's strength " +
        "by e to the weight. The features overlap, so no weight is an effect on its own.",
    ),
  );
}

import type { PassageEvaluation } from "../../network/passage/evaluation/evaluate.ts";
import { SCORE_NAMES } from "../../network/passage/evaluation/scores.ts";
import { reliabilityChart } from "../charts/reliability.ts";
import { rowChart } from "../charts/rows.ts";
import { count, percent, range, signed } from "../format.ts";
import type { Report } from "../page.ts";
import { figure, headlines, notes, paragraph, section, table } from "../parts.ts";
import {
  ablationsOf,
  ablationTable,
  lawInWords,
  SCORE_LABELS,
  scopeInWords,
  scoreTables,
  scoreText,
  type TextTable,
} from "./wording.ts";

const tableOf = ({ caption, columns, rows }: TextTable) => table(caption, columns, rows);

export function passageReport(evaluation: PassageEvaluation): Report {
  const law = lawInWords(evaluation);
  const figures = SCORE_NAMES.map((name) => {
    const { low, high } = evaluation.intervals[name];
    return {
      name: SCORE_LABELS[name],
      value: scoreText(name, evaluation[name]),
      detail: `95% interval ${scoreText(name, low)} to ${scoreText(name, high)}`,
    };
  });
  return {
    title: `Passage forecast for Congress ${evaluation.congress}${evaluation.trained_on_subject ? ": not a fair test" : ""}`,
    subtitle: scopeInWords(evaluation),
    body: [
      headlines(figures),
      notes([...evaluation.notes, evaluation.limit]),
      section(
        "Beside simple baselines",
        paragraph(
          "AUC is the chance that a bill that passed was ranked above one that failed. Average precision rewards " +
            "putting the bills that passed at the very top. The Brier score is the mean squared error, so lower is better.",
        ),
        scoreTables(evaluation).map(tableOf),
        law && paragraph(law),
      ),
      gains(evaluation),
      calibration(evaluation),
    ],
  };
}

function gains(evaluation: PassageEvaluation) {
  const ablations = ablationsOf(evaluation);
  const chart = rowChart({
    label: `AUC added: ${ablations.map(({ label, gain }) => `${label} ${signed(gain.auc)}`).join(", ")}.`,
    rows: ablations.map(({ label }) => label),
    scale: { name: "AUC added", format: (value) => value.toFixed(3) },
    series: [
      {
        name: "AUC added",
        estimates: ablations.map(({ gain, gain_intervals }) => ({ value: gain.auc, ...gain_intervals.auc })),
      },
    ],
    guide: 0,
  });
  return section(
    "What each kind of record adds",
    figure(chart, "Lines are 95% intervals, from resampling sponsors. A gain whose line crosses zero may be noise."),
    tableOf(ablationTable(evaluation)),
  );
}

function calibration({ reliability }: PassageEvaluation) {
  const rows = reliability.map((band) => [
    `${percent(band.from, 0)} to ${percent(band.to, 0)}`,
    count(band.cases),
    percent(band.stated),
    percent(band.observed),
    range(band),
  ]);
  return section(
    "Do the probabilities hold?",
    figure(
      reliabilityChart(reliability, "Forecast", "Passed"),
      "Below the dashed line, fewer bills passed than were forecast to.",
    ),
    table("Bills by their forecast", ["Forecast", "Bills", "Mean forecast", "Passed", "95% interval"], rows),
  );
}

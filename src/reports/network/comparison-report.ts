import { sumOf } from "../../learn/arrays.ts";
import { meanOf } from "../../learn/moments.ts";
import { meanRates } from "../../network/analysis/classifiers.ts";
import type { Comparison, CongressComparison } from "../../network/analysis/comparison.ts";
import { count, percent } from "../format.ts";
import { type Content, html } from "../html.ts";
import type { Report } from "../page.ts";
import { headlines, notes, paragraph, section, table } from "../parts.ts";
import { classifierSection } from "./classifier-section.ts";
import { differenceSection, informationSection, testSection } from "./feature-sections.ts";
import { ordinal, scopeInWords } from "./wording.ts";

const STYLE = "@media print { table, p { break-inside: avoid; } figure svg { max-height: 150mm; } }";

export function comparisonReport(comparison: Comparison): Report {
  const { congresses, cautions } = comparison;
  return {
    title: "Do the sponsors of a bill show whether it passed?",
    subtitle: `Cosponsorship and passage in the ${scopeInWords(...congresses)}`,
    style: STYLE,
    body: [
      answer(congresses),
      notes(cautions),
      methodSection(congresses),
      differenceSection(congresses),
      informationSection(comparison),
      classifierSection(comparison),
      testSection(congresses),
    ],
  };
}

function answer(congresses: readonly CongressComparison[]): Content {
  const { accuracy, true_positive_rate } = meanRates(congresses.map(({ classifiers }) => classifiers[0]));
  const baseline = meanOf(congresses.map(({ always_fails_accuracy }) => always_fails_accuracy));
  const total = (of: "bills" | "passed") => sumOf(congresses.map((congress) => congress[of]));
  const verdict = ["less often than", "as often as", "more often than"][Math.sign(accuracy - baseline) + 1];
  return [
    paragraph(
      "A naive Bayes classifier was given what is known of each bill's sponsor and cosponsors: their place in the ",
      "network, party, state and gender. With every feature that differs significantly between passed and failed bills, ",
      html`it was right <b>${verdict}</b> a rule that always answers "fails".`,
      congresses.length > 1 && " The rates below are means over the Congresses.",
    ),
    headlines([
      { name: "Passed the House", value: count(total("passed")), detail: `of ${count(total("bills"))} bills` },
      { name: "Classifier's accuracy", value: percent(accuracy), detail: "each bill left out in turn" },
      { name: 'Always "fails"', value: percent(baseline), detail: "the accuracy to beat" },
      { name: "Passed bills found", value: percent(true_positive_rate), detail: "by the classifier" },
    ]),
  ];
}

function methodSection(congresses: readonly CongressComparison[]): Content {
  const rows = congresses.map(({ congress, members, edges, bills, passed, features }) => [
    ordinal(congress),
    ...[members, edges, bills, passed].map(count),
    percent(passed / bills),
    `${features.filter(({ significant }) => significant).length} of ${features.length}`,
  ]);
  return section(
    "What was measured",
    paragraph(
      "Each House is a network, with an edge from one member to another if the first cosponsored any of the second's ",
      "bills. Resolutions count as bills, and withdrawn signatures do not count. A bill has failed unless the House ",
      'passed it. The method is that of Perozo, Garcia and Banerjee, "Co-Authorship Networks in Congress" (2016).',
    ),
    table(
      "Bills with no sponsor or no known outcome are left out.",
      ["House", "Members", "Edges", "Bills", "Passed", "Share passed", "Significant features"],
      rows,
    ),
    table(
      'A "mean" or "share" feature is taken over the sponsor and the cosponsors. A "same as sponsor" feature is a share ' +
        "of the cosponsors alone and is 0 when there are none, so it also reflects whether a bill has any.",
      ["Measure of a member", "Meaning"],
      [
        ["In-degree, out-degree", "How many colleagues signed the member's bills, and how many the member signed for."],
        ["Clustering", "How often two of the member's partners are partners of each other."],
        ["PageRank", "Support from colleagues who are well supported themselves."],
        [
          "Hub and authority scores",
          "A hub signs for strong authorities, and an authority is signed for by strong hubs.",
        ],
        ["Betweenness", "How often the member is on the shortest path between two others."],
        ["Closeness", "How few steps separate the member from everyone else."],
      ],
      2,
    ),
  );
}

import { FEATURE_NAMES, FEATURES, type FeatureName } from "../../network/analysis/bill-features.ts";
import type { Comparison, CongressComparison } from "../../network/analysis/comparison.ts";
import { SIGNIFICANCE_LEVEL } from "../../network/analysis/feature-tests.ts";
import { rowChart } from "../charts/rows.ts";
import { count, decimal, inWords, percent } from "../format.ts";
import { type Content, html } from "../html.ts";
import { figure, paragraph, section, table } from "../parts.ts";
import { ordinal, pValue, scopeInWords, threeFigures, uValue } from "./wording.ts";

/** More make a chart taller than a printed page. */
const CONGRESSES_A_CHART = 3;
const CONGRESSES_A_TABLE = 9;

const boldIf = (isBold: boolean, text: string) => (isBold ? html`<b>${text}</b>` : text);

function inGroups<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
}

function findIn<T extends { feature: FeatureName }>({ features }: { features: readonly T[] }, name: FeatureName) {
  return features.find(({ feature }) => feature === name);
}

function featuresOf(congresses: readonly CongressComparison[]): FeatureName[] {
  return FEATURE_NAMES.filter((name) => congresses.some((congress) => findIn(congress, name)));
}

export function differenceSection(congresses: readonly CongressComparison[]): Content {
  const names = featuresOf(congresses);
  const chances = congresses.flatMap(({ features }) => features.map(({ auc }) => auc));
  const reach = Math.ceil(10 * Math.max(0.1, ...chances.map((chance) => Math.abs(chance - 0.5)))) / 10;
  const charts = inGroups(congresses, CONGRESSES_A_CHART).map((group) => {
    const chart = rowChart({
      label: "For each feature, the chance that a passed bill has the higher value. The last section has the figures.",
      rows: names.map((name) => FEATURES[name].label),
      scale: {
        name: "Chance that the passed bill has the higher value",
        format: (chance) => percent(chance, 0),
        min: 0.5 - reach,
        max: 0.5 + reach,
      },
      series: group.map((congress) => ({
        name: ordinal(congress.congress),
        estimates: names.map((name) => ({ value: findIn(congress, name)?.auc ?? null })),
      })),
      guide: 0.5,
    });
    return figure(chart, `${scopeInWords(...group)}. Right of the dashed line, passed bills are higher.`);
  });
  return section(
    "How passed bills differ",
    paragraph(
      "Draw one passed bill and one failed bill at random, and see which is higher on a feature. At 50% the feature ",
      "tells them apart no better than a coin. With thousands of bills, a difference can be significant and still small.",
    ),
    charts,
  );
}

export function informationSection({ congresses, eras }: Comparison): Content {
  const columns = [
    ...congresses.map(({ congress, features, classifiers }) => ({
      heading: ordinal(congress),
      features,
      chosen: classifiers.find(({ feature_set }) => feature_set === "top_5")?.features ?? [],
    })),
    ...eras
      .filter((era) => era.congresses.length > 1)
      .map(({ era, features }) => ({ heading: `${inWords(era)} mean`, features, chosen: [] as FeatureName[] })),
  ];
  const tables = inGroups(columns, CONGRESSES_A_TABLE).map((group) =>
    table(
      "Mutual information in nats. Bold marks the top five among a Congress's significant features.",
      ["Feature", ...group.map(({ heading }) => heading)],
      featuresOf(congresses).map((name) => [
        FEATURES[name].label,
        ...group.map((column) =>
          boldIf(column.chosen.includes(name), decimal(findIn(column, name)?.mutual_information ?? null, 4)),
        ),
      ]),
    ),
  );
  const { bills, passed, congress } = congresses[0];
  const entropy = -[passed, bills - passed].reduce((sum, part) => sum + (part / bills) * Math.log(part / bills), 0);
  return section(
    "How much each feature says",
    paragraph(
      "Mutual information is how much doubt about a bill's outcome is removed by knowing one feature, cut into ten ",
      `bins. For scale, a feature that settled the outcome in the ${ordinal(congress)} House would score ${decimal(entropy)}.`,
    ),
    tables,
  );
}

export function testSection(congresses: readonly CongressComparison[]): Content {
  const tables = congresses.map((congress) =>
    table(
      html`<b>${scopeInWords(congress)}</b>: ${count(congress.passed)} passed and ${count(congress.bills - congress.passed)} failed`,
      ["Feature", "Mean, passed", "Mean, failed", "Passed is higher", "U", "One-sided p", "Two-sided p"],
      congress.features.map((test) => [
        FEATURES[test.feature].label,
        threeFigures(test.mean_passed),
        threeFigures(test.mean_failed),
        percent(test.auc),
        uValue(test.u),
        boldIf(test.significant, pValue(test.p_one_sided)),
        pValue(test.p_two_sided),
      ]),
    ),
  );
  return section(
    "The tests in full",
    paragraph(
      "Mann-Whitney tests of passed against failed bills, corrected for ties. U is the smaller of the two groups' ",
      `statistics. As in the paper, a feature is significant (bold) when its one-sided p is under ${SIGNIFICANCE_LEVEL}, `,
      `in either direction, which amounts to a two-sided test at ${2 * SIGNIFICANCE_LEVEL}. The test compares ranks, so `,
      "it can point the other way from the means.",
    ),
    tables,
  );
}

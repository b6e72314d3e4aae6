import { sumOf } from "../../learn/arrays.ts";
import { type Findings, type Group, levelSpreads, MEASURES, shortfalls } from "./findings.ts";
import { LEVELS, SCORERS, TOPIC_MEASURES } from "./scoring.ts";

export type TidyRow = Record<string, string | number | null>;

/** One observation a row, with the condition in the first columns. A table with no rows is left out. */
export function tidyTables(findings: Findings): Record<string, TidyRow[]> {
  const { groups, corpus, settings } = findings;
  const rowsOf = (rows: (group: Group) => TidyRow[]) =>
    groups.flatMap((group) => rows(group).map((row) => ({ preset: settings.preset, ...group.condition, ...row })));
  const tables = {
    summary: rowsOf((group) => [
      ...SCORERS.flatMap((classifier) =>
        MEASURES.map((measure) => ({ classifier, measure, ...group.overall(classifier, measure) })),
      ),
      ...(group.results[0].accepted ? (["coverage", "accuracy"] as const) : []).map((part) => ({
        classifier: "ensemble",
        measure: `accepted_${part}`,
        ...group.spread(({ accepted }) => accepted?.[part]),
      })),
    ]),
    draws: rowsOf(({ results }) =>
      results.flatMap(({ condition, draw, training, test, scorers }) =>
        SCORERS.map((classifier, at) => ({
          ...{ ...condition, draw, classifier, training_bills: sumOf(training), test_bills: sumOf(test) },
          ...Object.fromEntries(MEASURES.map((measure) => [measure, scorers[at][measure]])),
        })),
      ),
    ),
    topics: rowsOf((group) =>
      corpus.topics.flatMap(({ code, name }, label) => {
        const topic = {
          major: code,
          major_name: name,
          training_bills: group.bills("training", label),
          test_bills: group.bills("test", label),
        };
        return SCORERS.flatMap((classifier) =>
          TOPIC_MEASURES.map((measure) => ({
            ...topic,
            classifier,
            measure,
            ...group.topic(classifier, measure, label),
          })),
        );
      }),
    ),
    levels: rowsOf((group) =>
      (group.results[0].levels ? LEVELS : []).flatMap((level, at) =>
        Object.entries(levelSpreads(group, at)).map(([measure, spread]) => ({ level, measure, ...spread })),
      ),
    ),
    shortfalls: shortfalls(findings),
  };
  return Object.fromEntries(Object.entries(tables).filter(([, rows]) => rows.length > 0));
}

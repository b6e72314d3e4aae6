import { type Findings, shortfalls } from "../../topics/experiments/findings.ts";
import type { ExperimentName } from "../../topics/experiments/names.ts";
import { twinGroups } from "../../topics/training/examples.ts";
import { count, counted } from "../format.ts";
import { topicLabel } from "../labels.ts";
import type { Report } from "../page.ts";
import { headlines, notes, paragraph, section } from "../parts.ts";
import { active, crossValidation, forward } from "./further-accounts.ts";
import { agreement, duplicates, learningCurve, sampling } from "./paper-accounts.ts";
import { type Account, billCount } from "./pieces.ts";

const ACCOUNTS: Record<ExperimentName, (findings: Findings) => Account> = {
  "learning-curve": learningCurve,
  duplicates,
  sampling,
  agreement,
  "cross-validate": crossValidation,
  forward,
  active,
};

const FEATURES = {
  hopper: "Titles were read as stemmed words, pairs of words and character n-grams, weighted by how telling they are.",
  paper:
    "Titles were read with the plain preset: single stemmed words, and character n-grams for the fourth classifier, weighted by rarity alone.",
};

const TOPICS_NAMED = 25;

/** One sentence for each size at which some topics had too few titles. */
export function shortfallNotes(findings: Findings): string[] {
  const bySize = Map.groupBy(shortfalls(findings), ({ size }) => size);
  return Array.from(bySize, ([size, short]) => {
    const named = short
      .slice(0, TOPICS_NAMED)
      .map(
        ({ major, major_name, training_bills }) =>
          `${topicLabel({ code: major, name: major_name })} (${billCount(training_bills)})`,
      );
    const more = short.length > TOPICS_NAMED ? " and others" : "";
    return `At ${count(size)} a topic, ${counted(short.length, "topic")} had fewer titles to train on, and none was padded: ${named.join(", ")}${more}.`;
  });
}

/** `source` names the files. */
export function experimentReport(
  findings: Findings,
  source: string,
  warnings: readonly string[],
): Report & Pick<Account, "headlines"> {
  const { name, corpus, settings, groups } = findings;
  const account = ACCOUNTS[name](findings);
  const titles = twinGroups(corpus.bills).length;
  const isRepeated = groups[0].results.length > 1;
  const sampled = ["learning-curve", "sampling", "agreement", "active"].includes(name);
  return {
    title: account.question,
    subtitle: `The ${name} experiment on ${counted(corpus.bills.length, "coded bill")}, with ${counted(titles, "distinct title")} and ${counted(corpus.topics.length, "topic")}.`,
    headlines: account.headlines,
    body: [
      headlines(account.headlines),
      paragraph(
        account.method,
        sampled &&
          (settings.keepRepeats
            ? " Repeated titles were kept, which flatters the scores."
            : " Each title stood only once."),
        isRepeated &&
          " A figure is the mean ± one standard deviation, in points, and a chart's lines reach two each way.",
      ),
      notes(warnings),
      account.sections,
      section(
        "Terms and settings",
        paragraph(
          "Accuracy is the share of test bills given the major topic that people gave them. A topic's precision is the share of the bills given its code that have it, its recall the share of its bills that were given it, and F1 their harmonic mean. The ensemble is a weighted blend of four classifiers: a support vector machine (SVM), maximum entropy (maxent), naive Bayes and a character n-gram SVM.",
        ),
        paragraph(
          FEATURES[settings.preset],
          " Nothing but the title was used.",
          isRepeated && " All samples come from the same bills, so their spread is less than that between corpora.",
        ),
        paragraph(
          `Data: ${source}, in ${corpus.codebook ?? "the labels as given"}. Preset ${settings.preset}, seed ${settings.seed}, ${counted(settings.draws, "draw")}.`,
        ),
      ),
    ],
  };
}

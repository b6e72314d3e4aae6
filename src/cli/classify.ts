import { type ClassifyFileOptions, classifyFile, writeClassified } from "../app/classify-file.ts";
import { loadTopicModel } from "../app/models.ts";
import { InputError } from "../errors/input-error.ts";
import { counted } from "../errors/wording.ts";
import type { ExplainedPrediction } from "../topics/prediction.ts";
import { checkNotOverwritten } from "./overwrite.ts";
import { alignedRows, percent, print, withProgress } from "./terminal.ts";

interface Options extends ClassifyFileOptions {
  readonly model?: string;
  readonly title?: string[];
}

export async function runClassify(file: string | undefined, options: Options): Promise<void> {
  const titles = options.title ?? [];
  if ((file === undefined) === (titles.length === 0)) {
    throw new InputError("Give either a file to classify (- for standard input) or --title TEXT.");
  }
  checkNotOverwritten(options.out, [options.model]);
  const model = await loadTopicModel(options.model);
  const writesToScreen = process.stdout.isTTY && (options.out ?? "-") === "-";
  if (writesToScreen && options.format === "xlsx") throw new InputError("A workbook needs a file: add --out.");

  if (file !== undefined) {
    const { bills, accepted } = await withProgress("Classifying", !writesToScreen, (reporting) =>
      classifyFile(model, file, { ...options, ...reporting }),
    );
    if (options.out)
      console.error(`Classified ${counted(bills, "row")}: ${accepted} accepted, ${bills - accepted} for review.`);
  } else if (writesToScreen && !options.format) {
    await print(
      model
        .classify(titles, { ...options, explain: true })
        .map(card)
        .join("\n\n"),
    );
  } else {
    const batch = { bills: titles.map((title) => ({ title })), cells: titles.map((title) => [title]) };
    await writeClassified(model, ["title"], [batch], options);
  }
}

/** One prediction, for a person to read. */
function card(prediction: ExplainedPrediction): string {
  const { predicted_major, predicted_minor, decision, reason, runners_up, top_words } = prediction;
  const rows = [["Decision", reason ? `${decision} (${reason})` : decision]];
  const topic = (code: string, name: string | null, confidence: number | null) =>
    `${code}${name === code ? "" : ` ${name}`} (${percent(confidence)})`;
  if (predicted_major !== null) {
    const { vote_svm, vote_maxent, vote_naive_bayes, vote_char_ngram, predicted_minor_name, minor_confidence } =
      prediction;
    rows.unshift(
      ["Major", topic(predicted_major, prediction.predicted_major_name, prediction.confidence)],
      ...(predicted_minor === null
        ? []
        : [["Subtopic", topic(predicted_minor, predicted_minor_name, minor_confidence)]]),
    );
    rows.push(
      [
        "Votes",
        `SVM ${vote_svm}, maxent ${vote_maxent}, naive Bayes ${vote_naive_bayes}, character n-gram ${vote_char_ngram}`,
      ],
      ["Runners-up", runners_up.map(({ major, name, confidence }) => topic(major, name, confidence)).join(", ")],
      ["Top words", top_words.map(({ word }) => word).join(", ")],
    );
  }
  return alignedRows(rows, 2);
}

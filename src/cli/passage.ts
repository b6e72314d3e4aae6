import { evaluatePassage, predictPassage, trainPassageModel, writePassageReport } from "../app/passage.ts";
import { passageModelPath, savePassageModel } from "../app/passage-models.ts";
import { writeRecords } from "../formats/tables/write-records.ts";
import type { PassageForecast } from "../network/passage/forecaster.ts";
import { ablationTable, lawInWords, scopeInWords, scoreTables, trainingInWords } from "../reports/passage/wording.ts";
import type { ModelFlags, OutputFlags } from "./options.ts";
import { checkNotOverwritten, checkOutputs } from "./overwrite.ts";
import { alignedRows, print, withProgress } from "./terminal.ts";

interface Flags extends ModelFlags {
  seed?: number;
  day?: number;
  json?: boolean;
}

const REASONS = ["reason_1", "reason_2", "reason_3", "reason_4"] as const;
const COLUMNS = ["bill_id", "probability", "law_probability", "status", "as_of", "day", ...REASONS, "lacks"] as const;

export async function runTrain(folders: string[], options: Flags & { out: string }) {
  checkOutputs({ "--out": options.out }, [...folders, options.topicModel]);
  const model = await trainPassageModel(folders, options);
  await savePassageModel(model, options.out);
  await print(options.json ? JSON.stringify(model.training) : trainingInWords(model.training));
}

export async function runPredict(folders: string[], options: Flags & OutputFlags & { asOf?: string }) {
  checkNotOverwritten(options.out, [...folders, passageModelPath(options.model), options.topicModel]);
  const forecasts = await predictPassage(folders, options);
  await writeRecords({ path: options.out, format: options.format }, COLUMNS, forecasts.map(rowOf));
}

export async function runEvaluate(folders: string[], options: Flags & { quick?: boolean; report?: string }) {
  checkOutputs({ "--report": options.report }, [...folders, passageModelPath(options.model), options.topicModel]);
  const evaluation = await withProgress("Evaluating", true, (reporting) =>
    evaluatePassage(folders, { ...options, ...reporting }),
  );
  if (options.report !== undefined) await writePassageReport(options.report, evaluation);
  if (options.json) return print(JSON.stringify(evaluation));
  const tables = [...scoreTables(evaluation), ablationTable(evaluation)].map(
    ({ caption, columns, rows }) => `${caption}\n${alignedRows([columns, ...rows])}`,
  );
  const hindsight = evaluation.trained_on_subject ? evaluation.notes[0] : null;
  await print(
    [hindsight, scopeInWords(evaluation), ...tables, lawInWords(evaluation), evaluation.limit]
      .filter(Boolean)
      .join("\n\n"),
  );
}

const rounded = (probability: number) => Number(probability.toPrecision(6));

function rowOf({ probability, law_probability, reasons, lacks, ...rest }: PassageForecast) {
  const texts = reasons.map(({ effect, text }) => `${effect > 0 ? "Helps" : "Hurts"}: ${text}`);
  return {
    ...rest,
    probability: rounded(probability),
    law_probability: law_probability === null ? null : rounded(law_probability),
    ...(Object.fromEntries(REASONS.map((column, at) => [column, texts[at] ?? null])) as Record<
      (typeof REASONS)[number],
      string | null
    >),
    lacks: lacks.join("|"),
  };
}

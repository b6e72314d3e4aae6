import { type MachineCode, SOURCES, type Source, STATUSES, type Status } from "../../coding/bill-record.ts";
import type { Suggestion } from "../../coding/coding.ts";
import { REVIEW_REASONS } from "../../topics/acceptance.ts";
import type { Prediction } from "../../topics/prediction.ts";
import { flagOf } from "../congress/spellings.ts";
import { columnKey } from "../tables/column-names.ts";
import type { Row } from "../tables/table.ts";
import { cellValue } from "./cell-value.ts";
import { EXPORT_COLUMNS } from "./export-columns.ts";

/** What a row that came from Hopper says of where its code came from. Any other row says none of this. */
export interface Provenance {
  readonly source: Source | null;
  readonly status: Status | null;
  readonly coded_by: string | null;
  readonly coded_at: string | null;
  /** The time as typed, if it could not be read. */
  readonly unread_time: string | null;
  readonly coded_title: string | null;
  readonly note: string | null;
  /** Null unless a prediction stands in the row, and its coder is not said to have been blind to it. */
  readonly suggestion: Suggestion | null;
  /** Cells that tell what the codes were when the row was exported. Undefined where there is no such column. */
  readonly beside: Record<(typeof BESIDE)[number], string | null | undefined>;
  readonly title_key: string | null;
  readonly machine: Pick<MachineCode, "prediction" | "model_version"> | null;
}

const TELLTALES = ["source", "status", "predicted_major"];
const BESIDE = ["major_name", "minor_name", "predicted_major", "predicted_minor"] as const;
const EXPORT_KEYS = new Set(EXPORT_COLUMNS.map(columnKey));
const ISO_TIME =
  /^(?<day>\d{4}-\d\d-\d\d)(?:[T ](?<time>\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(?:Z|UTC|(?<hours>[+-]\d\d):?(?<minutes>\d\d)?)?$/i;

export function isExportColumn(name: string): boolean {
  return EXPORT_KEYS.has(columnKey(name));
}

/** Null for a table that has none of the columns. */
export function provenanceReader(columns: readonly string[]): ((row: Row) => Provenance) | null {
  const keys = columns.map(columnKey);
  const positions = new Map(EXPORT_COLUMNS.map((name) => [name, keys.indexOf(columnKey(name))]));
  const has = (name: string) => positions.get(name) !== -1;
  if (!TELLTALES.some(has)) return null;
  return ({ cells }) => {
    const text = (name: string) => cellValue(cells[positions.get(name) as number]);
    const [predicted_major, predicted_minor, model_version] = [
      "predicted_major",
      "predicted_minor",
      "model_version",
    ].map(text);
    const coded_at = instantOf(text("coded_at"));
    const blind = text("blind");
    const sawSuggestion = blind === null ? predicted_major !== null : flagOf(blind) !== true;
    const prediction = model_version === null ? null : predictionIn(text);
    const status = oneOf(STATUSES, text("status"));
    // An export that has lost its source column still shows which codes no person gave.
    const isMachines =
      status === "accepted" || (has("coded_by") && text("coded_by") === null && text("decision") === "accept");
    return {
      source: oneOf(SOURCES, text("source")) ?? (isMachines ? "machine" : null),
      // Other people's files have a status too, and it is the bill's progress.
      status: has("source") || has("predicted_major") ? status : null,
      coded_by: text("coded_by"),
      coded_at,
      unread_time: coded_at === null ? text("coded_at") : null,
      coded_title: text("coded_title"),
      note: text("note"),
      suggestion: sawSuggestion ? { major: predicted_major, minor: predicted_minor, model_version } : null,
      beside: Object.fromEntries(
        BESIDE.map((name) => [name, has(name) ? text(name) : undefined]),
      ) as Provenance["beside"],
      title_key: text("title_key"),
      machine: prediction && { prediction, model_version },
    };
  };
}

function oneOf<Word extends string>(words: readonly Word[], text: string | null): Word | null {
  const typed = text?.toLowerCase().replace(" ", "_");
  return words.find((word) => word === typed) ?? null;
}

/** R and pandas write the time back with a space, and R without its zone, which was UTC. */
function instantOf(text: string | null): string | null {
  const { day, time = "00:00", hours = "+00", minutes = "00" } = ISO_TIME.exec(text ?? "")?.groups ?? {};
  const instant = day ? Date.parse(`${day}T${time}${hours}:${minutes}`) : Number.NaN;
  return Number.isNaN(instant) ? null : new Date(instant).toISOString();
}

/** Null unless the columns still hold a whole prediction. */
function predictionIn(text: (name: string) => string | null): Prediction | null {
  const number = (name: string) => Number(text(name)?.replace(",", ".") ?? Number.NaN);
  const isChance = (value: number) => value >= 0 && value <= 1;
  const [confidence, minorConfidence, agreement] = ["confidence", "minor_confidence", "agreement"].map(number);
  const decision = oneOf(["accept", "review"] as const, text("decision"));
  const reason = oneOf(REVIEW_REASONS, text("reason"));
  const predicted_major = text("predicted_major");
  const isWhole = decision === "accept" ? predicted_major !== null && reason === null : reason !== null;
  if (!decision || !isWhole || !isChance(confidence) || ![0, 1, 2, 3, 4].includes(agreement)) return null;
  return {
    predicted_major,
    predicted_major_name: text("predicted_major_name"),
    predicted_minor: text("predicted_minor"),
    predicted_minor_name: text("predicted_minor_name"),
    confidence,
    minor_confidence: isChance(minorConfidence) ? minorConfidence : null,
    agreement,
    decision,
    reason,
    vote_svm: text("vote_svm"),
    vote_maxent: text("vote_maxent"),
    vote_naive_bayes: text("vote_naive_bayes"),
    vote_char_ngram: text("vote_char_ngram"),
  };
}

import { type ExplainedPrediction, type Prediction, unlabelled } from "../../topics/prediction.ts";
import { type Cell, JsonText } from "../tables/table.ts";

export const PREDICTION_COLUMNS: readonly string[] = Object.keys(unlabelled("no_known_words"));
const EXPLANATION_COLUMNS = ["runners_up", "minor_runners_up", "top_words"];

export interface OutputLayout {
  readonly columns: string[];
  cells(input: Cell[], prediction: Prediction): Cell[];
}

/**
 * The input's columns, then the prediction's. When the input is Hopper's own output its old predictions are
 * replaced; any other column that shares a name with ours is kept, as `input_confidence` and so on.
 */
export function outputLayout(
  inputColumns: string[],
  { explain, nested }: { explain: boolean; nested: boolean },
): OutputLayout {
  const added = explain ? [...PREDICTION_COLUMNS, ...EXPLANATION_COLUMNS] : PREDICTION_COLUMNS;
  const isOurs = PREDICTION_COLUMNS.every((name) => inputColumns.includes(name));
  const wasExplained = EXPLANATION_COLUMNS.every((name) => inputColumns.includes(name));
  const stale = isOurs ? [...PREDICTION_COLUMNS, ...(wasExplained ? EXPLANATION_COLUMNS : [])] : [];
  const stalePositions = new Set(stale.map((name) => inputColumns.indexOf(name)));
  const kept = <T>(cells: T[]) =>
    isOurs ? cells.filter((_, position) => !stalePositions.has(position)) : cells.slice();
  return {
    columns: [...kept(inputColumns).map((name) => (added.includes(name) ? `input_${name}` : name)), ...added],
    cells(input, prediction) {
      const cells = kept(input);
      for (const name in prediction) {
        const value = (prediction as ExplainedPrediction)[name as keyof ExplainedPrediction];
        cells.push(Array.isArray(value) ? listCell(value, nested) : value);
      }
      return cells;
    },
  };
}

type List = ExplainedPrediction["runners_up" | "minor_runners_up" | "top_words"];

function listCell(items: List, nested: boolean): Cell {
  if (nested) return new JsonText(JSON.stringify(items));
  return items
    .map((item) => ("word" in item ? item.word : `${"minor" in item ? item.minor : item.major} (${item.confidence})`))
    .join("; ");
}

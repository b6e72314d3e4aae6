import { type Cell, cellText, JsonText } from "../tables/table.ts";

const MISSING = /^(?:#?n\/a|na|<na>|null|nan|)$/i;
const LONGEST_MISSING = 4;
/** Where unitedstates/congress and the Congress.gov API keep the name of a committee or policy area. */
const NAME_KEYS = ["committee_id", "systemCode", "name"];

/** A cell's trimmed text, or null for the ways that spreadsheets, R, pandas and databases write "nothing". */
export function cellValue(cell: Cell | undefined): string | null {
  const text = (cell instanceof JsonText ? unbox(cell) : cellText(cell)).trim();
  return text.length <= LONGEST_MISSING && MISSING.test(text) ? null : text;
}

/** R's jsonlite puts each value in an array of its own, and writes a missing one as `{}`. */
function unbox({ text }: JsonText): string {
  const value: unknown = JSON.parse(text);
  if (!(value instanceof Object)) return text;
  const [only = "", ...others] = Object.values(value);
  return others.length > 0 || only instanceof Object ? text : cellText(only);
}

/** Like `cellValue`, but gives a JSON list or object as its names joined by `|`. */
export function cellNames(cell: Cell | undefined): string | null {
  if (!(cell instanceof JsonText)) return cellValue(cell);
  const items: unknown[] = [JSON.parse(cell.text)].flat();
  return [...new Set(items.flatMap(nameOf))].join("|") || null;
}

function nameOf(item: unknown): string[] {
  const name = item instanceof Object ? NAME_KEYS.map((key) => Reflect.get(item, key)).find(Boolean) : item;
  return typeof name === "string" ? [name] : [];
}

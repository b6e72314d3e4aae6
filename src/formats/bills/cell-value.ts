import { type Cell, cellText, JsonText } from "../tables/table.ts";

const MISSING = /^(?:#?n\/a|na|<na>|null|nan|)$/i;
const LONGEST_MISSING = 4;
/** pandas' missing date. In another case it could be a code. */
const NO_DATE = "NaT";
const QUOTED_ITEM = /'[^']*'|"[^"]*"/g;
/** A list as pandas or R prints it into a cell: `['a', 'b']`, `c("a", "b")`, `character(0)`. */
const PRINTED_LIST = /^(?:\[|c\()(?:(?:'[^']*'|"[^"]*"),?\s*)*[\])]$|^character\(0\)$/;
/** Where unitedstates/congress and the Congress.gov API keep the name of a committee or policy area. */
const NAME_KEYS = ["committee_id", "systemCode", "name"];

/** A cell's trimmed text, or null for the ways that spreadsheets, R, pandas and databases write "nothing". */
export function cellValue(cell: Cell | undefined): string | null {
  const text = (cell instanceof JsonText ? unbox(cell) : cellText(cell)).trim();
  return text.length <= LONGEST_MISSING && (MISSING.test(text) || text === NO_DATE) ? null : text;
}

/** R's jsonlite puts each value in an array of its own, and writes a missing one as `{}`. */
function unbox({ text }: JsonText): string {
  const value: unknown = JSON.parse(text);
  if (!(value instanceof Object)) return text;
  const [only = "", ...others] = Object.values(value);
  return others.length > 0 || only instanceof Object ? text : cellText(only);
}

/** Like `cellValue`, but gives a list or a JSON object as its names joined by `|`. */
export function cellNames(cell: Cell | undefined): string | null {
  if (cell instanceof JsonText) return joinNames([JSON.parse(cell.text)].flat());
  const text = cellValue(cell);
  if (text === null || !PRINTED_LIST.test(text)) return text;
  return joinNames((text.match(QUOTED_ITEM) ?? []).map((item) => item.slice(1, -1)));
}

function joinNames(items: unknown[]): string | null {
  return [...new Set(items.flatMap(nameOf))].join("|") || null;
}

function nameOf(item: unknown): string[] {
  const name = item instanceof Object ? NAME_KEYS.map((key) => Reflect.get(item, key)).find(Boolean) : item;
  return typeof name === "string" ? [name] : [];
}

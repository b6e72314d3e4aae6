import { JSONParser } from "@streamparser/json";
import { InputError } from "../../errors/input-error.ts";
import { columnKey, listNames } from "./column-names.ts";
import { isJsonLines } from "./json-lines.ts";
import type { JsonLayout } from "./json-records.ts";
import type { ReadTableOptions } from "./table.ts";

/** Keys that mark an object as a wrapper even when it has a `title` of its own. */
const LIST_KEYS = new Set(["bills", "data", "items", "legislation", "measures", "records", "results", "rows"]);

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** The first top-level object, as far as `head` goes, or undefined if another value follows it. */
function soleObject(head: string): object | undefined {
  const parser = new JSONParser({ paths: ["$", "$.*", "$.*.*"] });
  let root: unknown;
  let complete = false;
  parser.onValue = ({ value, parent, stack }) => {
    complete = stack.length === 0;
    root = stack[1]?.value ?? parent ?? value;
  };
  try {
    parser.write(head);
  } catch {
    // A fault in the JSON is reported, with its line, when the records are read.
    if (complete) return undefined;
  }
  return isNested(root) ? root : undefined;
}

/** Tells an object that wraps the list of records from one that is a record itself. */
export function findJsonLayout(head: string, source: string, options: ReadTableOptions): JsonLayout {
  if (options.onBadRow && isJsonLines(head)) return { kind: "lines" };
  if (/^\s*\[/.test(head)) return { kind: "array" };
  const entries = Object.entries(soleObject(head) ?? {});
  const lists = entries.filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const keysWhere = (test: (key: string, items: unknown[]) => boolean) =>
    lists.filter(([key, items]) => test(key, items)).map(([key]) => key);

  const ofRecords = keysWhere((_, items) =>
    items.some((item) => isNested(item) && options.isHeader(Object.keys(item))),
  );
  const usual = keysWhere((key) => LIST_KEYS.has(columnKey(key)));
  const usualOfRecords = ofRecords.filter((key) => usual.includes(key));
  const isRecord = options.isHeader(entries.filter(([, value]) => !isNested(value)).map(([key]) => key));
  if (isRecord && usualOfRecords.length === 0) return { kind: "sequence" };
  if (ofRecords.length === 0 && isFrame(entries, options)) {
    const problem = "the JSON is laid out by column or by index.";
    throw new InputError(`${problem} Save it as a list of records (in pandas, orient="records").`, { source });
  }

  const named = keysWhere((key) => options.isHeader([key]));
  const [key, ...rivals] =
    [usualOfRecords, ofRecords, named, usual, keysWhere(() => true)].find((keys) => keys.length > 0) ?? [];
  if (key === undefined) return { kind: "sequence" };
  if (rivals.length === 0) return { kind: "wrapped", key };
  throw new InputError(`the JSON holds several lists: ${listNames([key, ...rivals])}. Keep only the one to read.`, {
    source,
  });
}

/** pandas and R can write `{"title": [...], "major": [...]}`, where reading one list would lose the others. */
function isFrame(entries: [string, unknown][], options: ReadTableOptions): boolean {
  const parts = entries.filter((entry): entry is [string, object] => isNested(entry[1]));
  const main = parts.find(([key]) => options.isHeader([key]))?.[1];
  if (!main) {
    return parts.some(([key, part]) =>
      options.isHeader(key === "columns" ? Object.values(part).map(String) : key === "0" ? Object.keys(part) : []),
    );
  }
  return (
    !Array.isArray(main) ||
    parts.some(([, other]) => other !== main && Array.isArray(other) && other.length >= main.length)
  );
}

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import { counted, quoted } from "../../errors/wording.ts";
import { BUILT_IN_CODEBOOKS, schemeNamed } from "../../topics/codebooks/built-in.ts";
import { type Codebook, SCHEMES } from "../../topics/codebooks/codebook.ts";
import { type CodebookRow, codebookFromRows } from "../../topics/codebooks/from-rows.ts";
import { cellValue } from "../bills/cell-value.ts";
import type { FileSource } from "../files/file-source.ts";
import { findColumns } from "../tables/column-names.ts";
import { readTable } from "../tables/read-table.ts";

const MAX_TOPICS = 5000;

/** Each column, with the other names that it goes by, best first. */
const COLUMNS = {
  code: "topic_code id",
  parent: "parent_code parent_id parent_topic parent_topic_code major_code major_topic_code",
  major: "major_topic",
  name: "topic_name label topic title",
  description: "definition",
  examples: "example",
};

/** A built-in codebook by its name, or a team's own from a table. */
export async function loadCodebook(nameOrPath: string): Promise<Codebook> {
  const scheme = /[./\\]/.test(nameOrPath) ? undefined : schemeNamed(nameOrPath);
  if (scheme) return BUILT_IN_CODEBOOKS[scheme];
  if (nameOrPath !== "-" && !existsSync(nameOrPath)) {
    throw new InputError(`The codebook ${quoted(nameOrPath)} is neither built in (${SCHEMES.join(", ")}) nor a file.`);
  }
  return readCodebookFile(nameOrPath);
}

export async function readCodebookFile(file: FileSource): Promise<Codebook> {
  const table = await readTable(file, {
    isHeader: (cells) => findColumns(cells, COLUMNS).has("code"),
    isKnownColumn: (name) => findColumns([name], COLUMNS).size > 0,
    missingHeader: {
      problem: "no code column was found",
      advice: "A codebook has the columns code, parent, name, description and examples; only code is required.",
    },
  });
  const { source } = table;
  const positions = findColumns(table.columns, COLUMNS);
  // With no other column of names, "major" holds those of a flat codebook.
  const parent = positions.has("parent") || !positions.has("name") ? "parent" : "major";
  const rows: CodebookRow[] = [];
  for await (const batch of table.batches) {
    for (const { cells, line } of batch) {
      const at = (column: keyof typeof COLUMNS) => cellValue(cells[positions.get(column) ?? -1]);
      if (cells.every((cell) => cellValue(cell) === null)) continue;
      const text = { name: at("name"), description: at("description"), examples: at("examples") };
      rows.push({ code: at("code") ?? "", parent: at(parent), ...text, place: { source, line } });
    }
    if (rows.length > MAX_TOPICS)
      throw new InputError(`a codebook may have ${counted(MAX_TOPICS, "topic")} at most.`, { source });
  }
  return codebookFromRows(basename(source), rows);
}

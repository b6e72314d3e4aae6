import { existsSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import { counted, quoted } from "../../errors/warnings.ts";
import { BUILT_IN_CODEBOOKS, schemeNamed } from "../../topics/codebooks/built-in.ts";
import { type Codebook, SCHEMES } from "../../topics/codebooks/codebook.ts";
import { type CodebookRow, codebookFromRows } from "../../topics/codebooks/from-rows.ts";
import { cellValue } from "../bills/cell-value.ts";
import type { FileSource } from "../files/file-source.ts";
import { columnKey } from "../tables/column-names.ts";
import { readTable } from "../tables/read-table.ts";

const MAX_TOPICS = 5000;

/** The usual names of each column, best first. */
const COLUMN_NAMES = {
  code: ["code", "topiccode", "id"],
  parent: ["parent", "parentcode", "parentid", "parenttopic", "parenttopiccode", "majorcode", "majortopiccode"],
  name: ["name", "topicname", "label", "topic", "title"],
  description: ["description", "definition"],
  examples: ["examples", "example"],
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
    isHeader: (cells) => cells.some((name) => COLUMN_NAMES.code.includes(columnKey(name))),
    isKnownColumn: (name) => Object.values(COLUMN_NAMES).flat().includes(columnKey(name)),
    missingHeader: {
      problem: "no code column was found",
      advice: "A codebook has the columns code, parent, name, description and examples; only code is required.",
    },
  });
  const { source } = table;
  const keys = table.columns.map(columnKey);
  const [code, namedParent, name, description, examples] = Object.values(COLUMN_NAMES).map((names) =>
    keys.indexOf(names.find((key) => keys.includes(key)) ?? names[0]),
  );
  // In a table with no other names, such a column holds those of a flat codebook.
  const parent =
    namedParent === -1 && name !== -1 ? keys.findIndex((key) => /^major(?:topic)?$/.test(key)) : namedParent;
  const rows: CodebookRow[] = [];
  for await (const batch of table.batches) {
    for (const { cells, line } of batch) {
      const at = (position: number) => cellValue(cells[position]);
      if (cells.every((cell) => cellValue(cell) === null)) continue;
      const text = { name: at(name), description: at(description), examples: at(examples) };
      rows.push({ code: at(code) ?? "", parent: at(parent), ...text, place: { source, line } });
    }
    if (rows.length > MAX_TOPICS)
      throw new InputError(`a codebook may have ${counted(MAX_TOPICS, "topic")} at most.`, { source });
  }
  return codebookFromRows(basename(source), rows);
}

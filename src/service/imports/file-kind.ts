import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import { TABLES, type TableName, tableOfFile } from "../../formats/congress/layout.ts";
import { isDataJson } from "../../formats/congress/sources/data-json.ts";
import { isFowlerFile } from "../../formats/congress/sources/fowler.ts";
import { nameOf } from "../../formats/congress/sources/source-files.ts";
import { decodeText } from "../../formats/files/decode-text.ts";
import type { FileSource } from "../../formats/files/file-source.ts";
import { openInputFile } from "../../formats/files/input-file.ts";
import { peek } from "../../formats/files/peek.ts";
import { columnKey } from "../../formats/tables/column-names.ts";
import { readTable } from "../../formats/tables/read-table.ts";
import { extensionOf } from "../../formats/tables/table-format.ts";

/** A table of titles, public records of any kind, or one table of a Congress folder. */
export type FileKind = "titles" | "records" | TableName;

const SAMPLE_CHARACTERS = 500_000;
/** The first file in a workbook, whose name is at byte 30. */
const WORKBOOK_PART = /^(?:\[Content_Types\]|\[trash\]|_rels|xl\/|docProps|customXml|mimetype)/;
const RECORD_STARTS = [
  /^\s*<[\s\S]{0,2000}?\bbillStatus\b/,
  // A data.json too long to sample whole. Then the members and the committees, as JSON and as YAML.
  /^\s*\{\s*"actions"\s*:\s*\[/,
  /^\s*\[\s*\{\s*"id"\s*:\s*\{[^{}]*"(?:bioguide|govtrack)"/,
  /^\s*\{\s*"[HSJ][A-Z\d]{3,5}"\s*:\s*\[/,
  /^- id:\s+(?:bioguide|govtrack|thomas):/m,
  /^[HSJ][A-Z\d]{3,5}:\s+- \w+:/m,
];

/** Only Fowler's files, which have no headers, are told by their names. A named title column settles it. */
export async function kindOf(file: FileSource, { titleColumn }: { titleColumn?: string }): Promise<FileKind> {
  if (typeof file === "string" && (await stat(file)).isDirectory()) return "records";
  if (titleColumn) return "titles";
  if (isFowlerFile(basename(nameOf(file))) || (await startsAsRecords(file))) return "records";
  return (await congressTableIn(file)) ?? "titles";
}

async function startsAsRecords(from: FileSource): Promise<boolean> {
  const file = await openInputFile(from);
  try {
    if (file.signature.startsWith("PK\x03\x04")) {
      const { head } = await peek(file.chunks, 64);
      return extensionOf(file.source) !== "xlsx" && !WORKBOOK_PART.test(Buffer.concat(head).toString("latin1", 30, 64));
    }
    const { head, ended } = await peek(decodeText(file.chunks), SAMPLE_CHARACTERS);
    const start = head.join("");
    return RECORD_STARTS.some((form) => form.test(start.slice(0, 4000))) || (ended && isBill(start));
  } finally {
    file.close();
  }
}

function isBill(text: string): boolean {
  try {
    const value = JSON.parse(text);
    return isDataJson(value) && "sponsor" in value;
  } catch {
    return false;
  }
}

function tableWith(header: readonly string[]): TableName | undefined {
  const keys = new Set(header.map(columnKey));
  const has = <Table extends TableName>(table: Table, ...names: (keyof (typeof TABLES)[Table]["columns"] & string)[]) =>
    names.every((name) =>
      `${name} ${Reflect.get(TABLES[table].columns, name)}`
        .trim()
        .split(" ")
        .some((spelling) => keys.has(columnKey(spelling))),
    );
  if (has("bills", "bill_id", "sponsor_id", "passed_house")) return "bills";
  // A seat has a title too: that of its holder.
  if (has("committee_members", "committee_id", "legislator_id") && !has("bills", "bill_id")) return "committee_members";
  if (has("bills", "title")) return undefined;
  if (has("cosponsors", "bill_id", "legislator_id")) return "cosponsors";
  return has("legislators", "legislator_id", "party") ? "legislators" : undefined;
}

async function congressTableIn(file: FileSource): Promise<TableName | undefined> {
  try {
    const table = await readTable(file, {
      isHeader: (cells) => tableWith(cells) !== undefined,
      onBadRow: () => {},
    });
    table.close();
    return tableWith(table.columns);
  } catch (error) {
    // The reader of titles will say what is wrong with it.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The reader of records knows a table by its name, so a file that is called otherwise is given one. */
export async function namedAs(table: TableName, file: FileSource): Promise<FileSource> {
  const name = basename(nameOf(file));
  if (tableOfFile(name) === table || /^legislators-(?:current|historical)/i.test(name)) return file;
  const content =
    typeof file === "string" ? { bytes: (await stat(file)).size, open: () => createReadStream(file) } : file;
  return { ...content, name: `${nameOf(file)}/${table}.csv` };
}

import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import { type BillColumnOptions, billHeaderOptions } from "../../formats/bills/bill-columns.ts";
import { cellValue } from "../../formats/bills/cell-value.ts";
import { type ColumnOf, TABLES, type TableName, tableOfFile } from "../../formats/congress/layout.ts";
import { isDataJson } from "../../formats/congress/sources/data-json.ts";
import { isFowlerFile } from "../../formats/congress/sources/fowler.ts";
import { nameOf } from "../../formats/congress/sources/source-files.ts";
import { decodeText } from "../../formats/files/decode-text.ts";
import type { FileSource } from "../../formats/files/file-source.ts";
import { isZip, openInputFile } from "../../formats/files/input-file.ts";
import { peek } from "../../formats/files/peek.ts";
import { columnKey, findColumns } from "../../formats/tables/column-names.ts";
import { readTable } from "../../formats/tables/read-table.ts";
import type { Table } from "../../formats/tables/table.ts";
import { extensionOf } from "../../formats/tables/table-format.ts";
import type { Measure } from "../../network/congress.ts";
import { isSynthetic } from "../../network/congress.ts";

/** A table of titles, public records of any kind, or one table of a Congress folder. */
export type FileKind = "titles" | "records" | TableName | "synthetic_bills";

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

/** A column called `sponsor` usually has names, which would take the place of the stored ids. */
const SPONSOR_IDS = ["sponsor_id", "sponsor_bioguide_id", "sponsor_bioguide"].map(columnKey);

/** Only Fowler's files, which have no headers, are told by their names. A named title column or sheet settles it. */
export async function kindOf(file: FileSource, { titleColumn, sheet }: BillColumnOptions): Promise<FileKind> {
  if (typeof file === "string" && (await stat(file)).isDirectory()) return "records";
  if (titleColumn || sheet) return "titles";
  if (await startsAsRecords(file)) return "records";
  return (await tableIn(file)) ?? (isFowlerFile(nameOf(file)) ? "records" : "titles");
}

async function startsAsRecords(from: FileSource): Promise<boolean> {
  const file = await openInputFile(from);
  try {
    if (isZip(file)) {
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

function tableWith(header: readonly string[]): TableName | "titles" | undefined {
  const keys = new Set(header.map(columnKey));
  const has = <Name extends TableName>(table: Name, ...names: ColumnOf<Name>[]) => {
    const found = findColumns<string>(header, TABLES[table].columns);
    return names.every((name) => found.has(name));
  };
  if (has("bills", "bill_id", "passed_house") && SPONSOR_IDS.some((key) => keys.has(key))) return "bills";
  const isSeats = has("committee_members", "committee_id", "legislator_id") && !has("bills", "bill_id");
  // A seat has a title too: that of its holder.
  if (billHeaderOptions({}).isHeader([...header]) && !(isSeats && keys.has(columnKey("committee_id")))) return "titles";
  if (isSeats) return "committee_members";
  if (has("cosponsors", "bill_id", "legislator_id")) return "cosponsors";
  return has("legislators", "legislator_id", "party") ? "legislators" : undefined;
}

async function tableIn(file: FileSource): Promise<FileKind | undefined> {
  try {
    const table = await readTable(file, {
      isHeader: (cells) => tableWith(cells) !== undefined,
      onBadRow: () => {},
    });
    try {
      const kind = tableWith(table.columns);
      return kind === "bills" && (await startsAsSynthetic(table)) ? "synthetic_bills" : kind;
    } finally {
      table.close();
    }
  } catch (error) {
    // The reader of titles will say what is wrong with it.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

async function startsAsSynthetic({ columns, batches }: Table): Promise<boolean> {
  const at = columns.findIndex((name) => SPONSOR_IDS.includes(columnKey(name)));
  const { head } = await peek(batches, 1);
  return isSynthetic({ bills: head.flat().map(({ cells }) => ({ sponsor_id: cellValue(cells[at]) }) as Measure) });
}

/** The reader of records knows a table by its name, so a file that is called otherwise is given one. */
export async function namedAs(kind: FileKind, file: FileSource): Promise<FileSource> {
  if (kind === "records" || kind === "titles") return file;
  const table = kind === "synthetic_bills" ? "bills" : kind;
  const name = basename(nameOf(file));
  if (tableOfFile(name) === table || /^legislators-(?:current|historical)/i.test(name)) return file;
  const content =
    typeof file === "string" ? { bytes: (await stat(file)).size, open: () => createReadStream(file) } : file;
  return { ...content, name: `${nameOf(file)}/${table}.csv` };
}

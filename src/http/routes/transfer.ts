import { z } from "zod";
import { invalid } from "../../errors/refusal.ts";
import { counted } from "../../errors/wording.ts";
import { MAX_SHEET_ROWS } from "../../formats/tables/limits.ts";
import { TABLE_FORMATS, type TableFormat, tableChunks } from "../../formats/tables/write-table.ts";
import { exportTable } from "../../service/bills/export-table.ts";
import { MAX_IMPORT_BYTES } from "../../service/imports/import-bills.ts";
import { startImport } from "../../service/imports/import-job.ts";
import { SCHEMES } from "../../topics/codebooks/codebook.ts";
import { ADMINS, PROGRAMS, route } from "../route.ts";
import { BillSearch } from "../schemas/bill.ts";
import { QueryFlag, Word } from "../schemas/common.ts";
import { Job, jobView } from "../schemas/job.ts";

const MEDIA_TYPES: Record<TableFormat, string> = {
  csv: "text/csv",
  tsv: "text/tab-separated-values",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  json: "application/json",
  jsonl: "application/x-ndjson",
};

const ImportQuery = z
  .strictObject({
    filename: Word.describe("What to call the file in messages. A YAML roster needs its extension."),
    dry_run: QueryFlag.describe("Reports what would happen, and stores nothing."),
    overwrite: QueryFlag.describe("Lets the file's codes replace people's."),
    uncoded: QueryFlag.describe("Ignores any codes in the file."),
    coded_in: z.enum(SCHEMES).describe("The codebook of rows that name none."),
    title_column: Word,
    id_column: Word,
    major_column: Word,
    minor_column: Word,
    sheet: Word,
  })
  .partial();

function importOptions(query: z.output<typeof ImportQuery>) {
  return {
    filename: query.filename || "the upload",
    dryRun: query.dry_run,
    overwrite: query.overwrite,
    uncoded: query.uncoded,
    codedIn: query.coded_in,
    titleColumn: query.title_column,
    idColumn: query.id_column,
    majorColumn: query.major_column,
    minorColumn: query.minor_column,
    sheet: query.sheet,
  };
}

export const transferRoutes = [
  route({
    method: "post",
    path: "/v1/imports",
    operationId: "startImport",
    summary: "Start a job that imports a table of bills, with or without codes, or public records",
    access: ADMINS,
    query: ImportQuery,
    upload:
      "CSV, TSV, xlsx, JSON, JSON Lines or one title a line; or BILLSTATUS XML, data.json, a roster, a table of a Congress folder, or a zip of such records. It may be gzipped.",
    maxBytes: MAX_IMPORT_BYTES,
    reply: Job,
    handle: async ({ query, upload, person }, services) =>
      jobView(await startImport(services, upload, importOptions(query), person)),
  }),
  route({
    method: "get",
    path: "/v1/export",
    operationId: "exportBills",
    summary: "Every bill, or those that a search finds, with where its code came from",
    // Not coders, as it shows what blind codings must not see.
    access: PROGRAMS,
    query: BillSearch.extend({ format: z.enum(TABLE_FORMATS).default("csv") }),
    reply: Object.values(MEDIA_TYPES),
    async handle({ query: { format, ...search } }, { store }) {
      const { columns, rows, count } = await exportTable(store, search);
      if (format === "xlsx" && count >= MAX_SHEET_ROWS) {
        throw invalid("format", `a sheet cannot hold ${counted(count, "bill")}. Take csv, or add a filter.`);
      }
      return { type: MEDIA_TYPES[format], filename: `bills.${format}`, chunks: tableChunks(format, columns, rows) };
    },
  }),
];

import readWorkbook from "read-excel-file/node";
import { atPlace, InputError } from "../../errors/input-error.ts";
import type { InputFile } from "../files/input-file.ts";
import { listNames } from "./column-names.ts";
import { fitRows } from "./fit-rows.ts";
import {
  chooseHeader,
  columnsOf,
  HEADER_SEARCH_LINES,
  type Header,
  headerCandidates,
  likelyHeader,
  missingHeaderError,
} from "./header.ts";
import { type Cell, filledWidth, isBlank, type ReadTableOptions, type Row, type TableContent } from "./table.ts";
import { boundedWorkbook } from "./xlsx-archive.ts";

const BATCH_ROWS = 1000;

interface Sheet {
  name: string;
  rows: Row[];
  header: Header | undefined;
}

/** Reads the sheet asked for, or else the one whose header has the most known names. */
export async function readXlsx(file: InputFile, options: ReadTableOptions): Promise<TableContent> {
  const { source } = file;
  const all = await readSheets(file, options);
  const sheets = (options.sheet === undefined ? all : [sheetAskedFor(all, options.sheet, source)]).filter((sheet) =>
    sheet.rows.some((row) => filledWidth(row.cells) > 0),
  );
  const [sheet, ...others] = sheets.toSorted((a, b) => (b.header?.known ?? -1) - (a.header?.known ?? -1));
  if (!sheet) throw new InputError(`the ${options.sheet === undefined ? "workbook" : "sheet"} is empty.`, { source });

  const { header, rows } = sheet;
  const below = rows.slice(header?.line ?? 0);
  const columns = header ? columnsOf(header, below, source) : listColumns(sheet, others, source, options);
  const unread = others.filter((other) => other.header || !header).map((other) => other.name);
  const warning = `read the sheet ${listNames([sheet.name])} and not ${listNames(unread)}. Choose with --sheet.`;

  let rowsGiven = 0;
  function* slices(): Generator<Row[]> {
    while (rowsGiven < below.length) {
      rowsGiven += BATCH_ROWS;
      yield below.slice(rowsGiven - BATCH_ROWS, rowsGiven);
    }
  }
  return {
    columns,
    headerLine: header?.line,
    batches: fitRows(slices(), {
      source,
      width: columns.length,
      headerLine: 0,
      empty: null,
      onBadRow: options.onBadRow,
    }),
    warnings: unread.length > 0 ? [atPlace({ source }, warning)] : [],
    progress: () => (rowsGiven >= below.length ? 1 : rowsGiven / below.length),
  };
}

async function readSheets({ chunks, source }: InputFile, options: ReadTableOptions): Promise<Sheet[]> {
  const sheets = await boundedWorkbook(chunks, source)
    .then((workbook) => readWorkbook(workbook, { trim: false }))
    .catch((error: Error) => {
      if (error instanceof InputError) throw error;
      throw new InputError(`the workbook is damaged (${error.message}). Save it again as .xlsx or CSV.`, { source });
    });
  return sheets.map(({ sheet, data }) => {
    const rows = data.map((values, index) => ({ line: index + 1, cells: values.map(toCell) }));
    return { name: sheet, rows, header: chooseHeader(headerCandidates(rows.slice(0, HEADER_SEARCH_LINES), options)) };
  });
}

/** A sheet's dates have no time zone, so none is written. */
function toCell(value: unknown): Cell {
  if (!(value instanceof Date)) return value as Cell;
  return value.toJSON()?.replace(/(?:T00:00:00)?(?:\.000)?Z$/, "") ?? null;
}

function sheetAskedFor(sheets: Sheet[], wanted: string, source: string): Sheet {
  const sheet = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const names = listNames(sheets.map(({ name }) => name));
  throw new InputError(`there is no sheet ${listNames([wanted])}. Give --sheet one of ${names}.`, { source });
}

/** With no header anywhere, a workbook can only be a bare list. */
function listColumns(sheet: Sheet, others: Sheet[], source: string, options: ReadTableOptions): string[] {
  const table = [sheet, ...others].find(({ rows }) => rows.some((row) => !row.cells.slice(1).every(isBlank)));
  if (!table && options.listColumn !== undefined) return [options.listColumn];
  throw missingHeaderError(likelyHeader((table ?? sheet).rows.slice(0, HEADER_SEARCH_LINES)), source, options);
}

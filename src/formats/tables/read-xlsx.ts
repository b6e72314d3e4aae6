import { setImmediate } from "node:timers/promises";
import { atPlace, InputError } from "../../errors/input-error.ts";
import type { InputFile } from "../files/input-file.ts";
import { listNames } from "./column-names.ts";
import { fitRows } from "./fit-rows.ts";
import {
  chooseHeader,
  HEADER_SEARCH_LINES,
  type Header,
  headerCandidates,
  likelyHeader,
  missingHeaderError,
} from "./header.ts";
import { filledWidth, type ReadTableOptions, type Row, type TableContent } from "./table.ts";
import { sheetRows } from "./xlsx-rows.ts";
import { openWorkbook, type Sheet, type Workbook } from "./xlsx-workbook.ts";

/** How far to look for values in columns that the header does not name. Most sheets kept by hand are smaller. */
const WIDTH_SEARCH_CELLS = 1_000_000;
const BLANK_BATCH_ROWS = 1000;

/** A sheet that is not empty, and what its first rows show. */
interface Candidate extends Sheet {
  header: Header | undefined;
  /** For the message when no header is found. */
  likelyHeader: Row | undefined;
  isOneColumn: boolean;
}

/** Reads the sheet asked for, or else the one whose header has the most known names. */
export async function readXlsx(file: InputFile, options: ReadTableOptions): Promise<TableContent> {
  const { source } = file;
  const workbook = await openWorkbook(file);
  const sheets =
    options.sheet === undefined ? workbook.sheets : [sheetAskedFor(workbook.sheets, options.sheet, source)];
  const candidates: Candidate[] = [];
  for (const sheet of sheets) {
    const candidate = await survey(workbook, sheet, options);
    if (candidate) candidates.push(candidate);
  }
  const [sheet, ...others] = candidates.toSorted((a, b) => (b.header?.known ?? -1) - (a.header?.known ?? -1));
  if (!sheet) throw new InputError(`the ${options.sheet === undefined ? "workbook" : "sheet"} is empty.`, { source });

  const { header } = sheet;
  const headerLine = header?.line ?? 0;
  const width = await widthFrom(headerLine, sheetRows(workbook, sheet));
  const columns = header
    ? Array.from({ length: width }, (_, column) => header.names[column] ?? "")
    : listColumns([{ ...sheet, isOneColumn: width === 1 }, ...others], source, options);
  const unread = others.filter((other) => other.header || !header).map((other) => other.name);
  const warning = `read the sheet ${listNames([sheet.name])} and not ${listNames(unread)}. Choose with --sheet.`;

  let progress = 0;
  const rows = sheetRows(workbook, sheet, {
    tableWidth: width,
    onProgress(share) {
      progress = share;
    },
  });
  const shape = { source, columns, headerLine, empty: null, onBadRow: options.onBadRow };
  return {
    columns,
    headerLine: header?.line,
    batches: fitRows(columns.length === 1 ? withBlankRows(rows) : rows, shape),
    warnings: unread.length > 0 ? [atPlace({ source }, warning)] : [],
    progress: () => progress,
  };
}

async function survey(workbook: Workbook, sheet: Sheet, options: ReadTableOptions): Promise<Candidate | undefined> {
  const top: Row[] = Array.from({ length: HEADER_SEARCH_LINES }, (_, index) => ({ line: index + 1, cells: [] }));
  let width = 0;
  for await (const rows of sheetRows(workbook, sheet)) {
    for (const row of rows) {
      if (row.line <= top.length) top[row.line - 1] = row;
      width = Math.max(width, filledWidth(row.cells));
    }
    if (width > 0 && rows.some((row) => row.line >= top.length)) break;
  }
  if (width === 0) return undefined;
  const header = chooseHeader(headerCandidates(top, options));
  return { ...sheet, header, likelyHeader: likelyHeader(top), isOneColumn: width === 1 };
}

async function widthFrom(firstLine: number, batches: AsyncIterable<Row[]>): Promise<number> {
  let width = 1;
  let cellsSeen = 0;
  for await (const rows of batches) {
    for (const { line, cells } of rows) {
      if (line < firstLine) continue;
      width = Math.max(width, filledWidth(cells));
      cellsSeen += cells.length;
      if (cellsSeen >= WIDTH_SEARCH_CELLS) return width;
    }
  }
  return width;
}

/** A sheet leaves its blank rows out, but in a list they keep the output in line with the input. */
async function* withBlankRows(batches: AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  let line = 0;
  for await (const batch of batches) {
    const rows: Row[] = [];
    for (const row of batch) {
      while (++line < row.line) {
        if (rows.push({ line, cells: [] }) < BLANK_BATCH_ROWS) continue;
        yield rows.splice(0);
        await setImmediate();
      }
      rows.push(row);
    }
    yield rows;
  }
}

function sheetAskedFor(sheets: Sheet[], wanted: string, source: string): Sheet {
  const sheet = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const names = listNames(sheets.map(({ name }) => name));
  throw new InputError(`there is no sheet ${listNames([wanted])}. Give --sheet one of ${names}.`, { source });
}

/** With no header anywhere, a workbook can only be a bare list. */
function listColumns(sheets: Candidate[], source: string, options: ReadTableOptions): string[] {
  const table = sheets.find((sheet) => !sheet.isOneColumn);
  if (!table && options.listColumn !== undefined) return [options.listColumn];
  throw missingHeaderError((table ?? sheets[0]).likelyHeader, source, options);
}

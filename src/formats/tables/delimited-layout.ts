import { type Dialect, parseRows } from "./delimited-rows.ts";
import {
  chooseHeader,
  columnsOf,
  HEADER_SEARCH_LINES,
  type Header,
  headerCandidates,
  likelyHeader,
  missingHeaderError,
} from "./header.ts";
import { endOfLines } from "./line-ends.ts";
import { isProse, looksLikeTable } from "./prose.ts";
import { cellText, filledWidth, type ReadTableOptions, type Row } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** Excel's way to state the separator, on a line of its own. */
const SEPARATOR_LINE = /^"?sep=([,;\t|:~])"?[,;\t ]*(?=[\r\n]|$)/i;
const ROW_NAME_SAMPLE = 20;

export interface DelimitedLayout {
  dialect: Dialect;
  columns: string[];
  /** 0 when there is nothing above the values. */
  headerLine: number;
}

export interface DelimitedFile {
  source: string;
  extension: string;
}

/** The start of a file as one separator would split it. */
interface Reading {
  separator: string;
  rows: Row[];
}

/** Finds the separator and the header together: the right separator is the one that reveals a header. */
export function findDelimitedLayout(head: string, file: DelimitedFile, options: ReadTableOptions): DelimitedLayout {
  const stated = SEPARATOR_LINE.exec(head)?.[1];
  const sample = `${head.slice(0, endOfLines(head, HEADER_SEARCH_LINES))}\n`;
  const readings = (stated ? [stated] : SEPARATORS).map((separator) => ({
    separator,
    rows: parseRows(sample, { separator, quoting: "loose" }, 1).rows.slice(stated ? 1 : 0),
  }));
  const namedAsTable = file.extension === "csv" || file.extension === "tsv";
  const header = chooseHeader(
    readings.flatMap((reading) =>
      headerCandidates(reading.rows, options)
        .filter((candidate) => !isProse(candidate, reading.separator, namedAsTable))
        .map((candidate) => ({ ...candidate, reading })),
    ),
  );
  if (header) return layoutBelow(header, header.names.length > 1 ? [header.reading] : readings, file);

  const table = readings.find(({ rows, separator }) => looksLikeTable(rows, separator, options));
  if (table || options.listColumn === undefined) {
    throw missingHeaderError(likelyHeader((table ?? readings[0])?.rows ?? []), file.source, options);
  }
  return {
    dialect: { quoting: namedAsTable ? "loose" : "plain" },
    columns: [options.listColumn],
    headerLine: stated ? 1 : 0,
  };
}

function layoutBelow(header: Header, readings: Reading[], file: DelimitedFile): DelimitedLayout {
  const headerLine = header.line;
  for (const { separator, rows } of readings) {
    const below = rows.filter((row) => row.line > headerLine && filledWidth(row.cells) > 0);
    const dialect: Dialect = { separator, quoting: quotingBelow(header, separator) };
    if (hasRowNames(header, below.slice(0, ROW_NAME_SAMPLE)))
      return { dialect, columns: ["", ...header.names], headerLine };
    if (header.names.length > 1) return { dialect, columns: columnsOf(header, below, file.source), headerLine };
  }
  return { dialect: { quoting: file.extension === "txt" ? "plain" : "loose" }, columns: header.names, headerLine };
}

function quotingBelow(header: Header, separator: string): Dialect["quoting"] {
  if (separator === "\t") return "loose";
  return header.names.some((name) => name.startsWith(" ")) ? "padded" : "strict";
}

/** R's `write.table` numbers the rows and leaves that column out of the header. */
function hasRowNames(header: Header, rows: Row[]): boolean {
  const isNumbered = ({ cells }: Row) =>
    cells.length === header.names.length + 1 &&
    /^\d+$/.test(cellText(cells[0])) &&
    !cells.some((cell) => cellText(cell).startsWith(" "));
  return (
    rows.length > 1 &&
    rows.every(isNumbered) &&
    rows.some((row) => filledWidth(row.cells) > header.names.length) &&
    new Set(rows.map((row) => row.cells[0])).size === rows.length
  );
}

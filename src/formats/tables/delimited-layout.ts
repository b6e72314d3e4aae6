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
import { hasRowNames, isSpaceSeparated } from "./r-tables.ts";
import { isFilled, type ReadTableOptions, type Row } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** Excel's way to state the separator, on a line of its own. */
const SEPARATOR_LINE = /^"?sep=([,;\t|:~])"?[,;\t ]*(?=[\r\n]|$)/i;
/** What R and pandas write above a column that has no name. */
const DEFAULT_NAME = /^(?:"x"|"V1"|0)[\r\n]/;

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
  const readAs = (separator: string): Reading => ({
    separator,
    rows: parseRows(sample, { separator, quoting: "loose" }, 1).rows.slice(stated ? 1 : 0),
  });
  const only = stated ?? (isSpaceSeparated(sample, () => readAs(" ").rows) ? " " : undefined);
  const readings = (only ? [only] : SEPARATORS).map(readAs);
  const namedAsTable = file.extension === "csv" || file.extension === "tsv";
  const header = chooseHeader(
    readings.flatMap((reading) =>
      headerCandidates(reading.rows, options)
        .filter((candidate) => !isProse(candidate, reading.separator, namedAsTable))
        .map((candidate) => ({ ...candidate, reading })),
    ),
  );
  if (header) return layoutBelow(header, header.names.length > 1 ? [header.reading] : readings, file, sample);

  const table = readings.find(({ rows, separator }) => looksLikeTable(rows, separator, options));
  if (table || options.listColumn === undefined) {
    const { rows } = table ?? readings[0];
    const isFirst = rows.length > 1 && hasRowNames(rows[0].cells.length, rows.slice(1).filter(isFilled), sample);
    throw missingHeaderError(isFirst ? rows[0] : likelyHeader(rows), file.source, options);
  }
  return {
    dialect: { quoting: namedAsTable ? "loose" : "plain" },
    columns: [options.listColumn],
    headerLine: stated || DEFAULT_NAME.test(head) ? 1 : 0,
  };
}

function layoutBelow(header: Header, readings: Reading[], file: DelimitedFile, sample: string): DelimitedLayout {
  const headerLine = header.line;
  const text = sample.slice(endOfLines(sample, headerLine - 1));
  for (const { separator, rows } of readings) {
    const below = rows.filter((row) => row.line > headerLine && isFilled(row));
    const dialect: Dialect = { separator, quoting: quotingBelow(header, separator) };
    if (hasRowNames(header.names.length, below, text)) return { dialect, columns: ["", ...header.names], headerLine };
    if (header.names.length > 1) return { dialect, columns: columnsOf(header, below, file.source), headerLine };
  }
  return { dialect: { quoting: file.extension === "txt" ? "plain" : "loose" }, columns: header.names, headerLine };
}

function quotingBelow(header: Header, separator: string): Dialect["quoting"] {
  if (separator === "\t") return "loose";
  return header.names.some((name) => name.startsWith(" ")) ? "padded" : "strict";
}

import Papa from "papaparse";
import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import { unescapeFormula } from "./formula-escape.ts";
import { MAX_ROW_CHARACTERS } from "./limits.ts";
import { countLineEnds, endOfLastLine } from "./line-ends.ts";
import { withDoubledQuotes } from "./r-tables.ts";
import type { Row } from "./table.ts";

export interface Dialect {
  /** Absent for one value a line. */
  separator?: string;
  /**
   * What a quotation mark at the start of a cell means.
   * - `strict`: it opens a quoted cell.
   * - `padded`: it does so after spaces too, as in `1, "To amend"`.
   * - `loose`: as `strict`, but `"Buy American" Act` is plain text, as programs that never quote write it.
   * - `plain`: it is text, unless it and its pair enclose the whole line.
   */
  quoting: "strict" | "padded" | "loose" | "plain";
}

export interface ParsedRows {
  rows: Row[];
  /** The start of a row whose quoted cell has not closed yet. */
  rest: string;
  nextLine: number;
  brokenQuoteLine?: number;
}

/** Papa Parse needs a separator, and decoded text never holds two low surrogates in a row. */
const NO_SEPARATOR = "\udc00\udc00";
const WHOLLY_QUOTED = /^"[^"]*(?:""[^"]*)*"\s*$/;
const QUOTE_ADVICE = 'End the cell with a quotation mark, and write one inside a cell as "".';

function quote(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/** Rewrites what Papa Parse cannot read: line ends of several kinds, and quotation marks that are only text. */
function regularise(text: string, { separator = "", quoting }: Dialect): string {
  if (!text.includes("\r") && (quoting === "strict" || !text.includes('"'))) return text;
  if (quoting === "plain") {
    return text
      .replace(/\r\n?/g, "\n")
      .replace(/(?<![^\n])"[^\n]*/g, (line) => (WHOLLY_QUOTED.test(line) ? line : quote(line)));
  }
  const inCell = `[^${separator}\\r\\n]`;
  const opening = quoting === "padded" ? `(?<!${inCell}) *"` : `"(?<!${inCell}")`;
  const quotedCellOrReturn = new RegExp(`${opening}[^"]*(?:""[^"]*)*(?:"|$)(${inCell}*)|\\r\\n?`, "g");
  const cellEnd = new RegExp(`[${separator}\\r\\n]`);
  return text.replace(quotedCellOrReturn, (match, afterQuote?: string) => {
    if (afterQuote === undefined) return "\n";
    return quoting === "loose" && afterQuote.trim() !== "" && !cellEnd.test(match) ? quote(match) : match.trimStart();
  });
}

/** Parses text that ends with a line end. */
export function parseRows(wholeLines: string, dialect: Dialect, firstLine: number): ParsedRows {
  const text = regularise(withDoubledQuotes(wholeLines, dialect.separator), dialect);
  const parser = new Papa.Parser({ delimiter: dialect.separator ?? NO_SEPARATOR, newline: "\n" });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
  const hasBreaksInCells = countLineEnds(text) !== data.length;
  let nextLine = firstLine;
  const rows = data.map((cells) => {
    const line = nextLine++;
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column] as string;
      if (hasBreaksInCells) nextLine += countLineEnds(cell);
      cells[column] = unescapeFormula(cell);
    }
    return { line, cells };
  });
  const brokenQuoteLine = errors[0] && firstLine + countLineEnds(text.slice(0, errors[0].index));
  return { rows, rest: text.slice(meta.cursor), nextLine, brokenQuoteLine };
}

/** One batch of rows for each chunk of text. */
export async function* delimitedRows(
  chunks: AsyncIterable<string>,
  dialect: Dialect,
  { source, line }: { source: string; line: number },
): AsyncGenerator<Row[]> {
  let rest = "";

  function take(text: string): Row[] {
    const end = endOfLastLine(text);
    const parsed = parseRows(text.slice(0, end), dialect, line);
    if (parsed.brokenQuoteLine !== undefined) {
      throw new InputError(`a quoted cell is not closed properly. ${QUOTE_ADVICE}`, {
        source,
        line: parsed.brokenQuoteLine,
      });
    }
    rest = parsed.rest + text.slice(end);
    line = parsed.nextLine;
    return parsed.rows;
  }

  for await (const chunk of chunks) {
    const [text, firstLine] = [rest + chunk, line];
    const rows = take(text);
    // Only the row that began in an earlier chunk can be so long.
    const endedLong = text.length > MAX_ROW_CHARACTERS && rows[0]?.cells.join(" ").length > MAX_ROW_CHARACTERS;
    if (endedLong || rest.length > MAX_ROW_CHARACTERS) {
      const limit = grouped(MAX_ROW_CHARACTERS);
      throw new InputError(`the row runs past ${limit} characters. Look for a quote that is never closed.`, {
        source,
        line: endedLong ? firstLine : line,
      });
    }
    yield rows;
  }
  const rows = take(`${rest}\n`);
  if (rest !== "") throw new InputError(`a quoted cell is never closed. ${QUOTE_ADVICE}`, { source, line });
  yield rows;
}

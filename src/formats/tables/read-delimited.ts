import { prepend } from "../files/peek.ts";
import { type DelimitedFile, findDelimitedLayout } from "./delimited-layout.ts";
import { delimitedRows } from "./delimited-rows.ts";
import { fitRows } from "./fit-rows.ts";
import { endOfLines } from "./line-ends.ts";
import type { ReadTableOptions, TableContent } from "./table.ts";

/** Reads CSV, TSV or one value a line. `head` is the start of the text, and `rest` what follows. */
export function readDelimited(
  head: string,
  rest: AsyncIterable<string>,
  file: DelimitedFile,
  options: ReadTableOptions,
): TableContent {
  const { source } = file;
  const { dialect, columns, headerLine } = findDelimitedLayout(head, file, options);
  // The lines above the header are free text, and need not parse.
  const line = Math.max(headerLine, 1);
  const text = prepend([head.slice(endOfLines(head, line - 1))], rest);
  const rows = delimitedRows(text, dialect, { source, line });
  return {
    columns,
    headerLine: headerLine || undefined,
    batches: fitRows(rows, { source, columns, headerLine, empty: "", onBadRow: options.onBadRow }),
  };
}

import { InputError } from "../../errors/input-error.ts";
import { decodeText } from "../files/decode-text.ts";
import type { FileSource } from "../files/file-source.ts";
import { type InputFile, openInputFile } from "../files/input-file.ts";
import { peek, prepend } from "../files/peek.ts";
import { checkColumnCount, missingHeaderError } from "./header.ts";
import { findJsonLayout } from "./json-layout.ts";
import { NOT_AN_OBJECT } from "./json-lines.ts";
import { type JsonReading, type JsonRecord, jsonRecords } from "./json-records.ts";
import { BATCH_CELLS, MAX_ROW_CHARACTERS } from "./limits.ts";
import { type Cell, isBlank, type ReadTableOptions, type Row, type TableContent } from "./table.ts";

/** How much is held back to learn the keys before any row is given. */
const LOOKAHEAD_CHARACTERS = 4_000_000;

type ProblemOf = (record: JsonRecord) => string | undefined;

/** Reads JSON or JSON Lines. The columns are the keys of all the records, in order of first appearance. */
export async function readJson(
  text: AsyncIterable<string>,
  file: InputFile,
  options: ReadTableOptions,
): Promise<TableContent> {
  const { source, origin } = file;
  const start = await peek(text, MAX_ROW_CHARACTERS);
  const layout = findJsonLayout(start.head.join(""), source, options);
  const reading = { source, layout, keepsGoing: options.onBadRow !== undefined };
  const sizeOf = (batch: JsonRecord[]) => batch.reduce((sum, record) => sum + record.size, 0);
  const { head, ended, rest } = await peek(
    jsonRecords(prepend(start.head, start.rest), reading),
    LOOKAHEAD_CHARACTERS,
    sizeOf,
  );

  // With no object among them, bare values are a list of titles and no fault.
  const needsObjects = reading.keepsGoing && head.some((batch) => batch.some(({ content }) => content instanceof Map));
  const problemOf: ProblemOf = ({ problem, content }) =>
    problem ?? (needsObjects && !(content instanceof Map) ? NOT_AN_OBJECT : undefined);

  const all = ended || origin === undefined ? head : reread(origin, reading);
  const keys = await collectKeys(all, problemOf, source, options);
  const columns = keys.length === 0 && options.listColumn !== undefined ? [options.listColumn] : keys;
  if (!options.isHeader(columns)) {
    throw missingHeaderError({ line: head.flat()[0]?.line ?? 1, cells: columns }, source, options);
  }
  return { columns, batches: toRows(prepend(head, rest), problemOf, columns, source, options) };
}

/** A second reading, so that a key first seen late in a large file still gets a column. */
async function* reread(origin: FileSource, reading: JsonReading): AsyncGenerator<JsonRecord[]> {
  const file = await openInputFile(origin);
  try {
    yield* jsonRecords(decodeText(file.chunks), reading);
  } finally {
    file.close();
  }
}

function fieldsOf({ line, content }: JsonRecord, source: string, options: ReadTableOptions): Iterable<[string, Cell]> {
  if (content instanceof Map) return content;
  if (content === null) return [];
  if (options.listColumn === undefined) throw missingHeaderError({ line, cells: [] }, source, options);
  return [[options.listColumn, content]];
}

async function collectKeys(
  batches: AsyncIterable<JsonRecord[]> | Iterable<JsonRecord[]>,
  problemOf: ProblemOf,
  source: string,
  options: ReadTableOptions,
): Promise<string[]> {
  const keys = new Set<string>();
  for await (const batch of batches) {
    for (const record of batch) {
      if (problemOf(record) !== undefined) continue;
      for (const [key] of fieldsOf(record, source, options)) keys.add(key);
      checkColumnCount(keys.size, { source, line: record.line });
    }
  }
  return [...keys];
}

async function* toRows(
  batches: AsyncIterable<JsonRecord[]>,
  problemOf: ProblemOf,
  columns: string[],
  source: string,
  options: ReadTableOptions,
): AsyncGenerator<Row[]> {
  const positions = new Map(columns.map((name, position) => [name, position]));
  for await (const batch of batches) {
    const rows: Row[] = [];
    for (const record of batch) {
      const problem = problemOf(record);
      if (problem !== undefined) {
        options.onBadRow?.(record.line, problem);
        continue;
      }
      const cells = new Array<Cell>(columns.length).fill(null);
      for (const [key, cell] of fieldsOf(record, source, options)) {
        const position = positions.get(key);
        if (position === undefined) throw lateKeyError(key, source, record.line);
        cells[position] = cell;
      }
      if (columns.length > 1 && cells.every(isBlank)) continue;
      if (rows.push({ line: record.line, cells }) * columns.length >= BATCH_CELLS) yield rows.splice(0);
    }
    if (rows.length > 0) yield rows;
  }
}

function lateKeyError(key: string, source: string, line: number): InputError {
  return new InputError(
    `the key ${JSON.stringify(key)} first appears too late to become a column. ` +
      "Give the input as a file instead of a pipe, or add the key to the first record.",
    { source, line },
  );
}

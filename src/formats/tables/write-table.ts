import { writeFileAtomically } from "../files/atomic-file.ts";
import { gzippedIfNamed } from "../files/gzip.ts";
import { writeStandardOutput } from "../files/standard-output.ts";
import type { Cell } from "./table.ts";
import { formatOfPath, type TableFormat } from "./table-format.ts";
import { delimitedChunks } from "./write-delimited.ts";
import { jsonArrayChunks, jsonLinesChunks } from "./write-json.ts";

export { TABLE_FORMATS, type TableFormat } from "./table-format.ts";

export interface TableTarget {
  /** Standard output when absent or `-`. A name that ends in `.gz` is gzipped. */
  path?: string;
  /** By default that of the extension, else CSV. */
  format?: TableFormat;
}

type Encoder = (columns: string[], batches: AsyncIterable<Cell[][]>) => AsyncIterable<Uint8Array | string>;

const ENCODERS: Record<TableFormat, Encoder> = {
  csv: (columns, batches) => delimitedChunks(columns, batches, ","),
  tsv: (columns, batches) => delimitedChunks(columns, batches, "\t"),
  json: jsonArrayChunks,
  jsonl: jsonLinesChunks,
  async *xlsx(columns, batches) {
    yield* (await import("./write-xlsx.ts")).xlsxChunks(columns, batches);
  },
};

export function formatOf({ path = "-", format }: TableTarget): TableFormat {
  return format ?? formatOfPath(path) ?? "csv";
}

/** A table's encoded content, made at the pace of the consumer. Stopping early stops `batches` too. */
export function tableChunks(
  format: TableFormat,
  columns: string[],
  batches: AsyncIterable<Cell[][]>,
): AsyncIterable<Uint8Array | string> {
  return ENCODERS[format](columns, batches);
}

/** Writes rows as they come. A file appears only once it is complete. */
export async function writeTable(
  target: TableTarget,
  columns: string[],
  batches: AsyncIterable<Cell[][]>,
): Promise<void> {
  const { path = "-" } = target;
  const chunks = tableChunks(formatOf(target), columns, batches);
  if (path === "-") return writeStandardOutput(chunks);
  return writeFileAtomically(path, gzippedIfNamed(path, chunks));
}

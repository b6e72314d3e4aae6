import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { writeFileAtomically } from "../files/atomic-file.ts";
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

/** Writes rows as they come. A file appears only once it is complete. */
export async function writeTable(
  target: TableTarget,
  columns: string[],
  batches: AsyncIterable<Cell[][]>,
): Promise<void> {
  const { path = "-" } = target;
  const chunks = ENCODERS[target.format ?? formatOfPath(path) ?? "csv"](columns, batches);
  if (path === "-") return writeStandardOutput(chunks);
  return writeFileAtomically(path, /\.gz$/i.test(path) ? gzip(chunks) : chunks);
}

async function* gzip(chunks: AsyncIterable<Uint8Array | string>): AsyncGenerator<Uint8Array> {
  // A failure anywhere in the pipeline surfaces in the iteration, so the callback has nothing to do.
  yield* pipeline(chunks, createGzip(), () => {});
}

import { unzipSync, zipSync } from "fflate";
import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/warnings.ts";
import { MAX_SHEET_ROWS, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_MEGABYTES } from "./limits.ts";

const MAX_BYTES = MAX_WORKBOOK_MEGABYTES * 1024 * 1024;
/** The address of a row or a cell, and a slash if the element is empty. */
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>/]{0,500}(\/?)/g;

function tooLarge(what: string, source: string): InputError {
  return new InputError(`the workbook ${what}. Save the sheet as CSV, which has no limit.`, { source });
}

/**
 * The workbook, checked against the limits and repacked without compression. The xlsx reader trusts its input, and
 * would unpack an archive of any size and fill in the whole grid around a stray cell.
 */
export async function boundedWorkbook(chunks: AsyncIterable<Buffer>, source: string): Promise<Buffer> {
  const tooManyBytes = () => tooLarge(`unpacks to over ${MAX_WORKBOOK_MEGABYTES} MB`, source);
  const packed: Buffer[] = [];
  let packedBytes = 0;
  for await (const chunk of chunks) {
    packedBytes += chunk.length;
    if (packedBytes > MAX_BYTES) throw tooManyBytes();
    packed.push(chunk);
  }

  let unpackedBytes = 0;
  // fflate never unpacks more than an entry's stated size, so a false size gains nothing.
  const parts = unzipSync(Buffer.concat(packed), {
    filter({ name, size, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      unpackedBytes += Math.max(size, originalSize);
      if (unpackedBytes > MAX_BYTES) throw tooManyBytes();
      return true;
    },
  });
  if (!parts["xl/workbook.xml"]) {
    throw new InputError("this is a zip archive but no .xlsx workbook. Unzip it, or save the table as .xlsx or CSV.", {
      source,
    });
  }
  const cells = Object.values(parts).reduce((sum, part) => sum + gridSize(asBuffer(part).toString("latin1")), 0);
  if (cells > MAX_WORKBOOK_CELLS) throw tooLarge(`spans over ${grouped(MAX_WORKBOOK_CELLS)} cells`, source);
  return asBuffer(zipSync(parts, { level: 0 }));
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The cells in the rectangle from A1 to a sheet's furthest values. */
function gridSize(xml: string): number {
  if (!xml.includes("sheetData")) return 0;
  let rows = 0;
  let columns = 0;
  for (const [, letters = "", row, isEmpty] of xml.matchAll(ADDRESS)) {
    if (Number(row) > MAX_SHEET_ROWS) return Number.POSITIVE_INFINITY;
    if (letters === "" || isEmpty) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** One row of text or one JSON record. Bounds what an unclosed quote can make us hold. */
export const MAX_ROW_CHARACTERS = 4_000_000;
/** As in Excel. */
export const MAX_COLUMNS = 16_384;
export const MAX_JSON_DEPTH = 200;
/** Bounds a batch when short rows are padded to a very wide header. */
export const BATCH_CELLS = 200_000;

export const MEGABYTE = 1024 * 1024;

// What is held in memory while a workbook is read.
export const MAX_WORKBOOK_MEGABYTES = 250;
export const MAX_SHARED_TEXT_MEGABYTES = 200;
export const MAX_SHARED_TEXTS = 5_000_000;
/** Each of the parts that list the sheets and the styles. */
export const MAX_INDEX_MEGABYTES = 50;
export const MAX_WORKBOOK_PARTS = 10_000;
export const MAX_XML_DEPTH = 64;

// What streams through. These bound the work that a small file can cause.
export const MAX_UNPACKED_MEGABYTES = 2000;
/** Real sheets unpack to 5 to 30 times their size, and a zip bomb to 1,000 times. */
export const MAX_EXPANSION = 200;
export const MAX_WORKBOOK_CELLS = 100_000_000;
/** An archive may unpack to this much however small it is. */
const FREE_EXPANSION_MEGABYTES = 100;

export function maxUnpackedBytes(packedBytes: number): number {
  return Math.max(FREE_EXPANSION_MEGABYTES * MEGABYTE, packedBytes * MAX_EXPANSION);
}

// Excel's own.
export const MAX_SHEET_ROWS = 1_048_576;
export const MAX_SHEET_CELL_CHARACTERS = 32_767;

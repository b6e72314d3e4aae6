/** One row of text or one JSON record. Bounds what an unclosed quote can make us hold. */
export const MAX_ROW_CHARACTERS = 4_000_000;
/** As in Excel. */
export const MAX_COLUMNS = 16_384;
export const MAX_JSON_DEPTH = 200;
/** Bounds a batch when short rows are padded to a very wide header. */
export const BATCH_CELLS = 200_000;

// A workbook is held in memory whole.
export const MAX_WORKBOOK_MEGABYTES = 250;
export const MAX_WORKBOOK_CELLS = 5_000_000;

// Excel's own.
export const MAX_SHEET_ROWS = 1_048_576;
export const MAX_SHEET_CELL_CHARACTERS = 32_767;

/** Well above a defence bill with all its amendments, a matrix of Fowler's, or a Congress's table of cosponsors. */
export const MAX_TEXT_MEGABYTES = 100;
/** The roster of everyone who has ever served is about 13 MB as JSON. */
export const MAX_DOCUMENT_MEGABYTES = 32;
/** Parsed, a value takes far more room than its text. */
export const MAX_DOCUMENT_VALUES = 2_500_000;
export const MAX_KEPT_ELEMENTS = 500_000;

/** An upload, a download or an archive inside another. One on disk is read in place. */
export const MAX_HELD_ARCHIVE_MEGABYTES = 250;
/** Fowler's download is an archive of archives. */
export const MAX_ARCHIVE_DEPTH = 2;
export const MAX_ARCHIVE_FILES = 500_000;

/** What one run may keep, by a rough count. A recent Congress takes about 30. */
export const MAX_KEPT_MEGABYTES = 800;

import { extname } from "node:path";

export const TABLE_FORMATS = ["csv", "tsv", "xlsx", "json", "jsonl"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

const SYNONYMS = new Map([
  ["tab", "tsv"],
  ["ndjson", "jsonl"],
]);

/** In lower case, without the dot, and looking past `.gz`. */
export function extensionOf(path: string): string {
  const extension = extname(path.toLowerCase().replace(/\.gz$/, "")).slice(1);
  return SYNONYMS.get(extension) ?? extension;
}

export function formatOfPath(path: string): TableFormat | undefined {
  return TABLE_FORMATS.find((format) => format === extensionOf(path));
}

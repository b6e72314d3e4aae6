import { InputError } from "../../errors/input-error.ts";
import { decodeText } from "../files/decode-text.ts";
import type { FileSource } from "../files/file-source.ts";
import { type InputFile, isZip, openInputFile } from "../files/input-file.ts";
import { peek, prepend } from "../files/peek.ts";
import { readDelimited } from "./read-delimited.ts";
import type { ReadTableOptions, Row, Table, TableContent } from "./table.ts";
import { extensionOf } from "./table-format.ts";

export type { ReadTableOptions } from "./table.ts";

const SAMPLE_CHARACTERS = 64 * 1024;
/** More than a bracket, as a title may start with `[Reserved]`. */
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*(?:[[{"]|null\b|\]\s*$))/;
const MARKUP_START = /^\s*(?:<(?:\?xml|!doctype|html|table)\b|\{\\rtf)/i;
const OTHER_FORMATS = [
  { signature: "\xd0\xcf\x11\xe0", name: "an old .xls workbook, or one with a password" },
  { signature: "%PDF-", name: "a PDF" },
];

/** Opens a table of any supported format, or standard input for `-`, and reads as far as its header. */
export async function readTable(from: FileSource, options: ReadTableOptions): Promise<Table> {
  const file = await openInputFile(from);
  try {
    const content = await readContent(file, extensionOf(file.source), options);
    const { source, progress, close } = file;
    return { source, progress, close, warnings: [], ...content, batches: closingAfter(content.batches, file) };
  } catch (error) {
    file.close();
    throw error;
  }
}

// The content decides, as standard input has no name and files are often misnamed.
async function readContent(file: InputFile, extension: string, options: ReadTableOptions): Promise<TableContent> {
  const { source } = file;
  if (isZip(file)) return (await import("./read-xlsx.ts")).readXlsx(file, options);
  const other = OTHER_FORMATS.find(({ signature }) => file.signature.startsWith(signature));
  if (other) throw notATable(other.name, source);

  const { head, ended, rest } = await peek(decodeText(file.chunks), SAMPLE_CHARACTERS);
  const start = head.join("");
  if (ended && start.trim() === "") throw new InputError("the file is empty.", { source });
  if (isBinary(start)) throw notATable("a binary file, or UTF-16 without a byte-order mark", source);
  if (MARKUP_START.test(start)) throw notATable("an XML, HTML or RTF document", source);
  if (extension === "json" || extension === "jsonl" || JSON_START.test(start)) {
    return (await import("./read-json.ts")).readJson(prepend([start], rest), file, options);
  }
  return readDelimited(start, rest, { source, extension }, options);
}

/** A stray control character in a title does not make a file binary. */
function isBinary(start: string): boolean {
  const sample = start.slice(0, 4096);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is counted
  const controls = sample.match(/[\x00-\x08\x0e-\x1f]/g)?.length ?? 0;
  return controls > Math.max(8, sample.length / 20);
}

function notATable(what: string, source: string): InputError {
  return new InputError(`this is ${what}, which Hopper cannot read as a table. Save it as UTF-8 CSV or as .xlsx.`, {
    source,
  });
}

async function* closingAfter(batches: AsyncIterable<Row[]>, file: InputFile): AsyncGenerator<Row[]> {
  try {
    yield* batches;
  } finally {
    file.close();
  }
}

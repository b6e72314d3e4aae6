import { basename, dirname } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { decodeText } from "../files/decode-text.ts";
import type { FileSource } from "../files/file-source.ts";
import { heldInMemory, type InputFile, isZip } from "../files/input-file.ts";
import { peek, prepend } from "../files/peek.ts";
import { extensionOf } from "../tables/table-format.ts";
import { Columns } from "./columns.ts";
import { Findings, TooManyRecords } from "./findings.ts";
import { TABLES, type TableName, tableOfFile } from "./layout.ts";
import { readTables } from "./read-congress.ts";
import { membersIn } from "./roster-rows.ts";
import { type BillDocument, recordOf } from "./sources/bill-record.ts";
import { readBillStatus } from "./sources/bill-status.ts";
import { dataJsonDocument, isDataJson } from "./sources/data-json.ts";
import { parseDocument } from "./sources/documents.ts";
import { congressOfFowlerFile, FowlerFiles, isFowlerFile } from "./sources/fowler.ts";
import { MAX_ARCHIVE_DEPTH, MAX_TEXT_MEGABYTES } from "./sources/limits.ts";
import { isCommitteeRoster, isListOfPeople, peopleOf, seatsIn } from "./sources/rosters.ts";
import { type Allowance, filesInArchive, filesUnder, nameOf, openLimited, wholeText } from "./sources/source-files.ts";

export interface ReadOptions {
  readonly warn: Warn;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number) => void;
  /** Keep the bills of this Congress alone. */
  readonly congress?: number;
  readonly isExcluded?: (path: string) => boolean;
}

interface Visit {
  /** Given by name, so it must be a record. In a folder or an archive, other files are passed over. */
  readonly isNamed: boolean;
  readonly depth: number;
  readonly allowance?: Allowance;
  readonly onProgress?: (done: number) => void;
}

const CSV_ROSTER = /^legislators-(?:current|historical).*\.(?:csv|tsv|xlsx)(?:\.gz)?$/i;
const RECORD_EXTENSIONS = ["xml", "json", "yaml", "yml", "zip"];
export const KINDS =
  "BILLSTATUS XML, a bill's data.json, Fowler's files, congress-legislators' rosters, or a zip of them";

/** Reads files, folders and archives of public records. A file that cannot be read is noted, and the rest go on. */
export async function readRecords(sources: readonly FileSource[], options: ReadOptions): Promise<Findings> {
  const files: { file: FileSource; isNamed: boolean }[] = [];
  for (const source of sources) {
    const inside = typeof source === "string" ? await filesUnder(source) : null;
    for (const file of inside ?? [source])
      if (!options.isExcluded?.(nameOf(file))) files.push({ file, isNamed: !inside });
  }
  const reader = new RecordReader(options);
  for (const [at, { file, isNamed }] of files.entries()) {
    const onProgress = (done: number) => options.onProgress?.((at + done) / files.length);
    await reader.read(file, { isNamed, depth: 0, onProgress });
    onProgress(1);
  }
  return reader.finish();
}

export class RecordReader {
  readonly #findings = new Findings();
  readonly #fowler = new FowlerFiles();
  readonly #options: ReadOptions;

  constructor(options: ReadOptions) {
    this.#options = options;
  }

  /** Gives the fault, if the file as a whole could not be read. */
  read(file: FileSource, visit: Visit = { isNamed: true, depth: 0 }): Promise<InputError | undefined> {
    this.#options.signal?.throwIfAborted();
    return this.#noting(async () => {
      const isRecord = await this.#readFile(file, visit);
      if (isRecord) this.#findings.filesRead++;
      else if (visit.isNamed || /^billstatus-/i.test(basename(nameOf(file)))) {
        throw new InputError(`this is not a record that Hopper converts. Give ${KINDS}.`, { source: nameOf(file) });
      }
    });
  }

  async finish(): Promise<Findings> {
    const findings = this.#findings;
    for (const { congress, read } of this.#fowler.chambers(this.#options.warn)) {
      await this.#noting(async () => {
        const { records, members } = read();
        for (const record of records) findings.addBill(record);
        findings.addMembers(congress, members);
      });
    }
    for (const id of findings.incomplete.keys()) {
      if (findings.congresses.get(Number.parseInt(id, 10))?.records.has(id)) findings.incomplete.delete(id);
    }
    return findings;
  }

  async #noting(work: () => Promise<void>): Promise<InputError | undefined> {
    try {
      await work();
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof TooManyRecords) throw error;
      this.#findings.hold(error.message.length);
      this.#findings.problems.push(error.message);
      return error;
    }
  }

  #isWanted(congress: number | null): boolean {
    return congress === null || congress === (this.#options.congress ?? congress);
  }

  async #readFile(from: FileSource, visit: Visit): Promise<boolean> {
    const source = nameOf(from);
    const [name, extension] = [basename(source), extensionOf(source)];
    const table = tableOfFile(name);
    if (extension === "zip") return this.#readArchive(from, visit);
    if (table || CSV_ROSTER.test(name)) return this.#readTable(from, table, visit);
    if (!visit.isNamed && !isFowlerFile(name) && !RECORD_EXTENSIONS.includes(extension)) return false;
    const file = await openLimited(from, MAX_TEXT_MEGABYTES, visit.allowance);
    try {
      if (isZip(file)) return await this.#readArchive(file.origin ?? (await heldInMemory(source, file.chunks)), visit);
      if (!isFowlerFile(name)) return await this.#readDocument(file, extension);
      if (this.#isWanted(congressOfFowlerFile(name))) {
        this.#fowler.add(source, await wholeText(file), (bytes) => this.#findings.hold(bytes));
      }
      return true;
    } finally {
      file.close();
    }
  }

  async #readArchive(from: FileSource, visit: Visit): Promise<boolean> {
    if (visit.depth >= MAX_ARCHIVE_DEPTH) {
      throw new InputError(`archives are nested over ${MAX_ARCHIVE_DEPTH} deep here. Unpack them.`, {
        source: nameOf(from),
      });
    }
    const seen = () => this.#findings.filesRead + this.#findings.problems.length;
    const before = seen();
    for await (const { file, allowance, done } of filesInArchive(from, visit.allowance)) {
      visit.onProgress?.(done);
      await this.read(file, { isNamed: false, depth: visit.depth + 1, allowance });
    }
    return seen() > before;
  }

  async #readTable(from: FileSource, table: TableName | undefined, visit: Visit): Promise<boolean> {
    const { warn } = this.#options;
    const { source, chunks } = await openLimited(from, MAX_TEXT_MEGABYTES, visit.allowance);
    const file = await heldInMemory(source, chunks);
    this.#findings.hold(file.bytes);
    if (table) {
      const folder = dirname(file.name);
      const { [table]: columns } = await readTables({ [table]: [file] }, warn);
      this.#findings.tables.set(folder, { ...this.#findings.tables.get(folder), [table]: columns });
    } else {
      const isCurrent = /current/i.test(basename(file.name));
      for (const member of membersIn(await Columns.read(file, TABLES.legislators, warn))) {
        if (member) this.#findings.undatedMembers.push({ member, isCurrent });
      }
    }
    return true;
  }

  async #readDocument({ chunks, source }: InputFile, extension: string): Promise<boolean> {
    const { head, rest } = await peek(decodeText(chunks), 256);
    let text = head.join("").trimStart();
    if (text.startsWith("<")) return this.#addBill(await readBillStatus(prepend([text], rest), source), source);
    const isYaml = extension === "yaml" || extension === "yml";
    if (!isYaml && !/^[[{]/.test(text)) {
      if (extension !== "xml" && extension !== "json") return false;
      throw new InputError(`this is ${text ? `not ${extension.toUpperCase()}` : "empty"}. Download it again.`, {
        source,
      });
    }
    text = head.join("");
    for await (const chunk of rest) text += chunk;
    const value = await parseDocument(text, isYaml ? "YAML" : "JSON", source);
    if (isDataJson(value)) return this.#addBill(dataJsonDocument(value, source), source);
    if (isListOfPeople(value)) for (const person of peopleOf(value, source)) this.#findings.people.push(person);
    else if (isCommitteeRoster(value)) this.#findings.undatedSeats = seatsIn(value, source);
    else return false;
    this.#findings.hold(text.length);
    return true;
  }

  #addBill(document: BillDocument | null, source: string): boolean {
    if (!document) return false;
    const record = recordOf(document, { source });
    const { bill_id, title, sponsor_id } = record.bill;
    if (!this.#isWanted(Number.parseInt(bill_id, 10))) return true;
    if (title && sponsor_id) this.#findings.addBill(record);
    else this.#findings.incomplete.set(bill_id, title ? "sponsor" : "title");
    return true;
  }
}

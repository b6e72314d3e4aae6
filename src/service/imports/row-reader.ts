import { faultIn, tidied, tidyText } from "../../coding/bill-facts.ts";
import type { BillFacts } from "../../coding/bill-record.ts";
import { type HumanSource, MAX_NOTE_LENGTH } from "../../coding/coding.ts";
import type { ImportedCode } from "../../coding/imported-code.ts";
import { InputError } from "../../errors/input-error.ts";
import { Grievance, type Warn } from "../../errors/warnings.ts";
import { counted, quoted } from "../../errors/wording.ts";
import type { BillFields, BillTable } from "../../formats/bills/bill-table.ts";
import { type Provenance, provenanceReader } from "../../formats/bills/provenance.ts";
import { yearIn } from "../../formats/bills/year.ts";
import type { Row } from "../../formats/tables/table.ts";
import type { ProjectCodebook } from "../../store/records.ts";
import { titleKey } from "../../text/title-index.ts";
import { schemeNamed } from "../../topics/codebooks/built-in.ts";
import { type Scheme, topicNamer } from "../../topics/codebooks/codebook.ts";
import { CodeReader, reportStrayMinors } from "../../topics/codebooks/read-codes.ts";
import type { Arrival } from "../bills/receive.ts";
import { type Edit, editFinder } from "./edits.ts";

/** A row that cannot be imported. */
export interface BadRow {
  readonly problem: string;
  readonly bill_id: string | null;
  /** Whether its code is what is wrong. */
  readonly miscoded?: true;
}

/** Turns the rows of one table into bills, and tells people's codes from a machine's. */
export class RowReader {
  readonly #strayMinors = new Grievance();
  readonly #unreadTimes = new Grievance();
  readonly #unreadYears = new Grievance();
  readonly #codebook: ProjectCodebook;
  readonly #codes: CodeReader;
  readonly #nameOf: ReturnType<typeof topicNamer>;
  readonly #editIn: ReturnType<typeof editFinder>;
  readonly #provenance: ReturnType<typeof provenanceReader>;
  readonly #options: { readonly codedIn?: Scheme; readonly uncoded?: boolean };
  /** How often each title has come without an id. */
  readonly #unnamed = new Map<string, number>();

  constructor(table: BillTable, codebook: ProjectCodebook, options: { codedIn?: Scheme; uncoded?: boolean }) {
    this.#codebook = codebook;
    this.#codes = new CodeReader(codebook);
    this.#nameOf = topicNamer(codebook);
    this.#provenance = options.uncoded ? null : provenanceReader(table.columns);
    this.#editIn = editFinder(codebook);
    this.#options = options;
  }

  read(fields: BillFields, row: Row): Arrival | BadRow {
    const facts = tidied({ ...fields, year: this.#yearOf(fields), bill_id: fields.bill_id ?? this.#madeUpId(fields) });
    const bad = (problem: string): BadRow => ({ problem, bill_id: fields.bill_id });
    const fault = faultIn(facts);
    if (fault) return bad(`${fault.problem}.`);
    if (this.#options.uncoded) return { facts };
    const provenance = this.#provenance?.(row);
    if ((provenance?.note?.length ?? 0) > MAX_NOTE_LENGTH) {
      return bad(`the note has over ${counted(MAX_NOTE_LENGTH, "character")}.`);
    }
    try {
      return provenance ? this.#fromHopper(facts, fields, provenance) : { facts, code: this.#humanCode(fields) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...bad(error.message), miscoded: true };
    }
  }

  reportWarnings(warn: Warn): void {
    reportStrayMinors(this.#strayMinors, warn);
    this.#unreadYears.report(
      warn,
      `In ${counted(this.#unreadYears.count, "row")} the date has no single year, or none of the bill's Congress, so no year was stored:`,
    );
    const rows = counted(this.#unreadTimes.count, "row");
    this.#unreadTimes.report(
      warn,
      `In ${rows} coded_at is not like 2030-01-31T09:00Z, so a new coding is dated today:`,
    );
  }

  #yearOf({ introduced, congress, place }: BillFields): number | null {
    const year = introduced === null ? null : yearIn(introduced, congress);
    if (introduced !== null && year === null) this.#unreadYears.note(place, quoted(introduced));
    return year;
  }

  /** The same in every run, so that importing again adds nothing. */
  #madeUpId({ title, congress }: BillFields): string {
    const id = ["title", congress ?? [], titleKey(title)].flat().join("-");
    const count = (this.#unnamed.get(id) ?? 0) + 1;
    this.#unnamed.set(id, count);
    return count === 1 ? id : `${id}-${count}`;
  }

  /** Whatever the row's source says, a code that someone typed over it is the importer's. */
  #fromHopper(facts: BillFacts, fields: BillFields, provenance: Provenance): Arrival | BadRow {
    const { source } = provenance;
    const isExported = provenance.title_key === titleKey(fields.title);
    const arrival = { facts, isExported, machine: isExported ? this.#machineCode(fields, provenance) : undefined };
    const edit = source !== null || provenance.title_key !== null ? this.#editIn(fields, provenance) : null;
    if (edit === "cleared_major") {
      const problem =
        "the major was cleared, and an import cannot take a code away. Type another, or set status to not_codable.";
      return { problem, bill_id: fields.bill_id };
    }
    if (edit || (source !== "machine" && source !== "rule")) {
      const code = this.#humanCode(fields, provenance, edit);
      const isTheirs = code && !edit && (source !== null || code.action === "question");
      const origin = isTheirs ? this.#origin(fields, provenance, source as HumanSource | null) : undefined;
      return { ...arrival, code: code && { ...code, origin } };
    }
    if (fields.major === null) return arrival;
    const { major, minor } = this.#matchedCodes(fields);
    const rule = source === "rule" ? { id: null, description: provenance.note ?? "", major, minor } : undefined;
    // Where a prediction stands beside it, the code has just been checked against that.
    const isChecked = source === "machine" && provenance.beside.predicted_major;
    return { ...arrival, rule, claimed: isChecked ? undefined : { source, major, minor } };
  }

  #humanCode(fields: BillFields, provenance?: Provenance, edit: Edit | null = null): ImportedCode | undefined {
    const { status = null, suggestion = null, note = null } = provenance ?? {};
    const hasCodes = edit !== "struck" && (fields.major !== null || fields.minor !== null);
    const action = hasCodes ? "code" : status === "not_codable" ? status : status === "disputed" ? "question" : null;
    if (action === null) return undefined;
    const codes = hasCodes ? this.#matchedCodes(fields) : { major: null, minor: null, codebook: null };
    return { action, ...codes, note: note && tidyText(note), suggestion, dropsMinor: edit === "cleared_minor" };
  }

  #origin({ place }: BillFields, provenance: Provenance, source: HumanSource | null): ImportedCode["origin"] {
    if (provenance.unread_time) this.#unreadTimes.note(place, quoted(provenance.unread_time));
    return {
      source: source ?? "imported",
      coder: provenance.coded_by,
      at: provenance.coded_at,
      title: provenance.coded_title,
    };
  }

  #matchedCodes({ title, major, minor, codebook: stated, place }: BillFields) {
    const { name, scheme } = this.#codebook;
    const named = schemeNamed(stated ?? "");
    const isOther = named ? scheme === null : stated !== null && name === scheme;
    if (isOther) throw new InputError(`the row is coded in ${quoted(stated ?? "")}, and this project in ${name}.`);
    const read = this.#codes.read({ title, major, minor, codebook: stated }, this.#options.codedIn);
    if (!read) throw new InputError(`the subtopic ${quoted(minor ?? "")} is not in the codebook ${name}.`);
    if (read.strayMinor) this.#strayMinors.note(place, read.strayMinor);
    return { ...read.codes, codebook: read.foreignScheme };
  }

  /** An exported prediction is kept if it is in this project's codes. */
  #machineCode(fields: BillFields, provenance: Provenance): Arrival["machine"] {
    if (!provenance.machine) return undefined;
    const { prediction, model_version } = provenance.machine;
    const { predicted_major: major, predicted_minor: minor } = prediction;
    const isKnown = (major === null || this.#nameOf(major)) && (minor === null || this.#nameOf(major, minor));
    const isForeign =
      provenance.source === "machine" && (fields.codebook ?? this.#codebook.name) !== this.#codebook.name;
    if (!isKnown || isForeign) return undefined;
    return { prediction, model_version, accepts_minor: provenance.source === "machine" && fields.minor !== null };
  }
}

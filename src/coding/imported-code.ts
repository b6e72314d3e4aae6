import { titleKey } from "../text/title-index.ts";
import type { Scheme } from "../topics/codebooks/codebook.ts";
import { crosswalk } from "../topics/codebooks/crosswalk.ts";
import { type BillRecord, decidingCoding } from "./bill-record.ts";
import { agree, type Coding, type HumanSource, inForce, type Suggestion, type Verdict } from "./coding.ts";
import { withStanding } from "./standing.ts";

/** A person's code as a file gives it. */
export interface ImportedCode extends Verdict {
  readonly codebook: Scheme | null;
  /** What stood beside it in the file, if the file came from a model. */
  readonly suggestion: Suggestion | null;
  /** Whether the subtopic was taken out on purpose, and not just left out. */
  readonly dropsMinor: boolean;
  /** What one of Hopper's own exports says of it. */
  readonly origin?: { source: HumanSource; coder: string | null; at: string | null; title: string | null };
}

export interface Importing {
  readonly id: string;
  readonly importer: string;
  readonly now: string;
  /** Whether the file's code replaces another person's. */
  readonly overwrite: boolean;
}

/** The bill with the code, the bill itself if the code adds nothing, or null if it contradicts a person's. */
export function withImportedCode(bill: BillRecord, code: ImportedCode, importing: Importing): BillRecord | null {
  const current = decidingCoding(bill);
  const isOnRecord = ({ coder, at, major, minor }: Coding) =>
    coder === code.origin?.coder && isSameMinute(at, code.origin.at) && major === code.major && minor === code.minor;
  // An old export must not undo what was decided after it.
  if (bill.codings.some(isOnRecord) || (current && code.action === "question")) return bill;
  if (current) {
    const relation = bill.status === "disputed" ? toDispute(bill, code) : relate(current, code);
    if (relation === "repeats") return bill;
    if (relation === "contradicts" && !importing.overwrite) return null;
  }
  // A code that differs from the stored one is the file's, whoever the row says gave it.
  const origin = current ? undefined : code.origin;
  const title_key = origin?.title ? titleKey(origin.title) : bill.title_key;
  const coding: Coding = {
    id: importing.id,
    action: code.action,
    major: code.major,
    minor: code.minor,
    // An edited row still has the note of whoever coded it before.
    note: bill.codings.some(({ note }) => note === code.note) ? null : code.note,
    coder: origin ? origin.coder : importing.importer,
    at: origin?.at ?? importing.now,
    source: origin?.source ?? "imported",
    purpose: "import",
    suggestion: code.suggestion,
    bill_id: bill.bill_id,
    title_key,
    final: true,
    apart: true,
    ...(code.codebook && { codebook: code.codebook }),
  };
  const earlier = origin?.title ? [{ title: origin.title, title_key, until: importing.now }] : [];
  return withStanding({
    ...bill,
    earlier_titles: [...bill.earlier_titles, ...earlier],
    codings: [...bill.codings, coding],
  });
}

type Relation = "repeats" | "refines" | "contradicts";

function toDispute({ codings }: BillRecord, code: ImportedCode): Relation {
  return inForce(codings).every((coding) => agree(coding, code) || coding.action === "question")
    ? "refines"
    : "contradicts";
}

function relate(current: Coding, code: ImportedCode): Relation {
  if ((current.codebook ?? null) === code.codebook || current.major === null || code.major === null) {
    if (!agree(current, code) || (code.dropsMinor && current.minor !== null)) return "contradicts";
    return current.minor === null && code.minor !== null ? "refines" : "repeats";
  }
  if (!translations(current, code).some(([a, b]) => agree(a, b))) return "contradicts";
  // A code in the project's own codebook needs no crosswalk, and so says more.
  return code.codebook === null ? "refines" : "repeats";
}

type Coded = Pick<Verdict, "major" | "minor"> & { readonly codebook?: Scheme | null };

/** The ways to put two codes side by side in the project's codebook. */
function translations(a: Coded, b: Coded): [Coded, Coded][] {
  if ((a.codebook ?? null) === (b.codebook ?? null)) return [[a, b]];
  const [{ major, minor, codebook }, own] = a.codebook ? [a, b] : [b, a];
  return crosswalk({ major: major as string, minor }, codebook as Scheme).map((choice) => [choice, own]);
}

export function majorsCanAgree(a: Coded, b: Coded): boolean {
  return translations(a, b).some(([first, second]) => first.major === second.major);
}

/** A spreadsheet may drop the seconds. A time that could not be read matches any. */
function isSameMinute(stored: string, given: string | null): boolean {
  return given === null || stored.slice(0, 16) === given.slice(0, 16);
}

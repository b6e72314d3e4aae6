import { InputError } from "../../errors/input-error.ts";
import { Grievance, type Warn } from "../../errors/warnings.ts";
import { counted, quoted } from "../../errors/wording.ts";
import type { CodedBill } from "../bills.ts";
import { BUILT_IN_CODEBOOKS, schemeNamed } from "./built-in.ts";
import { CodeMatcher } from "./code-matcher.ts";
import { type Codebook, type Codes, SCHEMES, type Scheme } from "./codebook.ts";
import { inferLegacy } from "./infer-legacy.ts";

export interface ReadBill {
  readonly bill: CodedBill;
  readonly codes: Codes;
  /** Set when the codes are in the other built-in codebook, and so need the crosswalk. */
  readonly foreignScheme: Scheme | null;
}

function typedCode(code: CodedBill["minor"]): string | null {
  return String(code ?? "").trim() || null;
}

/** The labels of the bills that have any, as typed. */
export function typedLabels(bills: readonly CodedBill[]): Codes[] {
  return bills.flatMap((bill) => {
    const major = typedCode(bill.major);
    return major === null ? [] : [{ major, minor: typedCode(bill.minor) }];
  });
}

/** The built-in codebook that a bill says its codes are in. */
export function schemeOf({ codebook, place }: CodedBill): Scheme | undefined {
  const scheme = codebook ? schemeNamed(codebook) : undefined;
  if (!codebook || scheme) return scheme;
  throw new InputError(
    `the codebook ${quoted(codebook)} is not built in (${SCHEMES.join(", ")}). Give its file with --codebook.`,
    place,
  );
}

/** Matches a bill's codes to a codebook, or to the other built-in one where the bill or the caller names that. */
export class CodeReader {
  readonly #own: CodeMatcher;
  readonly #foreign: CodeMatcher | undefined;
  readonly #hasSubtopics: boolean;

  constructor(codebook: Codebook) {
    const foreignScheme = SCHEMES.find((scheme) => codebook.scheme !== null && scheme !== codebook.scheme);
    this.#own = new CodeMatcher(codebook);
    this.#foreign = foreignScheme && new CodeMatcher(BUILT_IN_CODEBOOKS[foreignScheme]);
    this.#hasSubtopics = codebook.majors.some(({ minors }) => minors.length > 0);
  }

  /** Null for a bill with no code. `strayMinor` describes a subtopic that was dropped. */
  read(bill: CodedBill, assumed: Scheme | undefined): (ReadBill & { strayMinor: string | null }) | null {
    const [own, foreign] = [this.#own, this.#foreign];
    // Beside a team's own codebook, any other name in the codebook column is theirs for it.
    const named = () => (own.codebook.name === own.codebook.scheme ? schemeOf(bill) : schemeNamed(bill.codebook ?? ""));
    const matcher = foreign && (named() ?? assumed) === foreign.codebook.scheme ? foreign : own;
    const [majorText, minorText] = [typedCode(bill.major), typedCode(bill.minor)];
    const major = majorText ? matcher.major(majorText) : minorText && matcher.parentOf(minorText);
    if (!major && majorText) throw unknownMajor(bill, majorText, matcher.codebook);
    if (!major) return null;
    const minor = minorText ? matcher.minor(major, minorText) : undefined;
    return {
      bill,
      codes: { major: major.code, minor: minor?.code ?? null },
      foreignScheme: matcher === own ? null : matcher.codebook.scheme,
      strayMinor: minorText && !minor && this.#hasSubtopics ? `${quoted(minorText)} under ${major.code}` : null,
    };
  }
}

/** The codes of the bills that have any. `codedIn` is the built-in codebook of those that name none. */
export function readCodes(
  bills: readonly CodedBill[],
  codebook: Codebook,
  { codedIn, warn }: { codedIn?: Scheme; warn: Warn },
): ReadBill[] {
  const reader = new CodeReader(codebook);
  const assumed = codedIn ? () => codedIn : inferLegacy(bills, codebook, warn);
  const uncoded = new Grievance();
  const strayMinors = new Grievance();
  const read: ReadBill[] = [];
  for (const bill of bills) {
    const found = reader.read(bill, assumed(bill));
    if (found) read.push({ bill, codes: found.codes, foreignScheme: found.foreignScheme });
    else uncoded.note(bill.place, quoted(bill.title));
    if (found?.strayMinor) strayMinors.note(bill.place, found.strayMinor);
  }
  uncoded.report(warn, `Skipped ${counted(uncoded.count, "row")} with no code:`);
  reportStrayMinors(strayMinors, warn);
  return read;
}

export function reportStrayMinors(strays: Grievance, warn: Warn): void {
  const rows = counted(strays.count, "row");
  strays.report(warn, `Kept the major alone in ${rows} whose subtopic the codebook does not have under it:`);
}

function unknownMajor({ place }: CodedBill, text: string, { name, majors }: Codebook): InputError {
  const codes = majors.map(({ code }) => code);
  const listed = codes.length > 30 ? `${codes.slice(0, 30).join(", ")} and more` : codes.join(", ");
  return new InputError(
    `the major code ${quoted(text)} is not in the codebook ${name}, which has ${listed}. Correct the row or remove it.`,
    place,
  );
}

import { InputError } from "../../errors/input-error.ts";
import { counted, Grievance, quoted, type Warn } from "../../errors/warnings.ts";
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

/**
 * Matches each bill's codes to `codebook`, or to the other built-in one where the bill or `codedIn` names it.
 * Bills with no code are left out.
 */
export function readCodes(
  bills: readonly CodedBill[],
  codebook: Codebook,
  { codedIn, warn }: { codedIn?: Scheme; warn: Warn },
): ReadBill[] {
  const own = new CodeMatcher(codebook);
  const foreignScheme = SCHEMES.find((scheme) => codebook.scheme !== null && scheme !== codebook.scheme);
  const foreign = foreignScheme && new CodeMatcher(BUILT_IN_CODEBOOKS[foreignScheme]);
  const hasSubtopics = codebook.majors.some(({ minors }) => minors.length > 0);
  const assumed = codedIn || codebook.scheme !== "pap-2014" ? () => codedIn : inferLegacy(bills, codebook, warn);
  // Beside a team's own codebook, any other name in the codebook column is theirs for it.
  const named = (bill: CodedBill) =>
    codebook.name === codebook.scheme ? schemeOf(bill) : schemeNamed(bill.codebook ?? "");
  const uncoded = new Grievance();
  const strayMinors = new Grievance();
  const read: ReadBill[] = [];
  for (const bill of bills) {
    const matcher = foreign && (named(bill) ?? assumed(bill)) === foreignScheme ? foreign : own;
    const [majorText, minorText] = [typedCode(bill.major), typedCode(bill.minor)];
    const major = majorText ? matcher.major(majorText) : minorText && matcher.parentOf(minorText);
    if (!major) {
      if (majorText) throw unknownMajor(bill, majorText, matcher.codebook);
      uncoded.note(bill.place, quoted(bill.title));
      continue;
    }
    const minor = minorText ? matcher.minor(major, minorText) : undefined;
    if (minorText && !minor && hasSubtopics) strayMinors.note(bill.place, `${quoted(minorText)} under ${major.code}`);
    read.push({
      bill,
      codes: { major: major.code, minor: minor?.code ?? null },
      foreignScheme: matcher === own ? null : matcher.codebook.scheme,
    });
  }
  uncoded.report(warn, `Skipped ${counted(uncoded.count, "row")} with no code:`);
  strayMinors.report(
    warn,
    `Kept the major alone in ${counted(strayMinors.count, "row")} whose subtopic the codebook does not have under it:`,
  );
  return read;
}

function unknownMajor({ place }: CodedBill, text: string, { name, majors }: Codebook): InputError {
  const codes = majors.map(({ code }) => code);
  const listed = codes.length > 30 ? `${codes.slice(0, 30).join(", ")} and more` : codes.join(", ");
  return new InputError(
    `the major code ${quoted(text)} is not in the codebook ${name}, which has ${listed}. Correct the row or remove it.`,
    place,
  );
}

import { atPlace } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import type { CodedBill } from "../bills.ts";
import { BUILT_IN_CODEBOOKS } from "./built-in.ts";
import { CodeMatcher } from "./code-matcher.ts";
import type { Codebook, Scheme } from "./codebook.ts";

/** In 2014 codes there are about two immigration bills to three on labor, so this many without one is no chance. */
const MANY_LABOR_BILLS = 10;

/**
 * Most published files are in the legacy codebook and do not say so. Read as 2014 codes, they would teach that
 * immigration is Labor. This tells one file by its codes.
 */
export class LegacySigns {
  readonly #matchers: readonly CodeMatcher[];
  #labor = 0;
  #onlyLegacy = false;
  #onlyCurrent = false;

  constructor(codebook: Codebook) {
    const codebooks = codebook.scheme === "pap-2014" ? [codebook, BUILT_IN_CODEBOOKS["pap-legacy"]] : [];
    this.#matchers = codebooks.map((each) => new CodeMatcher(each));
  }

  note(bill: CodedBill): void {
    if (bill.codebook || bill.major === null || this.#matchers.length === 0) return;
    const [[major, minor], [legacyMajor, legacyMinor]] = this.#matchers.map((matcher) => {
      const found = matcher.major(String(bill.major));
      return [found, found && bill.minor ? matcher.minor(found, String(bill.minor)) : undefined];
    });
    if (major?.code === "5") this.#labor++;
    if (legacyMinor && !minor) this.#onlyLegacy = true;
    if ((major && !legacyMajor) || (minor && !legacyMinor)) this.#onlyCurrent = true;
  }

  /** Warns if it finds the file to be in the legacy codebook. */
  verdict(source: string, warn: Warn): Scheme | undefined {
    if (this.#onlyCurrent || (!this.#onlyLegacy && this.#labor < MANY_LABOR_BILLS)) return undefined;
    const sign = this.#onlyLegacy ? "subtopics that 2014 dropped" : "Labor (5) but no Immigration (9)";
    const message = `these codes have ${sign}, so they were read as pap-legacy. If that is wrong, add --coded-in pap-2014.`;
    warn(atPlace({ source }, message));
    return "pap-legacy";
  }
}

/** The verdict on each bill's file. */
export function inferLegacy(
  bills: readonly CodedBill[],
  codebook: Codebook,
  warn: Warn,
): (bill: CodedBill) => Scheme | undefined {
  const fileOf = ({ place }: CodedBill) => (place?.line === undefined ? null : place.source);
  const signs = new Map<string | null, LegacySigns>();
  for (const bill of bills) {
    signs.getOrInsertComputed(fileOf(bill), () => new LegacySigns(codebook)).note(bill);
  }
  const verdicts = new Map([...signs].map(([file, seen]) => [file, seen.verdict(file ?? "the bills", warn)]));
  return (bill) => verdicts.get(fileOf(bill));
}

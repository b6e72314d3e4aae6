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
 * immigration is Labor. This tells them by their codes, file by file.
 */
export function inferLegacy(
  bills: readonly CodedBill[],
  codebook: Codebook,
  warn: Warn,
): (bill: CodedBill) => Scheme | undefined {
  const [current, legacy] = [new CodeMatcher(codebook), new CodeMatcher(BUILT_IN_CODEBOOKS["pap-legacy"])];
  const fileOf = ({ place }: CodedBill) => (place?.line === undefined ? null : place.source);
  const signs = new Map<string | null, { labor: number; onlyLegacy: number; onlyCurrent: number }>();
  for (const bill of bills) {
    if (bill.codebook) continue;
    const seen = signs.get(fileOf(bill)) ?? { labor: 0, onlyLegacy: 0, onlyCurrent: 0 };
    signs.set(fileOf(bill), seen);
    const [[major, minor], [legacyMajor, legacyMinor]] = [current, legacy].map((matcher) => {
      const found = matcher.major(String(bill.major ?? ""));
      return [found, found && matcher.minor(found, String(bill.minor ?? ""))];
    });
    if (major?.code === "5") seen.labor++;
    if (legacyMinor && !minor) seen.onlyLegacy++;
    if ((major && !legacyMajor) || (minor && !legacyMinor)) seen.onlyCurrent++;
  }
  const legacyFiles = new Set<string | null>();
  for (const [source, { labor, onlyLegacy, onlyCurrent }] of signs) {
    if (onlyCurrent > 0 || (onlyLegacy === 0 && labor < MANY_LABOR_BILLS)) continue;
    legacyFiles.add(source);
    const sign = onlyLegacy > 0 ? "subtopics that 2014 dropped" : "Labor (5) but no Immigration (9)";
    const message = `these codes have ${sign}, so they were read as pap-legacy. If that is wrong, add --coded-in pap-2014.`;
    warn(atPlace({ source: source ?? "the bills" }, message));
  }
  return (bill) => (legacyFiles.has(fileOf(bill)) ? "pap-legacy" : undefined);
}

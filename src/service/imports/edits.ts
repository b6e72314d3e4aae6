import type { BillFields } from "../../formats/bills/bill-table.ts";
import type { Provenance } from "../../formats/bills/provenance.ts";
import { BUILT_IN_CODEBOOKS } from "../../topics/codebooks/built-in.ts";
import { CodeMatcher } from "../../topics/codebooks/code-matcher.ts";
import type { Codebook, Topic } from "../../topics/codebooks/codebook.ts";

export type Edit = "typed" | "struck" | "cleared_major" | "cleared_minor";

/** Tells what someone did to the codes in a row of an export, by the cells beside them that they left. */
export function editFinder(codebook: Codebook): (fields: BillFields, provenance: Provenance) => Edit | null {
  const own = new CodeMatcher(codebook);
  const builtIn = new Map(Object.values(BUILT_IN_CODEBOOKS).map((book) => [book.name, new CodeMatcher(book)]));
  return (fields, { source, status, beside }) => {
    const matcher = (fields.codebook !== codebook.name && builtIn.get(fields.codebook)) || own;
    const wasCoded = beside.major_name === undefined ? fields.major !== null : beside.major_name !== null;
    if (status === "not_codable" && (wasCoded || source === "machine" || source === "rule")) return "struck";
    if (fields.major === null) return fields.minor !== null ? "typed" : wasCoded ? "cleared_major" : null;
    if (!wasCoded) return "typed";
    const differs = (
      typed: Topic | undefined,
      earlier: (string | null | undefined)[],
      find: (text: string) => Topic | undefined,
    ) => earlier.slice(0, source === "machine" ? 2 : 1).some((text) => text && (find(text) ?? typed) !== typed);
    const major = matcher.major(fields.major);
    if (!major || differs(major, [beside.major_name, beside.predicted_major], (text) => matcher.major(text)))
      return "typed";
    if (fields.minor === null) return beside.minor_name ? "cleared_minor" : null;
    const minorOf = (text: string) => matcher.minor(major, text);
    const isNew =
      beside.minor_name === null ||
      differs(minorOf(fields.minor), [beside.minor_name, beside.predicted_minor], minorOf);
    return isNew ? "typed" : null;
  };
}

import type { BillFields } from "../../formats/bills/bill-table.ts";
import type { Provenance } from "../../formats/bills/provenance.ts";
import { CodeMatcher } from "../../topics/codebooks/code-matcher.ts";
import type { Codebook } from "../../topics/codebooks/codebook.ts";

/** Tells whether someone changed the codes in a row of an export, by the cells beside them that they left. */
export function typedOverTest(codebook: Codebook): (fields: BillFields, provenance: Provenance) => boolean {
  const matcher = new CodeMatcher(codebook);
  return (fields, { source, beside }) => {
    const major = fields.major === null ? undefined : matcher.major(fields.major);
    const isForeign = fields.codebook !== null && fields.codebook !== codebook.name;
    if (fields.major === null || isForeign) return false;
    const isMachine = source === "machine";
    const majors = [beside.major_name, isMachine && beside.predicted_major].flatMap(
      (text) => (text && matcher.major(text)) || [],
    );
    if (majors.some((other) => other !== major)) return true;
    if (!major || fields.minor === null) return false;
    const minors = [beside.minor_name, isMachine && beside.predicted_minor].flatMap(
      (text) => (text && matcher.minor(major, text)) || [],
    );
    return beside.minor_name === null || minors.some((other) => other !== matcher.minor(major, fields.minor as string));
  };
}

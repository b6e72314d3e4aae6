import { InputError, type Place } from "../../errors/input-error.ts";
import { quoted } from "../../errors/wording.ts";
import { schemeWithin } from "./built-in.ts";
import { TopicMatcher, wholeNumber } from "./code-matcher.ts";
import type { Codebook, Topic } from "./codebook.ts";

export interface CodebookRow {
  readonly code: string;
  /** The major that a subtopic stands under. Empty for a major. */
  readonly parent?: string | null;
  readonly name?: string | null;
  readonly description?: string | null;
  readonly examples?: string | null;
  readonly place?: Place;
}

/** A team's own codebook, flat or two-level. Codes keep their spelling. */
export function codebookFromRows(name: string, typedRows: readonly CodebookRow[]): Codebook {
  // pandas writes every code as `3.0` once the column has a gap. Beside a `3.1`, though, `3.0` is meant.
  const areFloats = typedRows.every(({ code }) => /^\d+[.,]0+$/.test(code));
  const rows = typedRows.map((row) => (areFloats ? { ...row, code: wholeNumber(row.code) ?? row.code } : row));
  const majors: (Topic & { minors: Topic[] })[] = [];
  for (const row of rows) if (!row.parent) majors.push({ ...newTopic(row, majors), minors: [] });
  const parents = new TopicMatcher(majors);
  for (const row of rows) {
    if (!row.parent) continue;
    const parent = parents.find(row.parent);
    if (!parent) {
      throw new InputError(
        `the parent ${quoted(row.parent)} is not a major topic. A codebook has at most two levels: ` +
          "give each major a row with an empty parent.",
        row.place,
      );
    }
    parent.minors.push(newTopic(row, parent.minors));
  }
  if (majors.length < 2) throw new InputError("a codebook needs at least two major topics.", { source: name });
  return { name, scheme: schemeWithin(majors), majors };
}

function newTopic({ code, name, description, examples, place }: CodebookRow, siblings: Topic[]): Topic {
  if (code === "")
    throw new InputError(
      "this topic has no code. NA, N/A and NULL count as empty, so spell such a code otherwise.",
      place,
    );
  if (siblings.some((sibling) => sibling.code === code)) {
    throw new InputError(`the code ${quoted(code)} is given twice. Remove one of its rows.`, place);
  }
  return { code, name: name || code, ...(description && { description }), ...(examples && { examples }) };
}

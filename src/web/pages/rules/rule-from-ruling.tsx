import { Link } from "wouter";
import { withQuery } from "../../api/client.ts";
import type { Pattern, Verdict } from "../../api/types.ts";

const OPENING_WORDS = 4;

export type RuleDraft = Pattern & Pick<Verdict, "major" | "minor"> & { reason?: string | null };

export const draftPath = (draft: RuleDraft) => withQuery("/rules/new", draft);

/** The title's opening is only a first guess at the pattern, which the admin then edits against its matches. */
export function RuleFromRuling({
  title,
  verdict: { major, minor, note },
}: {
  title: string;
  verdict: Pick<Verdict, "major" | "minor" | "note">;
}) {
  if (!major) return null;
  const begins_with = title
    .replace(/^a bill\s+/i, "")
    .split(/\s+/)
    .slice(0, OPENING_WORDS)
    .join(" ");
  return (
    <Link className="button" href={draftPath({ begins_with, major, minor, reason: note })}>
      Turn into a rule
    </Link>
  );
}

import type { Mark } from "../evaluation/marks.ts";

type Marked = Pick<Mark, "right" | "decision">;

/** What the lower bound on candidate less live accuracy must be above, and why if that is not the usual. */
export interface Limit {
  readonly difference: number;
  readonly because: string | null;
}

/** Accepting less than this share of the titles is next to none, and so is this share of what another model does. */
const NEXT_TO_NONE = 0.1;

const acceptedBy = (marks: readonly Marked[]) => marks.filter(({ decision }) => decision === "accept").length;

/** Whether the candidate would send to review nearly all that the live model accepts. */
function stopsAccepting(candidate: readonly Marked[], live: readonly Marked[]): boolean {
  return acceptedBy(live) >= NEXT_TO_NONE * live.length && acceptedBy(candidate) < NEXT_TO_NONE * acceptedBy(live);
}

/** A candidate may be up to a point worse, unless there are signs that many of the codes are wrong. */
export function limitFor(candidate: readonly Marked[], live: readonly Marked[]): Limit {
  // Even its surest answers missed the codes. Other habits or another kind of bill can be learned, and noise cannot.
  if (stopsAccepting(candidate, live)) {
    return {
      difference: 0.05,
      because: "would send nearly every bill to review, as happens when many codes are wrong",
    };
  }
  // Both models miss a wrong code alike, so wrong codes shrink a real loss until it looks tolerable.
  if (candidate.filter(({ right }) => right).length < candidate.length / 2) {
    return { difference: 0, because: "disagrees with most of the codes" };
  }
  return { difference: -0.01, because: null };
}

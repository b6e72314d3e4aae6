import type { Situation } from "../situation.ts";
import type { TermScores } from "../term-scores.ts";

/** What a feature is about. A forecast's reasons are sums over these. */
export type Group =
  | "title"
  | "topic"
  | "party"
  | "sponsor"
  | "sponsor_role"
  | "sponsor_record"
  | "committee"
  | "cosponsors"
  | "committee_support"
  | "network"
  | "earlier_bills"
  | "companions"
  | "introduction"
  | "time"
  | "congress";

export interface Feature {
  /** Model files hold it, so a name never changes its meaning. */
  readonly name: string;
  readonly group: Group;
  /** Bits of `SOURCE`. Without any of them the value is missing. */
  readonly needs: number;
  readonly of: Reading;
}

/** NaN is a missing value. */
export type Reading = (situation: Situation, scores: TermScores) => number | boolean;

export function features(group: Group, needs: number, readings: Record<string, Reading>): Feature[] {
  return Object.entries(readings).map(([name, of]) => ({ name, group, needs, of }));
}

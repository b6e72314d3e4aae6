import { interval } from "../learn/proportions.ts";
import { type Check, CheckTally } from "./evidence.ts";

export interface AuditEstimate {
  readonly bills: number;
  readonly titles: number;
  /** Mismatches that await a ruling. They count as wrong, except toward the top of the interval. */
  readonly undecided: number;
  readonly accuracy: number | null;
  /** A 95% interval. */
  readonly low: number | null;
  readonly high: number | null;
  /** Whether the whole interval is under the target. */
  readonly alarm: boolean;
}

/** The accuracy of the machine's accepted majors, from audits weighted by their chance of selection. */
export function auditEstimate(audits: readonly Check[], target: number): AuditEstimate {
  const { weight, right, undecided, titles, trials } = audits.reduce((sum, audit) => sum.add(audit), new CheckTally());
  const counts = { bills: audits.length, titles, undecided: audits.filter((audit) => audit.right === null).length };
  if (weight === 0) return { ...counts, accuracy: null, low: null, high: null, alarm: false };
  const share = (part: number) => Math.min(1, part / weight);
  const { low } = interval(share(right), trials);
  const { high } = interval(share(right + undecided), trials);
  return { ...counts, accuracy: share(right), low, high, alarm: high < target };
}

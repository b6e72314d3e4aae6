import { MIN_AGREEMENT } from "../topics/acceptance.ts";
import type { BillRecord } from "./bill-record.ts";
import { inForce } from "./coding.ts";

export const BANDS = 100;
/** Where a bill stands that went to `review` or was `accepted` by its confidence alone. */
export const BAND_GROUPS = ["review", "accepted", "checked"] as const;

/** A prediction that a person has put to the test. It was made before they coded the bill, so it is out of sample. */
export interface Check {
  readonly title_key: string;
  readonly confidence: number;
  /** One over the bill's chance of coming before a person. */
  readonly weight: number;
  /** Null while an audit's mismatch awaits its ruling. */
  readonly right: boolean | null;
  /** Drawn for the audit, but coded some other way before its turn came. */
  readonly outOfTurn?: boolean;
}

export function checkOf(bill: BillRecord): Check | null {
  const [first] = inForce(bill.codings);
  if (!first || bill.title_changed || bill.codebook !== null || bill.prediction.predicted_major === null) return null;
  const { title_key, prediction, audited_major, audit_chance, status } = bill;
  const { confidence } = prediction;
  const isLateTwin = bill.created_at > first.at;
  if (audited_major !== null) {
    const right = status === "disputed" ? null : bill.major === audited_major;
    return {
      title_key,
      confidence,
      weight: 1 / (audit_chance as number),
      right,
      outOfTurn: first.purpose !== "audit" || isLateTwin,
    };
  }
  // A late twin's prediction is from a model that may have learned the title.
  const wasReviewed = first.purpose === "review" && prediction.decision === "review" && !isLateTwin;
  if (!wasReviewed || status === "disputed") return null;
  return { title_key, confidence, weight: 1, right: bill.major === prediction.predicted_major };
}

/**
 * Bills that were coded out of turn are no random sample: people correct the wrong ones. So they count only as far as
 * the other audits have been done.
 */
export function inStep<T extends Check>(checks: readonly T[], audits: { done: number; pending: number }): T[] {
  const share = audits.pending === 0 ? 1 : audits.done / (audits.done + audits.pending);
  return checks.flatMap((check) =>
    !check.outOfTurn ? check : share > 0 ? { ...check, weight: share * check.weight } : [],
  );
}

/** Whether a threshold is all that decides if this prediction is accepted. */
export function turnsOnThreshold({ prediction: { agreement, reason } }: BillRecord): boolean {
  return agreement >= MIN_AGREEMENT && [null, "low_confidence", "target_out_of_reach"].includes(reason);
}

export function bandOf(confidence: number): number {
  return Math.floor(Math.round(confidence * 10_000) / (10_000 / BANDS));
}

/** Indexed, so that the spread of confidence over half a million bills can be counted at once. */
export function bandTermOf(bill: BillRecord, check: Check | null): string | null {
  if (!turnsOnThreshold(bill)) return null;
  const { status } = bill;
  const group = status === "review" || status === "accepted" ? status : check && "checked";
  return group && `${group} ${bandOf(bill.prediction.confidence)}`;
}

/** Checks added up. Twins stand or fall together, so each title is one trial (Kish's effective sample size). */
export class CheckTally {
  weight = 0;
  right = 0;
  undecided = 0;
  /** What the confidences promised. */
  promised = 0;
  readonly #titleWeights = new Map<string, number>();
  #squares = 0;

  add({ title_key, confidence, weight, right }: Check): this {
    const before = this.#titleWeights.get(title_key) ?? 0;
    this.#titleWeights.set(title_key, before + weight);
    this.#squares += (before + weight) ** 2 - before ** 2;
    this.weight += weight;
    this.promised += weight * confidence;
    if (right === null) this.undecided += weight;
    else if (right) this.right += weight;
    return this;
  }

  get titles(): number {
    return this.#titleWeights.size;
  }

  get trials(): number {
    return this.weight === 0 ? 0 : this.weight ** 2 / this.#squares;
  }
}

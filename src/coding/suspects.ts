import { hashTitle } from "../text/title-hash.ts";
import type { Prediction } from "../topics/prediction.ts";
import { type BillRecord, decidingCoding } from "./bill-record.ts";
import { isSetApart } from "./coding.ts";
import { majorsCanAgree } from "./imported-code.ts";

const SURE = 0.9;
export const FOLDS = 3;
export const SUSPICIONS = ["two_codes", "model_disagrees"] as const;

/** A title whose human code is probably wrong. */
export interface Suspect {
  readonly title_key: string;
  readonly kind: (typeof SUSPICIONS)[number];
  /** Its bills, and the coding that decided each when they were looked at. */
  readonly bills: readonly { readonly bill_id: string; readonly decided_by: string | null }[];
  readonly model: { readonly major: string; readonly confidence: number } | null;
}

export type CodedTwin = Pick<BillRecord, "bill_id" | "major" | "minor" | "codebook" | "decided_by">;

/** A code that the master coder chose with the others in view, or that was set apart on purpose, is not questioned. */
export function isOpenToDoubt(bill: BillRecord): boolean {
  const coding = decidingCoding(bill);
  const isDeliberate = coding?.source === "adjudicated" || isSetApart(coding);
  return !bill.title_changed && !isDeliberate;
}

export function foldOf(titleKey: string): number {
  return hashTitle(`fold ${titleKey}`) % FOLDS;
}

/** `prediction` is from a model that was not trained on the title. */
export function suspectAmong(title_key: string, twins: readonly CodedTwin[], prediction?: Prediction): Suspect | null {
  const { predicted_major: major = null, confidence = 0, decision } = prediction ?? {};
  const model = major !== null && decision === "accept" && confidence >= SURE ? { major, confidence } : null;
  const bills = twins.map(({ bill_id, decided_by }) => ({ bill_id, decided_by }));
  if (twins.some((twin) => !majorsCanAgree(twin, twins[0]))) return { title_key, kind: "two_codes", bills, model };
  const isDisputed = model && !majorsCanAgree(twins[0], { major, minor: null, codebook: null });
  return isDisputed ? { title_key, kind: "model_disagrees", bills, model } : null;
}

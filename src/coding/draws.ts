import { hashTitle } from "../text/title-hash.ts";
import type { AuditDraw, MachineCode } from "./bill-record.ts";

export interface Sampling {
  /** Of accepted bills. */
  readonly audit_share: number;
  /** Of reviewed bills. */
  readonly double_coding_share: number;
  /** The project's own, so that nobody can tell from a title whether it will be checked. */
  readonly seed: string;
}

/** Draws go by title, so twins are checked together and a draw made again comes out the same. */
function drawOf(purpose: string, titleKey: string, seed: string): number {
  return hashTitle(`${purpose} ${seed} ${titleKey}`) / 2 ** 52;
}

export const NOT_DRAWN: AuditDraw = { audit_chance: null, audited_major: null };

export function drawForAudit({ prediction }: MachineCode, titleKey: string, sampling: Sampling): AuditDraw {
  if (prediction.decision !== "accept") return NOT_DRAWN;
  const isDrawn = drawOf("audit", titleKey, sampling.seed) < sampling.audit_share;
  return { audit_chance: sampling.audit_share, audited_major: isDrawn ? prediction.predicted_major : null };
}

export function isDrawnTwice(titleKey: string, sampling: Sampling): boolean {
  return drawOf("twice", titleKey, sampling.seed) < sampling.double_coding_share;
}

import type { Codes, Scheme } from "../topics/codebooks/codebook.ts";
import type { Prediction } from "../topics/prediction.ts";
import { type Coding, HUMAN_SOURCES, type Lane } from "./coding.ts";

export const STATUSES = ["accepted", "review", "coded", "disputed", "not_codable"] as const;
export type Status = (typeof STATUSES)[number];

export const SOURCES = ["machine", "rule", ...HUMAN_SOURCES] as const;
export type Source = (typeof SOURCES)[number];

/** What a user says of a bill. */
export interface BillFacts {
  readonly bill_id: string;
  readonly title: string;
  readonly congress: number | null;
  /** Of its introduction. */
  readonly year?: number | null;
  readonly committees: string | null;
  readonly policy_area: string | null;
}

export interface RuleCode {
  /** Null for a rule of another project, whose code came with an export. */
  readonly id: string | null;
  readonly description: string;
  readonly major: string;
  readonly minor: string | null;
}

export interface MachineCode {
  readonly prediction: Prediction;
  /** Null when no model fitted the codebook. */
  readonly model_version: string | null;
  /** Whether the subtopic cleared its own threshold, and so is accepted along with the major. */
  readonly accepts_minor: boolean;
  /** It outranks the prediction. */
  readonly rule: RuleCode | null;
}

export interface AuditDraw {
  /** The chance that an accepted bill had of being audited. */
  readonly audit_chance: number | null;
  /** If it was drawn, the machine's major that is being checked. */
  readonly audited_major: string | null;
}

export interface EarlierTitle {
  readonly title: string;
  readonly title_key: string;
  readonly until: string;
}

/** All that is known of a bill. */
export interface BillHistory extends BillFacts, MachineCode, AuditDraw {
  readonly title_key: string;
  readonly earlier_titles: readonly EarlierTitle[];
  /** Kept once a recode has changed the bill, since that is what the audit was drawn from. */
  readonly first_accepted?: Codes & Pick<AuditDraw, "audit_chance"> & { readonly sent_back_at?: string };
  readonly codings: readonly Coding[];
  readonly created_at: string;
}

/** What follows from a bill's history. */
export interface Standing {
  readonly status: Status;
  readonly major: string | null;
  readonly minor: string | null;
  readonly codebook: Scheme | null;
  readonly source: Source | null;
  /** The id of the coding that gave this standing. */
  readonly decided_by: string | null;
  /** Whether the title has changed since that coding. */
  readonly title_changed: boolean;
  readonly awaits: Lane | null;
  /** Its place in the queue. */
  readonly rank: string | null;
}

export type BillRecord = BillHistory & Standing;

export function decidingCoding({ codings, decided_by }: BillRecord): Coding | undefined {
  return codings.find(({ id }) => id === decided_by);
}

/** The title as it was when a person decided the bill. */
export function codedTitle(bill: BillRecord): string {
  if (!bill.title_changed) return bill.title;
  const key = decidingCoding(bill)?.title_key;
  return bill.earlier_titles.findLast(({ title_key }) => title_key === key)?.title ?? bill.title;
}

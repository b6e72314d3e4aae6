import type { Scheme } from "../topics/codebooks/codebook.ts";

export const ACTIONS = ["code", "not_codable", "question", "undo"] as const;
export const HUMAN_SOURCES = ["imported", "coder", "adjudicated"] as const;
export type HumanSource = (typeof HUMAN_SOURCES)[number];

/** The reasons that the queue has for handing a title to a person. */
export const LANES = ["review", "audit", "second"] as const;
export type Lane = (typeof LANES)[number];
/** `direct` is an admin's coding of a bill of their own choosing. */
export const PURPOSES = [...LANES, "direct", "import"] as const;

export const MAX_NOTE_LENGTH = 5000;

export interface Suggestion {
  readonly major: string | null;
  readonly minor: string | null;
  readonly model_version: string | null;
}

/** What a person says of a title. Only `code` comes with a major. */
export interface Verdict {
  readonly action: (typeof ACTIONS)[number];
  readonly major: string | null;
  readonly minor: string | null;
  readonly note: string | null;
}

/** One act of one person. It is never changed or removed: an `undo` that follows takes it back. */
export interface Coding extends Verdict {
  readonly id: string;
  readonly coder: string | null;
  readonly at: string;
  readonly source: HumanSource;
  readonly purpose: (typeof PURPOSES)[number];
  /** What the model suggested to them. Null when they saw none. */
  readonly suggestion: Suggestion | null;
  /** The bill and the title that they had before them. Its twins carry copies. */
  readonly bill_id: string;
  readonly title_key: string;
  /** An admin's or an import's. It stands without a second opinion. */
  readonly final?: true;
  /** Drawn to be coded a second time. */
  readonly twice?: true;
  /** Of an audit: the machine's major, which its coder did not see. */
  readonly audited_major?: string | null;
  /** For this bill and none of its twins. */
  readonly apart?: true;
  /** Twins that it was given to as well. Only the task keeps this. */
  readonly also?: readonly string[];
  /** Set when the codes are in the built-in codebook that the project does not use. */
  readonly codebook?: Scheme;
  readonly undoes?: string;
}

/** The codings that have not been taken back, oldest first. */
export function inForce(codings: readonly Coding[]): readonly Coding[] {
  if (codings.length < 2) return codings;
  const undone = new Set(codings.map(({ undoes }) => undoes));
  return codings.filter(({ id, action }) => action !== "undo" && !undone.has(id));
}

/** One who gave no subtopic does not contradict one who did. */
export function agree(a: Pick<Verdict, "major" | "minor">, b: Pick<Verdict, "major" | "minor">): boolean {
  return a.major === b.major && (a.minor === b.minor || a.minor === null || b.minor === null);
}

/** Whether a person chose to code its bill alone. An imported code is for one bill too, but not by choice. */
export function isSetApart(coding: { readonly apart?: boolean; readonly purpose: string } | undefined): boolean {
  return Boolean(coding?.apart) && coding?.purpose !== "import";
}

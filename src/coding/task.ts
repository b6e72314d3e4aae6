import type { BillRecord } from "./bill-record.ts";
import { type Coding, inForce, type Lane, type Suggestion } from "./coding.ts";
import { withStanding } from "./standing.ts";

const SKIP_HOURS = 24;

export interface Lease {
  readonly coder: string;
  readonly bill_id: string;
  readonly purpose: Lane;
  /** As it was shown, which a new model does not change. */
  readonly suggestion: Suggestion | null;
  readonly expires_at: string;
}

/** The work on one title, for all the bills that have it. It exists once a person has been given the title. */
export interface Task {
  readonly title_key: string;
  readonly lease: Lease | null;
  readonly skips: readonly { readonly coder: string; readonly until: string }[];
  /** A coding is made here, in one write, and then copied to the bills. */
  readonly codings: readonly Coding[];
  /** False while a copy may be missing. */
  readonly copied: boolean;
}

export function emptyTask(title_key: string): Task {
  return { title_key, lease: null, skips: [], codings: [], copied: true };
}

/** The bill with the codings of its title that it lacks, or the bill itself. Doing this twice changes nothing. */
export function withTask(bill: BillRecord, task: Task | undefined): BillRecord {
  if (task?.title_key !== bill.title_key) return bill;
  let { codings } = bill;
  for (const coding of task.codings) {
    if (codings.some(({ id }) => id === coding.id) || !reaches(coding, bill, codings)) continue;
    const { also, ...copy } = coding;
    codings = [...codings, also?.includes(bill.bill_id) ? { ...copy, bill_id: bill.bill_id } : copy];
  }
  return codings === bill.codings ? bill : withStanding({ ...bill, codings });
}

/** A twin that a person has coded for itself keeps that code. */
function reaches(coding: Coding, { bill_id, title_key }: BillRecord, codings: readonly Coding[]): boolean {
  if (coding.undoes) return codings.some(({ id }) => id === coding.undoes);
  if (coding.bill_id === bill_id || coding.also?.includes(bill_id)) return true;
  return !coding.apart && inForce(codings).every((own) => !own.apart && own.title_key === title_key);
}

export type Obstacle = "leased" | "own_coding" | "skipped";

/** Why a waiting bill cannot go to this coder now. */
export function obstacleFor(coder: string, bill: BillRecord, task: Task, now: string): Obstacle | null {
  if (inForce(bill.codings).some((coding) => coding.coder === coder)) return "own_coding";
  if (task.lease && task.lease.expires_at > now) return "leased";
  return task.skips.some((skip) => skip.coder === coder && skip.until > now) ? "skipped" : null;
}

export function skipped(task: Task, coder: string, now: string): Task {
  const until = new Date(Date.parse(now) + SKIP_HOURS * 3_600_000).toISOString();
  const others = task.skips.filter((skip) => skip.coder !== coder && skip.until > now);
  return { ...task, lease: null, skips: [...others, { coder, until }] };
}

export function suggestionOn({ prediction, model_version }: BillRecord): Suggestion | null {
  if (model_version === null) return null;
  return { major: prediction.predicted_major, minor: prediction.predicted_minor, model_version };
}

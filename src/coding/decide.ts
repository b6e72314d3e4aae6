import { Refusal } from "../errors/refusal.ts";
import type { BillRecord } from "./bill-record.ts";
import { agree, type Coding, inForce, isSetApart, type Verdict } from "./coding.ts";
import { isDrawnTwice, type Sampling } from "./draws.ts";
import type { Person } from "./people.ts";
import { type Lease, suggestionOn, type Task } from "./task.ts";

export interface Act {
  /** Chosen by the sender if it may have to send again. */
  readonly id: string;
  readonly person: Person;
  readonly now: string;
}

export interface Decision extends Act, Verdict {
  readonly apart: boolean;
  /** Twins that it is for as well, whatever codes they have. */
  readonly also?: readonly string[];
  /** Whether an admin had the bill from the queue, if they say. */
  readonly from_queue?: boolean;
}

/** The task with a person's decision on one of its bills, or the task itself if that is already there. */
export function decide(task: Task, bill: BillRecord, decision: Decision, sampling: Sampling): Task {
  const { id, person, from_queue } = decision;
  const earlier = task.codings.find((coding) => coding.id === id);
  if (earlier && isRepeat(earlier, decision)) return task;
  if (earlier) throw new Refusal("conflict", "Another coding has that id.");

  const footing = footingOf(task, bill, decision);
  if (addsNothing(bill, decision, footing)) return task;
  const needsLease = person.role !== "admin" || from_queue;
  if (needsLease && !footing.lease) {
    throw new Refusal("conflict", "You do not hold the lease on this bill. POST /v1/review/next gives you one.");
  }

  const codings = [...task.codings, codingOf(bill, decision, footing, sampling)];
  // Another coder keeps their lease: their coding will be recorded, though the admin's stands.
  return { ...task, lease: footing.lease ? null : task.lease, codings, copied: false };
}

/** How a person comes to be deciding a bill. */
interface Footing {
  /** Their own, if the decision is made under it. */
  readonly lease: Lease | null;
  /** The bill's last coding in force. */
  readonly latest: Coding | undefined;
  /** Whether the decision stands without a second opinion. */
  readonly isFinal: boolean;
}

function footingOf(task: Task, bill: BillRecord, { person, from_queue }: Decision): Footing {
  const isAdmin = person.role === "admin";
  const isByHand = isAdmin && from_queue === false;
  // An expired lease still serves until someone else takes the title, so that a late save is not lost.
  const lease = task.lease?.coder === person.name && !isByHand ? task.lease : null;
  const latest = inForce(bill.codings).at(-1);
  // An admin cannot be ruling on a coding that the queue hid from them, or that came after it gave them the title.
  const isUnseen = lease?.purpose === "second" || (from_queue && latest?.final);
  return { lease, latest, isFinal: isAdmin && !isUnseen };
}

/** Saying the same again counts only if it settles a dispute, is of a new title, or reaches more twins. */
function addsNothing(bill: BillRecord, decision: Decision, { latest, isFinal }: Footing): boolean {
  if (!latest || !isRepeat(latest, decision)) return false;
  const settlesDispute = isFinal && !latest.final && bill.status === "disputed";
  return !settlesDispute && !bill.title_changed && !decision.also?.length;
}

function codingOf(
  bill: BillRecord,
  decision: Decision,
  { lease, latest, isFinal }: Footing,
  sampling: Sampling,
): Coding {
  const { id, person, now, action, major, minor, note, also = [] } = decision;
  const purpose = lease?.purpose ?? "direct";
  const confirms = lease && latest && agree(latest, decision);
  const overrules = bill.status === "disputed" || (latest !== undefined && !confirms);
  const isTwice = person.role !== "admin" && purpose === "review" && isDrawnTwice(bill.title_key, sampling);
  // A bill that was set apart, or that came to this title with a code, does not speak for its twins.
  const isApart = decision.apart || bill.title_changed || isSetApart(latest);
  return {
    id,
    action,
    major,
    minor,
    note,
    coder: person.name,
    at: now,
    source: isFinal && overrules ? "adjudicated" : "coder",
    purpose,
    suggestion: lease ? lease.suggestion : suggestionOn(bill),
    bill_id: bill.bill_id,
    title_key: bill.title_key,
    ...(isFinal && { final: true }),
    ...(isTwice && { twice: true }),
    ...(purpose === "audit" && { audited_major: bill.audited_major }),
    ...(isApart && { apart: true }),
    ...(also.length > 0 && { also }),
  };
}

function isRepeat(coding: Coding, decision: Decision): boolean {
  const fields = ["action", "major", "minor", "note"] as const;
  return coding.coder === decision.person.name && fields.every((field) => coding[field] === decision[field]);
}

import { Refusal } from "../errors/refusal.ts";
import type { BillRecord } from "./bill-record.ts";
import { agree, type Coding, inForce, isSetApart, type Verdict } from "./coding.ts";
import { isDrawnTwice, type Sampling } from "./draws.ts";
import type { Person } from "./people.ts";
import { suggestionOn, type Task } from "./task.ts";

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
  const { id, person, now, action, major, minor, note, also = [], from_queue } = decision;
  const isAdmin = person.role === "admin";
  const earlier = task.codings.find((coding) => coding.id === id);
  if (earlier && !isRepeat(earlier, decision)) throw new Refusal("conflict", "Another coding has that id.");
  // An expired lease still serves until someone else takes the title, so that a late save is not lost.
  const lease = task.lease?.coder === person.name && !(isAdmin && from_queue === false) ? task.lease : null;
  const latest = inForce(bill.codings).at(-1);
  // An admin cannot be ruling on a coding that the queue hid from them, or that came after it gave them the title.
  const isFinal = isAdmin && lease?.purpose !== "second" && !(from_queue && latest?.final);
  const isSaid =
    latest !== undefined && isRepeat(latest, decision) && (!isFinal || latest.final || bill.status !== "disputed");
  if (earlier || (isSaid && !bill.title_changed && also.length === 0)) return task;
  // A bill that was set apart, or that came to this title with a code, does not speak for its twins.
  const apart = decision.apart || bill.title_changed || isSetApart(latest);
  if (!lease && (!isAdmin || from_queue)) {
    throw new Refusal("conflict", "You do not hold the lease on this bill. POST /v1/review/next gives you one.");
  }
  const overrules = bill.status === "disputed" || (latest !== undefined && !(lease && agree(latest, decision)));
  const coding: Coding = {
    id,
    action,
    major,
    minor,
    note,
    coder: person.name,
    at: now,
    source: isFinal && overrules ? "adjudicated" : "coder",
    purpose: lease?.purpose ?? "direct",
    suggestion: lease ? lease.suggestion : suggestionOn(bill),
    bill_id: bill.bill_id,
    title_key: bill.title_key,
    ...(isFinal && { final: true }),
    ...(!isAdmin && lease?.purpose === "review" && isDrawnTwice(bill.title_key, sampling) && { twice: true }),
    ...(lease?.purpose === "audit" && { audited_major: bill.audited_major }),
    ...(apart && { apart: true }),
    ...(also.length > 0 && { also }),
  };
  // Another coder keeps their lease: their coding will be recorded, though the admin's stands.
  return { ...task, lease: lease ? null : task.lease, codings: [...task.codings, coding], copied: false };
}

function isRepeat(coding: Coding, decision: Decision): boolean {
  const fields = ["action", "major", "minor", "note"] as const;
  return coding.coder === decision.person.name && fields.every((field) => coding[field] === decision[field]);
}

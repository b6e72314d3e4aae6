import { Refusal } from "../errors/refusal.ts";
import { type Coding, inForce, type Lane } from "./coding.ts";
import type { Act } from "./decide.ts";
import type { Task } from "./task.ts";

const UNDO_MINUTES = 10;

export function isUndoable({ at }: Coding, now: string): boolean {
  return Date.parse(now) - Date.parse(at) < UNDO_MINUTES * 60_000;
}

/** Takes back a title's last coding. If the queue gave the title out, the coder holds it again until `expires_at`. */
export function undo(task: Task, codingId: string, { id, person, now }: Act, expires_at: string): Task {
  const coding = task.codings.find((made) => made.id === codingId && made.action !== "undo");
  if (!coding) throw new Refusal("not_found", "This bill has no such coding that can be undone.");
  if (coding.coder !== person.name) throw new Refusal("forbidden", "You can undo only your own codings.");
  if (task.codings.some(({ undoes }) => undoes === codingId)) return task;
  const isTaken = task.lease !== null && task.lease.coder !== person.name && task.lease.expires_at > now;
  if (inForce(task.codings).at(-1) !== coding || (isTaken && person.role !== "admin")) {
    throw new Refusal("conflict", "This title has since gone to someone else, so the coding cannot be undone.");
  }
  if (!isUndoable(coding, now)) {
    throw new Refusal("conflict", `A coding can be undone for ${UNDO_MINUTES} minutes. Ask an admin to correct it.`);
  }
  const { bill_id, purpose, suggestion } = coding;
  const retraction = { ...coding, id, action: "undo", major: null, minor: null, note: null, at: now } as const;
  const lease = { coder: person.name, bill_id, purpose: purpose as Lane, suggestion, expires_at };
  return {
    ...task,
    lease: purpose === "direct" || isTaken ? task.lease : lease,
    codings: [...task.codings, { ...retraction, undoes: codingId }],
    copied: false,
  };
}

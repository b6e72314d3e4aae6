import { randomUUID } from "node:crypto";
import { tidyText } from "../../coding/bill-facts.ts";
import type { BillRecord } from "../../coding/bill-record.ts";
import type { Verdict } from "../../coding/coding.ts";
import { decide } from "../../coding/decide.ts";
import type { Person } from "../../coding/people.ts";
import { emptyTask, type Task, withTask } from "../../coding/task.ts";
import { filterTerms } from "../../coding/terms.ts";
import { undo } from "../../coding/undo.ts";
import { invalid, Refusal } from "../../errors/refusal.ts";
import { quoted } from "../../errors/wording.ts";
import { cellValue } from "../../formats/bills/cell-value.ts";
import { pagesOf, update, updateMany } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { CodeMatcher } from "../../topics/codebooks/code-matcher.ts";
import { majorNamed } from "../bills/find-bills.ts";
import { inMinutes, now } from "../context.ts";
import { codebookOf, projectOf } from "../project.ts";

export interface VerdictRequest {
  readonly action?: Exclude<Verdict["action"], "undo">;
  readonly major?: string | number | null;
  readonly minor?: string | number | null;
  readonly note?: string | null;
}

export interface CodingRequest extends VerdictRequest {
  readonly id?: string;
  readonly apart?: boolean;
  readonly from_queue?: boolean;
  readonly coder?: string;
  readonly also?: readonly string[];
}

export async function verdictOf(store: Store, request: VerdictRequest): Promise<Verdict> {
  const { action = "code" } = request;
  const [majorText, minorText, noteText] = [request.major, request.minor, request.note].map(cellValue);
  const note = noteText && tidyText(noteText);
  if (action !== "code") {
    if (majorText !== null || minorText !== null) throw invalid("major", `leave the codes out with ${action}.`);
    return { action, major: null, minor: null, note };
  }
  if (majorText === null) throw invalid("major", "give the code or the name of a major topic.");
  const matcher = new CodeMatcher(await codebookOf(store));
  const major = majorNamed(matcher, majorText, "major") as string;
  if (minorText === null) return { action, major, minor: null, note };
  const topic = matcher.major(major);
  const minor = topic && matcher.minor(topic, minorText);
  if (!minor) throw invalid("minor", `${quoted(minorText)} is no subtopic of ${major}. GET /v1/codebook lists them.`);
  return { action, major, minor: minor.code, note };
}

/** Records a decision on a bill and its twins. Sending it again adds nothing. Returns the coding's id. */
export async function addCoding(store: Store, person: Person, bill: BillRecord, request: CodingRequest) {
  const { id = randomUUID(), apart = false, also, from_queue, coder = person.name } = request;
  // Tabs share one cookie, so a page can outlive the sign-in that it was opened under.
  if (coder !== person.name)
    throw new Refusal("unauthenticated", `${person.name} is signed in now, and not ${quoted(coder)}.`);
  const decision = { ...(await verdictOf(store, request)), id, apart, also, from_queue, person, now: now() };
  const project = await projectOf(store);
  const task = await update(store.tasks, bill.title_key, (current = emptyTask(bill.title_key)) =>
    decide(current, withTask(bill, current), decision, project),
  );
  await copyToBills(store, task);
  const own = withTask(bill, task).codings.filter(({ coder }) => coder === person.name);
  return (own.find((coding) => coding.id === id) ?? own.at(-1))?.id ?? id;
}

export async function undoCoding(store: Store, person: Person, bill: BillRecord, codingId: string): Promise<void> {
  const expiresAt = inMinutes((await projectOf(store)).lease_minutes);
  const act = { id: randomUUID(), person, now: now() };
  const task = await update(store.tasks, bill.title_key, (current = emptyTask(bill.title_key)) =>
    undo(current, codingId, act, expiresAt),
  );
  await copyToBills(store, task);
}

/** Brings every bill of a title up to date with its task. Whoever finds that unfinished does it again. */
export async function copyToBills(store: Store, task: Task): Promise<void> {
  for await (const twins of pagesOf(store.bills, filterTerms({ title_key: task.title_key }))) {
    const ids = twins.map(({ value }) => value.bill_id);
    await updateMany(store.bills, ids, (bill) => bill && withTask(bill, task));
  }
  await update(store.tasks, task.title_key, (current) =>
    current?.codings.length === task.codings.length && !current.copied ? { ...current, copied: true } : current,
  );
}

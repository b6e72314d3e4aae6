import { randomInt, randomUUID } from "node:crypto";
import { type BillRecord, decidingCoding } from "../../coding/bill-record.ts";
import type { Person } from "../../coding/people.ts";
import { markAnswer, type PracticeItem, type PracticeSet, practiceScore } from "../../coding/practice.ts";
import { filterTerms, termsOf } from "../../coding/terms.ts";
import { Refusal } from "../../errors/refusal.ts";
import { shuffle } from "../../learn/random.ts";
import { add, getOne, update, valuesOf } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { crosswalk } from "../../topics/codebooks/crosswalk.ts";
import { viewsFor } from "../bills/bill-view.ts";
import { now } from "../context.ts";
import { type Paging, pageOf } from "../paging.ts";
import { projectOf } from "../project.ts";
import { type VerdictRequest, verdictOf } from "../review/codings.ts";

const POOL = 200;

export interface PracticeRequest {
  readonly size: number;
  /** Only titles that the master coder ruled on, which are the hard ones. */
  readonly rulings_only?: boolean;
}

/** A set of titles that other people have coded. */
export async function startPractice(store: Store, person: Person, { size, rulings_only }: PracticeRequest) {
  const terms = filterTerms({ by_person: true, source: rulings_only ? "adjudicated" : undefined });
  const pool = new Map((await scattered(store, terms)).map((bill) => [bill.title_key, bill]));
  const bills = [...pool.values()].filter(({ codings }) => codings.every(({ coder }) => coder !== person.name));
  shuffle(bills, Math.random);
  const { code_subtopics } = await projectOf(store);
  const items: PracticeItem[] = [];
  for (const bill of bills) {
    const item = items.length < size && itemOf(bill, code_subtopics);
    if (item && !(await viewsFor(store, person, [bill]))[0].withheld) items.push(item);
  }
  if (items.length === 0) {
    throw new Refusal(
      "conflict",
      "Practice needs bills that other people have coded, and there are none of that kind yet.",
    );
  }
  const set: PracticeSet = { id: randomUUID(), coder: person.name, created_at: now(), items };
  await add(store.practice, set);
  return practiceView(set);
}

/** All the bills with some terms if they are few, and otherwise those that follow random positions. */
async function scattered({ bills }: Store, terms: readonly string[]): Promise<BillRecord[]> {
  const newest = await bills.find({ terms, newestFirst: true, limit: POOL });
  if (newest.length < POOL) return valuesOf(newest);
  const [oldest] = await bills.find({ terms, limit: 1 });
  const found: BillRecord[] = [];
  for (let draw = 0; draw < POOL; draw++) {
    found.push(
      ...valuesOf(await bills.find({ terms, after: randomInt(oldest.position - 1, newest[0].position), limit: 2 })),
    );
  }
  return found;
}

/** A code from the other built-in codebook serves only if it has one meaning in the project's. */
function itemOf(bill: BillRecord, subtopics: boolean): PracticeItem | null {
  const codes = { major: bill.major as string, minor: bill.minor };
  const [key, ...others] = bill.codebook ? crosswalk(codes, bill.codebook) : [codes];
  if (others.length > 0 || bill.title_changed) return null;
  const note = bill.source === "adjudicated" ? (decidingCoding(bill)?.note ?? null) : null;
  return {
    bill_id: bill.bill_id,
    title: bill.title,
    key: subtopics ? key : { ...key, minor: null },
    note,
    answer: null,
  };
}

function own(set: PracticeSet | undefined, { name, role }: Person, act: "read" | "answer"): PracticeSet {
  if (set && (set.coder === name || (role === "admin" && act === "read"))) return set;
  throw new Refusal("not_found", "You have no such practice set.");
}

export async function findPractice(store: Store, person: Person, id: string) {
  return practiceView(own(await getOne(store.practice, id), person, "read"));
}

/** The first answer stands, as the feedback gives the key away. */
export async function answerPractice(
  store: Store,
  person: Person,
  id: string,
  { item, ...codes }: VerdictRequest & { item: number },
) {
  const { major, minor } = await verdictOf(store, codes);
  const answered = await update(store.practice, id, (found) => {
    const set = own(found, person, "answer");
    if (item >= set.items.length) throw new Refusal("invalid", "the set has no such item.", { field: "item" });
    const answer = { major: major as string, minor };
    return set.items[item].answer ? set : { ...set, items: set.items.with(item, { ...set.items[item], answer }) };
  });
  return practiceView(answered);
}

/** An admin sees everyone's. */
export async function listPractice(store: Store, { name, role }: Person, paging: Paging) {
  const terms = termsOf({ coder: role === "admin" ? null : name });
  const { values, next_cursor } = await pageOf(store.practice, terms, { ...paging, order: "newest" });
  return { sets: values.map(practiceSummary), next_cursor };
}

function practiceSummary(set: PracticeSet) {
  return { id: set.id, coder: set.coder, created_at: set.created_at, size: set.items.length, ...practiceScore(set) };
}

function practiceView(set: PracticeSet) {
  const items = set.items.map(({ bill_id, title, key, note, answer }) => ({
    title,
    needs_minor: key.minor !== null,
    feedback: answer && { bill_id, answer, key, note, ...markAnswer(key, answer) },
  }));
  return { ...practiceSummary(set), items };
}

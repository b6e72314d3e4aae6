import { randomUUID } from "node:crypto";
import { reclassified } from "../../coding/arrival.ts";
import type { BillRecord } from "../../coding/bill-record.ts";
import type { Person } from "../../coding/people.ts";
import { describePattern, fits, type Pattern, patternTerms, type Rule } from "../../coding/rules.ts";
import { withStanding } from "../../coding/standing.ts";
import { filterTerms, termsOf } from "../../coding/terms.ts";
import { invalid, Refusal } from "../../errors/refusal.ts";
import { counted } from "../../errors/warnings.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { enqueue } from "../../jobs/job-records.ts";
import { add, allOf, getOne, pagesOf, update, updateMany, valuesOf } from "../../store/documents.ts";
import type { Job, JobResult } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { normalTitle } from "../../text/title-index.ts";
import { type Context, now } from "../context.ts";
import type { ModelInUse } from "../models/live-model.ts";
import { MAX_BATCH_BILLS } from "./batches.ts";
import { type VerdictRequest, verdictOf } from "./codings.ts";

/** Each is tried on every bill that arrives. */
const MAX_RULES = 500;
const MAX_BILLS_PREVIEWED = 50_000;
const EXAMPLES = 20;

export type PatternRequest = Partial<Pattern>;

function patternOf({ begins_with, contains, measure = null }: PatternRequest): Pattern {
  const normal = (text: string | null | undefined) => normalTitle(text ?? "") || null;
  const pattern = { begins_with: normal(begins_with), contains: normal(contains), measure };
  if (patternTerms(pattern).length > 0) return pattern;
  throw invalid("pattern", 'give a kind of measure, or a word more telling than "to", "the" or "act".');
}

/** What a pattern matches now. The waiting titles are listed for an admin who would rather make a batch of them. */
export async function previewPattern(store: Store, request: PatternRequest) {
  const pattern = patternOf(request);
  const groups = {
    waiting: new Matches(MAX_BATCH_BILLS),
    accepted: new Matches(EXAMPLES),
    by_people: new Matches(EXAMPLES),
  };
  let seen = 0;
  for await (const page of pagesOf(store.bills, patternTerms(pattern), { newestFirst: true })) {
    for (const bill of valuesOf(page).filter(({ bill_id, title }) => fits(pattern, bill_id, normalTitle(title)))) {
      groups[bill.decided_by ? "by_people" : bill.status === "review" ? "waiting" : "accepted"].add(bill);
    }
    seen += page.length;
    if (seen >= MAX_BILLS_PREVIEWED) break;
  }
  return {
    description: describePattern(pattern),
    complete: seen < MAX_BILLS_PREVIEWED,
    waiting: groups.waiting.view(),
    accepted: groups.accepted.view(),
    by_people: groups.by_people.view(),
  };
}

class Matches {
  readonly #listed: number;
  readonly #majors = new Map<string | null, number>();
  readonly #titles = new Map<string, { bill_id: string; title: string; major: string | null }>();
  #bills = 0;

  constructor(listed: number) {
    this.#listed = listed;
  }

  add({ bill_id, title, title_key, status, major: given, prediction }: BillRecord): void {
    const major = status === "review" ? prediction.predicted_major : given;
    this.#bills++;
    this.#majors.set(major, (this.#majors.get(major) ?? 0) + 1);
    if (this.#titles.size < this.#listed) this.#titles.set(title_key, { bill_id, title, major });
  }

  view() {
    const majors = [...this.#majors].map(([major, bills]) => ({ major, bills })).sort((a, b) => b.bills - a.bills);
    return { bills: this.#bills, majors, titles: [...this.#titles.values()] };
  }
}

async function ruleView(store: Store, rule: Rule) {
  const bills = await store.bills.count(filterTerms({ rule: rule.id, source: "rule" }));
  return { ...rule, description: describePattern(rule.pattern), bills };
}

export async function listRules(store: Store) {
  return Promise.all((await allOf(store.rules)).reverse().map((rule) => ruleView(store, rule)));
}

export async function createRule(
  context: Context,
  person: Person,
  { pattern, major, minor, reason }: { pattern: PatternRequest; reason?: string | null } & VerdictRequest,
) {
  const { store } = context;
  if ((await store.rules.count(termsOf({ active: true }))) >= MAX_RULES) {
    throw new Refusal("conflict", `A project may have ${MAX_RULES} rules in force. Withdraw some first.`);
  }
  const verdict = await verdictOf(store, { major, minor, note: reason });
  const rule: Rule = {
    id: randomUUID(),
    pattern: patternOf(pattern),
    major: verdict.major as string,
    minor: verdict.minor,
    reason: verdict.note,
    created_by: person.name,
    created_at: now(),
    withdrawn_at: null,
  };
  await add(store.rules, rule);
  return startApplying(context, person, rule);
}

export async function withdrawRule(context: Context, person: Person, id: string) {
  const rule = await update(context.store.rules, id, (found) => {
    if (!found) throw new Refusal("not_found", "There is no such rule.");
    return { ...found, withdrawn_at: found.withdrawn_at ?? now() };
  });
  return startApplying(context, person, rule);
}

async function startApplying(context: Context, { name }: Person, rule: Rule) {
  const job = await enqueue(context, { type: "apply_rule", parameters: { rule: rule.id }, created_by: name });
  return { rule: await ruleView(context.store, rule), job: job.id };
}

/** Brings the bills that a rule matches in line with the rules in force, whether it was made or withdrawn. */
export async function applyRule({ store, live }: Context, job: Job, progress: Progress): Promise<JobResult> {
  const rule = (await getOne(store.rules, job.parameters.rule as string)) as Rule;
  const routing = await live.refresh();
  const terms = patternTerms(rule.pattern);
  const total = await store.bills.count(terms);
  let [seen, changed] = [0, 0];
  for await (const page of pagesOf(store.bills, terms)) {
    progress(Math.min(1, seen / total));
    seen += page.length;
    const ids = page.map(({ value }) => value.bill_id);
    const updates = await updateMany(store.bills, ids, (bill) => bill && underRules(bill, routing));
    changed += updates.filter(({ before, after }) => before !== after && after?.decided_by === null).length;
  }
  const isWithdrawn = rule.withdrawn_at !== null;
  const message = `${isWithdrawn ? "Took the rule's code from" : "The rule coded"} ${counted(changed, "bill")}.`;
  return { outcome: isWithdrawn ? "withdrawn" : "applied", message, details: { rule: rule.id, bills: changed } };
}

function underRules(bill: BillRecord, routing: ModelInUse): BillRecord {
  // A code from another project's rule came with an export, and stays until one of this project's takes over.
  const rule = routing.ruleFor(bill) ?? (bill.rule?.id === null ? bill.rule : null);
  if (rule?.id === bill.rule?.id) return bill;
  const isBackInQueue = rule === null && bill.decided_by === null && bill.prediction.decision === "review";
  return isBackInQueue ? reclassified(bill, routing) : withStanding({ ...bill, rule });
}

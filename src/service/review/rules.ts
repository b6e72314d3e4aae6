import { randomUUID } from "node:crypto";
import { reclassified } from "../../coding/arrival.ts";
import type { BillRecord } from "../../coding/bill-record.ts";
import type { Person } from "../../coding/people.ts";
import { describePattern, patternTerms, type Rule } from "../../coding/rules.ts";
import { withStanding } from "../../coding/standing.ts";
import { filterTerms, termsOf } from "../../coding/terms.ts";
import { Refusal } from "../../errors/refusal.ts";
import { counted } from "../../errors/wording.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { enqueue } from "../../jobs/job-records.ts";
import { add, allOf, getOne, pagesOf, update, updateMany } from "../../store/documents.ts";
import type { Job, JobResult } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { type Context, now } from "../context.ts";
import type { ModelInUse } from "../models/model-in-use.ts";
import { type VerdictRequest, verdictOf } from "./codings.ts";
import { type PatternRequest, patternOf } from "./patterns.ts";

/** Each is tried on every bill that arrives. */
const MAX_RULES = 500;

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

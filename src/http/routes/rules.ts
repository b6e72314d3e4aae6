import { z } from "zod";
import { GROUP_KINDS } from "../../coding/unfamiliar.ts";
import { codeBatch, findBatches, MAX_BATCH_BILLS } from "../../service/review/batches.ts";
import { previewPattern } from "../../service/review/patterns.ts";
import { createRule, listRules, withdrawRule } from "../../service/review/rules.ts";
import { MEASURES } from "../../topics/bill-id.ts";
import { ADMINS, route } from "../route.ts";
import { Note, TypedCodes, Verdict } from "../schemas/bill.ts";
import { Code, Count, listOf, Time, Word } from "../schemas/common.ts";

const Pattern = z.strictObject({
  begins_with: Word.nullable().describe('Whole words. Case, punctuation and a leading "A bill" do not matter.'),
  contains: Word.nullable(),
  measure: z.enum(MEASURES).nullable(),
});

const Rule = z
  .strictObject({
    id: z.string(),
    pattern: Pattern,
    description: z.string(),
    major: z.string(),
    minor: Code,
    reason: z.string().nullable(),
    bills: Count.describe("How many bills have their code from it now."),
    created_by: z.string(),
    created_at: Time,
    withdrawn_at: Time.nullable(),
  })
  .meta({ id: "Rule" });

const Matches = z.strictObject({
  bills: Count,
  majors: z.array(z.strictObject({ major: Code, bills: Count })).describe("For waiting bills, the model's guesses."),
  titles: z.array(z.strictObject({ bill_id: z.string(), title: z.string(), major: Code })).describe("The first few."),
});

const Applying = z.strictObject({ rule: Rule, job: z.string().describe("The job that changes the stored bills.") });

export const ruleRoutes = [
  route({
    method: "get",
    path: "/v1/batches",
    operationId: "findBatches",
    summary: "Kinds of measure, openings and phrases that many waiting titles have and the model has not seen",
    access: ADMINS,
    reply: z.strictObject({
      titles_examined: Count,
      groups: z.array(
        z.strictObject({ kind: z.enum(GROUP_KINDS), pattern: Pattern, titles: Count, example: z.string() }),
      ),
    }),
    handle: (_call, services) => findBatches(services),
  }),
  route({
    method: "post",
    path: "/v1/batches",
    operationId: "codeBatch",
    summary: "Give many bills one code, as your own",
    access: ADMINS,
    maxBytes: 500_000,
    body: Verdict.extend({
      bill_ids: listOf(Word, "bill", MAX_BATCH_BILLS),
      replace: z.boolean().optional().describe("Also recodes those that a person has coded."),
    }),
    reply: z.strictObject({ coded: Count, left: Count }),
    handle: ({ body, person }, { store }) => codeBatch(store, person, body),
  }),
  route({
    method: "post",
    path: "/v1/rules/preview",
    operationId: "previewRule",
    summary: "The bills that a pattern matches. A rule would code the waiting and the accepted ones.",
    access: ADMINS,
    body: z.strictObject({ pattern: Pattern.partial() }),
    reply: z.strictObject({
      description: z.string(),
      complete: z.boolean().describe("False if only the newest 50,000 candidates were looked at."),
      waiting: Matches,
      accepted: Matches.describe("By the machine, or by another rule."),
      by_people: Matches,
    }),
    handle: ({ body }, { store }) => previewPattern(store, body.pattern),
  }),
  route({
    method: "post",
    path: "/v1/rules",
    operationId: "createRule",
    summary: "Code every bill that fits a pattern, now and later, unless a person has coded it",
    access: ADMINS,
    body: TypedCodes.extend({ pattern: Pattern.partial(), reason: Note }),
    reply: Applying,
    handle: ({ body, person }, services) => createRule(services, person, body),
  }),
  route({
    method: "get",
    path: "/v1/rules",
    operationId: "listRules",
    summary: "All rules, withdrawn ones too, newest first",
    access: ADMINS,
    reply: z.strictObject({ rules: z.array(Rule) }),
    handle: async (_call, { store }) => ({ rules: await listRules(store) }),
  }),
  route({
    method: "post",
    path: "/v1/rules/{id}/withdraw",
    operationId: "withdrawRule",
    summary: "Withdraw a rule. Its bills go back to the machine's code, or to review.",
    access: ADMINS,
    reply: Applying,
    handle: ({ params, person }, services) => withdrawRule(services, person, params.id),
  }),
];

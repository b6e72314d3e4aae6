import { z } from "zod";
import { answerPractice, findPractice, listPractice, startPractice } from "../../service/quality/practice.ts";
import { CODERS, route } from "../route.ts";
import { TypedCodes } from "../schemas/bill.ts";
import { Chance, Code, Count, NextCursor, PAGING, Time } from "../schemas/common.ts";

const Score = z.strictObject({ n: Count, right: Count, share: Chance.nullable(), bar: Chance });
const Codes = z.strictObject({ major: z.string(), minor: Code });

const Summary = z.strictObject({
  id: z.string(),
  coder: z.string(),
  created_at: Time,
  size: Count,
  major: Score,
  minor: Score,
  passed: z.boolean().nullable().describe("Null until every title is answered."),
});

const Feedback = z.strictObject({
  bill_id: z.string(),
  answer: Codes,
  key: Codes,
  note: z.string().nullable(),
  major_right: z.boolean(),
  minor_right: z.boolean().nullable(),
});

const PracticeSet = Summary.extend({
  items: z.array(z.strictObject({ title: z.string(), needs_minor: z.boolean(), feedback: Feedback.nullable() })),
}).meta({ id: "PracticeSet" });

export const practiceRoutes = [
  route({
    method: "post",
    path: "/v1/practice",
    operationId: "startPractice",
    summary: "Start a practice set of titles that other people have coded",
    access: CODERS,
    body: z.strictObject({ size: z.int().min(1).max(100).default(20), rulings_only: z.boolean().optional() }),
    reply: PracticeSet,
    handle: ({ body, person }, { store }) => startPractice(store, person, body),
  }),
  route({
    method: "get",
    path: "/v1/practice",
    operationId: "listPractice",
    summary: "Your practice sets, newest first. An admin sees everyone's.",
    access: CODERS,
    query: z.strictObject(PAGING),
    reply: z.strictObject({ sets: z.array(Summary), next_cursor: NextCursor }),
    handle: ({ query, person }, { store }) => listPractice(store, person, query),
  }),
  route({
    method: "get",
    path: "/v1/practice/{id}",
    operationId: "getPractice",
    summary: "A practice set, with feedback on the titles answered so far",
    access: CODERS,
    reply: PracticeSet,
    handle: ({ params, person }, { store }) => findPractice(store, person, params.id),
  }),
  route({
    method: "post",
    path: "/v1/practice/{id}/answers",
    operationId: "answerPractice",
    summary: "Answer one title. The first answer stands, and none enters the project's data.",
    access: CODERS,
    body: TypedCodes.extend({ item: Count.describe("Its position in the set, from 0.") }),
    reply: PracticeSet,
    handle: ({ params, body, person }, { store }) => answerPractice(store, person, params.id, body),
  }),
];

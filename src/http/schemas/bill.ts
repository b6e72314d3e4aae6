import { z } from "zod";
import { SOURCES, STATUSES } from "../../coding/bill-record.ts";
import { ACTIONS, HUMAN_SOURCES, LANES, MAX_NOTE_LENGTH, PURPOSES } from "../../coding/coding.ts";
import { REVIEW_REASONS } from "../../topics/acceptance.ts";
import { MEASURES } from "../../topics/bill-id.ts";
import { Chance, Code, Count, NextCursor, QueryCongress, QueryFlag, Time, Word } from "./common.ts";
import { Prediction } from "./prediction.ts";

export const Status = z.enum(STATUSES);

const Coding = z
  .strictObject({
    id: z.string(),
    action: z.enum(ACTIONS),
    major: Code,
    minor: Code,
    note: z.string().nullable(),
    coder: z.string().nullable(),
    at: Time,
    source: z.enum(HUMAN_SOURCES),
    purpose: z.enum(PURPOSES),
    suggestion: z
      .strictObject({ major: Code, minor: Code, model_version: z.string().nullable() })
      .nullable()
      .describe("What the model suggested to the coder. Null if they saw nothing."),
    made_on: z.string().describe("This bill's id, or that of a bill with the same title."),
    apart: z.boolean().describe("Whether it is for this bill alone, as an imported code is."),
    undoes: z.string().nullable(),
    in_force: z.boolean(),
  })
  .meta({ id: "Coding" });

export const Bill = z
  .strictObject({
    bill_id: z.string(),
    title: z.string(),
    congress: z.int().nullable(),
    year: z.int().nullable(),
    committees: z.string().nullable(),
    policy_area: z.string().nullable(),
    status: Status,
    major: Code,
    major_name: Code,
    minor: Code,
    minor_name: Code,
    codebook: z.string(),
    source: z.enum(SOURCES).nullable(),
    rule: z.strictObject({ id: z.string().nullable(), description: z.string() }).nullable(),
    url: z.string().nullable().describe("Its page at Congress.gov."),
    title_changed: z.boolean().describe("Whether the title has changed since a person coded it."),
    prediction: z.union([Prediction, z.null()]),
    model_version: z.string().nullable(),
    withheld: z.boolean().describe("Whether other codes are hidden from you, to keep a coding blind."),
    awaits: z.enum(LANES).nullable(),
    audit_chance: Chance.nullable(),
    audited: z.boolean().nullable(),
    codings: z.array(Coding),
    earlier_titles: z.array(z.strictObject({ title: z.string(), until: Time })),
    created_at: Time,
  })
  .meta({ id: "Bill" });

export const BillSearch = z
  .strictObject({
    q: z.string().max(2000).describe("Words that the title must have, in any form."),
    status: Status,
    source: z.enum(SOURCES),
    congress: QueryCongress,
    measure: z.enum(MEASURES),
    major: Word.describe("A code or a name."),
    minor: Word,
    predicted_major: Word,
    reason: z.enum(REVIEW_REASONS),
    model_version: Word,
    title_changed: QueryFlag,
    awaits: z.enum(LANES),
    audited: QueryFlag,
    coder: Word,
    rule: Word.describe("The id of a rule that it fits."),
  })
  .partial();

/** For an id such as `H.R. 1`. */
export const InCongress = z.strictObject({ congress: QueryCongress.optional() });

export const BillPage = z.strictObject({ bills: z.array(Bill), next_cursor: NextCursor });

const TypedCode = z.union([Word, z.int()], "expected a code or a name").nullish();
export const TypedCodes = z.strictObject({ major: TypedCode, minor: TypedCode });
export const Note = z.string().max(MAX_NOTE_LENGTH).nullish();

export const Verdict = TypedCodes.extend({
  action: z.enum(["code", "not_codable", "question"]).optional().describe("By default, code."),
  note: Note,
});

export const Aids = z
  .strictObject({
    subtopics: z.boolean().describe("Whether this project's coders give subtopics."),
    suggestions: z.array(
      Bill.pick({ major: true, major_name: true, minor: true, minor_name: true, codebook: true }).extend({
        confidence: Chance,
      }),
    ),
    title_parts: z.array(z.strictObject({ text: z.string(), weight: Chance })),
    twins: Count.describe("How many other bills have this title, up to 1,000."),
    similar: z.array(Bill).describe("Other titles that people have coded."),
  })
  .meta({ id: "Aids" });

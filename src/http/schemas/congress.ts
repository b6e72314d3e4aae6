import { z } from "zod";
import { MEMBER_COUNTS, MEMBER_SCORES } from "../../network/graph/member-measures.ts";
import { SOURCE_NAMES } from "../../network/passage/sources.ts";
import { Chance, Code, Congress, Count, countsOf, NextCursor, Time } from "./common.ts";

export const IsoDate = z.iso.date("give a date such as 2019-06-30");
const list = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();

/** In every reply about a Congress. */
const ABOUT = { congress: Congress, synthetic: z.boolean().describe("True if the records are invented.") };

const CAVEATS = {
  ...ABOUT,
  as_of: IsoDate.describe("Only what was known at the end of this day is used."),
  trained_on_congress: z.boolean().describe("True if the model has seen how this Congress ended, which flatters it."),
  cautions: list(z.string()).describe("What the records lack, and what else a reader must know."),
  limit: z.string().describe("The exception to using only what was known."),
};

export const CongressSummary = z
  .strictObject({
    ...ABOUT,
    ...countsOf(["bills", "signatures", "legislators", "seats"]).shape,
    first_date: IsoDate,
    last_date: IsoDate,
    latest_date: IsoDate.nullable().describe("The latest that the records reach, and the default for forecasts."),
    no_forecast: z.string().nullable().describe("Why passage cannot be forecast, if it cannot."),
    no_suggestions: z.string().nullable().describe("The same for cosponsors."),
    updated_at: Time,
  })
  .meta({ id: "Congress" });

const PERSON = { legislator_id: z.string(), name: z.string(), party: Code, state: Code };
const Person = z.strictObject(PERSON).meta({ id: "Member" });
const TOPIC = { topic: Code.describe("The shipped classifier's, not the project's code."), topic_name: Code };
const BILL = {
  bill_id: z.string(),
  title: z.string(),
  introduced: IsoDate.nullable(),
  sponsor: Person.nullable(),
  ...TOPIC,
};

export const Directory = z.strictObject({
  ...ABOUT,
  topics: list(z.strictObject({ code: z.string(), name: z.string() })),
  members: list(Person),
});

const CHANCES = {
  probability: Chance.describe("That it passes the House."),
  law_probability: Chance.nullable().describe("That it becomes law."),
};
const GROUNDS = {
  reasons: list(
    z.strictObject({
      group: z.string(),
      effect: z.number().describe("On the log odds, beside the average bill's."),
      text: z.string(),
    }),
  ),
  lacks: list(z.enum(SOURCE_NAMES)).describe("The kinds of record that it had to do without."),
};
const Status = z.enum(["pending", "passed", "passed_undated", "failed"]);

export const PendingBills = z.strictObject({
  ...CAVEATS,
  total: Count,
  bills: list(z.strictObject({ rank: Count, ...BILL, ...CHANCES, ...GROUNDS })),
  next_cursor: NextCursor,
});

export const BillForecast = z.strictObject({
  ...CAVEATS,
  ...BILL,
  ...CHANCES,
  ...GROUNDS,
  status: Status,
  over_time: list(z.strictObject({ as_of: IsoDate, ...CHANCES, status: Status })).describe("Weekly from introduction."),
});

const Suggestion = z
  .strictObject({
    ...PERSON,
    probability: Chance.nullable().describe("Of signing before the Congress ends. Null for a member with no record."),
    reasons: list(z.string()),
  })
  .meta({ id: "Suggestion" });

export const Signers = z
  .strictObject({
    ...CAVEATS,
    bill_id: Code,
    title: z.string(),
    ...TOPIC,
    sponsor: Person.nullable(),
    cosponsors: Count,
    suggestions: list(Suggestion),
  })
  .meta({ id: "Signers" });

export const Partners = z.strictObject({ ...CAVEATS, partners: list(Suggestion) });

const TIE = {
  cosponsor_id: z.string(),
  sponsor_id: z.string(),
  count: Count.describe("The sponsor's bills that the cosponsor signed."),
  weight: z.number().describe("Fowler's: each bill adds one over its number of cosponsors."),
  first_date: IsoDate.nullable(),
  last_date: IsoDate.nullable(),
  topics: list(z.strictObject({ code: z.string(), count: Count })),
};
const MemberTie = z.strictObject({ ...TIE, member: Person }).meta({ id: "MemberTie" });
const SCORES = Object.fromEntries(MEMBER_SCORES.map((name) => [name, z.number()]));

export const Network = z.strictObject({
  ...ABOUT,
  summary: z.strictObject({
    as_of: IsoDate.nullable(),
    ...TOPIC,
    ...countsOf(["members", "edges", "isolates", "bills", "passed", "signatures"]).shape,
    density: Chance.nullable(),
    reciprocity: Chance.nullable(),
    same_party: Chance.nullable(),
  }),
  members: list(
    z.strictObject({
      ...PERSON,
      ...countsOf(MEMBER_COUNTS).shape,
      ...(SCORES as Record<(typeof MEMBER_SCORES)[number], z.ZodNumber>),
      x: z.number().describe("From -1 to 1. Members who have ties to the same people lie close."),
      y: z.number(),
    }),
  ),
  ties: list(z.strictObject(TIE)),
});

export const Profile = z.strictObject({
  ...ABOUT,
  ...PERSON,
  as_of: IsoDate.nullable(),
  ranked_among: Count,
  measures: list(
    z.strictObject({
      name: z.enum([...MEMBER_COUNTS, ...MEMBER_SCORES]),
      value: z.number(),
      rank: Count.describe("1 is the highest. Equal values share a rank."),
    }),
  ),
  topics: list(z.strictObject({ code: z.string(), name: z.string(), sponsored: Count, signed: Count })),
  bills: list(z.strictObject({ ...BILL, cosponsors: Count, passed_house: z.boolean().nullable() })),
  signs_for: list(MemberTie),
  signed_by: list(MemberTie),
});

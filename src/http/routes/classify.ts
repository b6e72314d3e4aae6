import { z } from "zod";
import { REQUIREMENTS, REVIEW_REASONS } from "../../topics/acceptance.ts";
import { MAX_TITLE_LENGTH } from "../../topics/bills.ts";
import { HIGHEST_TARGET, LOWEST_TARGET } from "../../topics/calibration.ts";
import { route } from "../route.ts";

/** A Congress has up to 20,000 bills. */
const MAX_TITLES = 50_000;

const Text = z.string().max(MAX_TITLE_LENGTH);
const Target = z.number().min(LOWEST_TARGET).max(HIGHEST_TARGET);
const Code = z.string().nullable();
const Chance = z.number().min(0).max(1);

const Bill = z
  .object({
    title: Text,
    bill_id: Text.nullish(),
    committees: z.union([Text, z.array(Text).max(100)]).nullish(),
    policy_area: Text.nullish(),
  })
  .meta({ id: "Bill" });

const RunnerUp = z.object({ major: z.string(), name: z.string(), confidence: Chance });

const Prediction = z
  .strictObject({
    predicted_major: Code,
    predicted_major_name: Code,
    predicted_minor: Code,
    predicted_minor_name: Code,
    confidence: Chance,
    minor_confidence: Chance.nullable(),
    agreement: z.int().min(0).max(4),
    decision: z.enum(["accept", "review"]),
    reason: z.enum(REVIEW_REASONS).nullable(),
    vote_svm: Code,
    vote_maxent: Code,
    vote_naive_bayes: Code,
    vote_char_ngram: Code,
    runners_up: z.array(RunnerUp).optional(),
    minor_runners_up: z.array(RunnerUp.extend({ minor: z.string() })).optional(),
    top_words: z.array(z.object({ word: z.string(), weight: z.number() })).optional(),
  })
  .meta({ id: "Prediction" });

const Titles = z.array(z.union([Text, Bill], "expected a title, or an object with a title")).max(MAX_TITLES);

export const classifyRoute = route({
  method: "post",
  path: "/v1/classify",
  operationId: "classify",
  summary: "Code titles by topic. Nothing is stored.",
  body: z.strictObject({
    // An overlong list is refused by its length, before any item is looked at.
    titles: z.preprocess((titles, context) => {
      if (!Array.isArray(titles) || titles.length <= MAX_TITLES) return titles;
      context.addIssue({ code: "custom", message: `a request takes ${MAX_TITLES} titles at most` });
      return z.NEVER;
    }, Titles),
    explain: z.boolean().optional(),
    target_accuracy: Target.optional(),
    require: z.enum(REQUIREMENTS).optional(),
    minor_target_accuracy: Target.optional(),
    accept_when_agree: z.int().min(1).max(4).optional(),
  }),
  reply: z.object({ results: z.array(Prediction) }),
  handle(body, { model }) {
    const bills = body.titles.map((bill) =>
      typeof bill === "string" ? bill : { ...bill, committees: [bill.committees ?? []].flat().join("|") },
    );
    const results = model.classify(bills, {
      explain: body.explain,
      targetAccuracy: body.target_accuracy,
      require: body.require,
      minorTargetAccuracy: body.minor_target_accuracy,
      acceptWhenAgree: body.accept_when_agree,
    });
    return { results };
  },
});

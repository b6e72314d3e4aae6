import { z } from "zod";
import { REVIEW_REASONS } from "../../topics/acceptance.ts";
import { Chance, Code } from "./common.ts";

const RunnerUp = z.strictObject({ major: z.string(), name: z.string(), confidence: Chance });

export const Prediction = z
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
    top_words: z.array(z.strictObject({ word: z.string(), weight: z.number() })).optional(),
  })
  .meta({ id: "Prediction" });

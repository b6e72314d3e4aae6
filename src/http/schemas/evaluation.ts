import { z } from "zod";
import { byClassifier } from "../../topics/classifiers.ts";
import { Chance, Code, Count, Time } from "./common.ts";

const Interval = z.strictObject({ low: z.number(), high: z.number() }).meta({ id: "Interval" });
const MaybeInterval = z.union([Interval, z.null()]);
const Subset = z.strictObject({ bills: Count, coverage: Chance, accuracy: Chance.nullable() });

const AVERAGES = {
  accuracy: Chance,
  macro_precision: Chance,
  macro_recall: Chance,
  macro_f1: Chance,
  weighted_f1: Chance,
  kappa: z.number().nullable(),
};

const TopicScores = z.strictObject({
  code: z.string(),
  name: z.string(),
  support: Count,
  predicted: Count,
  precision: Chance.nullable(),
  recall: Chance.nullable(),
  f1: Chance,
});

const Alone = z.strictObject({ ...AVERAGES, topics: z.array(TopicScores) }).meta({ id: "ClassifierScores" });

const Evaluation = z.strictObject({
  bills: Count,
  ...AVERAGES,
  accuracy_interval: Interval,
  coverage_at_90: Chance,
  calibration_error: Chance,
  codebook: Code,
  bills_with_context: Count,
  unseen: Subset.extend({ interval: MaybeInterval }),
  accepted: Subset.extend({ interval: MaybeInterval }),
  agreement: z.array(z.strictObject({ votes: Count, exactly: Subset, at_least: Subset })),
  classifiers: z.strictObject(byClassifier(() => Chance)),
  by_classifier: z.strictObject({ ...byClassifier(() => Alone), plurality: Alone }),
  topics: z.array(
    TopicScores.extend({
      precision_interval: MaybeInterval,
      recall_interval: MaybeInterval,
      f1_interval: Interval,
      excess: z.number().nullable(),
      excess_interval: MaybeInterval,
    }),
  ),
  confusion: z.strictObject({
    codes: z.array(z.string()),
    matrix: z.array(z.array(Count)),
    unlabelled: z.array(Count),
  }),
  reliability: z.array(Interval.extend({ from: Chance, to: Chance, cases: Count, stated: Chance, observed: Chance })),
  accuracy_by_coverage: z.array(z.strictObject({ coverage: Chance, accuracy: Chance, confidence: Chance })),
  minor: z
    .strictObject({ bills: Count, accuracy: Chance, top_five: Chance, calibration_error: Chance, accepted: Subset })
    .nullable(),
});

const CellTitle = z.strictObject({
  title: z.string(),
  bill_id: Code,
  bills: Count,
  confidence: Chance,
  accepted: z.boolean(),
});

export const ModelEvaluation = z.strictObject({
  evaluation: Evaluation.describe("What hopper evaluate --json prints."),
  cells: z
    .array(z.strictObject({ truth: z.string(), predicted: Code, bills: Count, titles: z.array(CellTitle) }))
    .readonly(),
  warnings: z.array(z.string()).readonly(),
  evaluated_at: Time,
});

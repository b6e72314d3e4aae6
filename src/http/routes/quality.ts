import { z } from "zod";
import { SUSPICIONS } from "../../coding/suspects.ts";
import { coderAgreement } from "../../service/quality/agreement.ts";
import { auditReport } from "../../service/quality/audit.ts";
import { listMiscoded } from "../../service/quality/list-miscoded.ts";
import { thresholdOptions } from "../../service/quality/recalibration.ts";
import { ADMINS, PROGRAMS, route } from "../route.ts";
import { Bill, InCongress } from "../schemas/bill.ts";
import { Chance, Count, NextCursor, PAGING } from "../schemas/common.ts";

const ACCURACY = {
  accuracy: Chance.nullable(),
  low: Chance.nullable().describe("With high, a 95% interval."),
  high: Chance.nullable(),
};

const Estimate = z.strictObject({
  bills: Count,
  titles: Count,
  undecided: Count.describe("Mismatches that await a ruling. They count as wrong, except toward high."),
  ...ACCURACY,
  alarm: z.boolean().describe("Whether the whole interval is under the target."),
});
const Estimates = z.array(Estimate.extend({ name: z.string() }));

const Statistics = z.strictObject({
  n: Count,
  percent: Chance.nullable().describe("As a share, from 0 to 1."),
  kappa: z.number().nullable(),
  alpha: z.number().nullable(),
});
const Agreement = z.strictObject({ major: Statistics, minor: Statistics });

const ThresholdPoint = z.strictObject({
  threshold: Chance.describe("The accuracy is that of the bills at or above it."),
  ...ACCURACY,
  to_review: Count.describe("The bills that would still be waiting."),
  coder_hours: z.number(),
  accepted_below: Count.describe("Bills already accepted under it, which only a recode job sends to review."),
});

export const qualityRoutes = [
  route({
    method: "get",
    path: "/v1/quality/audit",
    operationId: "getAudit",
    summary: "The accuracy of the majors that the machine accepted, from the audit",
    access: PROGRAMS,
    query: InCongress,
    reply: z.strictObject({
      target: Chance,
      alarm: z.boolean().describe("Overall, or for any kind of measure."),
      pending: Count,
      overall: Estimate,
      by_measure: Estimates,
      by_model: Estimates,
    }),
    handle: ({ query }, services) => auditReport(services, query),
  }),
  route({
    method: "get",
    path: "/v1/quality/thresholds",
    operationId: "getThresholds",
    summary: "The accuracy and the work to expect at each threshold. PATCH /v1/settings applies one.",
    access: ADMINS,
    reply: z.strictObject({
      target: Chance,
      threshold: Chance.nullable().describe("The one in use. Null if the model accepts nothing."),
      set_by: z.string().describe("model, recalibration or an admin's name."),
      recommended: Chance.nullable().describe("What recalibrating would set. Null on too little evidence."),
      checked_bills: Count,
      points: z.array(ThresholdPoint),
    }),
    handle: (_call, services) => thresholdOptions(services),
  }),
  route({
    method: "get",
    path: "/v1/quality/agreement",
    operationId: "getAgreement",
    summary: "Agreement on the titles that were coded twice, by coder and by pair",
    access: ADMINS,
    reply: z.strictObject({
      overall: Agreement,
      coders: z.array(
        Agreement.extend({ name: z.string(), titles_coded: z.strictObject({ total: Count, last_7_days: Count }) }),
      ),
      pairs: z.array(Agreement.extend({ first: z.string(), second: z.string() })),
    }),
    handle: (_call, { store }) => coderAgreement(store),
  }),
  route({
    method: "get",
    path: "/v1/quality/miscoded",
    operationId: "listMiscoded",
    summary: "Titles that the last find_miscoded job doubted. Coding their bills again takes them off the list.",
    access: ADMINS,
    query: z.strictObject(PAGING),
    reply: z.strictObject({
      suspects: z.array(
        z.strictObject({
          kind: z.enum(SUSPICIONS),
          model: z.strictObject({ major: z.string(), confidence: Chance }).nullable(),
          bill_ids: z.array(z.string()),
          bills: z.array(Bill).describe("The first few of them."),
        }),
      ),
      next_cursor: NextCursor,
    }),
    handle: ({ query, person }, { store }) => listMiscoded(store, person, query),
  }),
];

import { z } from "zod";
import { JOB_STATES, JOB_TYPES, type Job as StoredJob } from "../../store/records.ts";
import { Chance, Count, Time } from "./common.ts";

export const Job = z
  .strictObject({
    id: z.string(),
    type: z.enum(JOB_TYPES),
    state: z.enum(JOB_STATES),
    progress: Chance,
    outcome: z
      .string()
      .nullable()
      .describe(
        "Set once it has completed. A retraining's is promoted, rejected, insufficient_evidence or nothing_new.",
      ),
    message: z.string().nullable(),
    result: z.record(z.string(), z.unknown()).nullable(),
    error: z.string().nullable().describe("Why the last attempt failed."),
    attempts: Count,
    retry_at: Time.nullable(),
    cancel_requested: z.boolean(),
    created_by: z.string(),
    created_at: Time,
    started_at: Time.nullable(),
    finished_at: Time.nullable(),
  })
  .meta({ id: "Job" });

export function jobView({ result, parameters, checkpoint, failures, ...job }: StoredJob): z.input<typeof Job> {
  return {
    ...job,
    outcome: result?.outcome ?? null,
    message: result?.message ?? null,
    result: result?.details ?? null,
  };
}

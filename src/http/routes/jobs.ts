import { z } from "zod";
import { termsOf } from "../../coding/terms.ts";
import { cancelJob, enqueue, findJob } from "../../jobs/job-records.ts";
import { checkMaySync } from "../../service/congress/sync-permission.ts";
import { reportOf } from "../../service/job-reports.ts";
import { previewedSignature } from "../../service/models/recoding.ts";
import { findVersion } from "../../service/models/versions.ts";
import { pageOf } from "../../service/paging.ts";
import { JOB_STATES, JOB_TYPES } from "../../store/records.ts";
import { ADMINS, QUEUE_BOARD, route } from "../route.ts";
import { Congress, NextCursor, PAGING, Word } from "../schemas/common.ts";
import { Job, jobView } from "../schemas/job.ts";

const JobRequest = z.discriminatedUnion(
  "type",
  [
    z.strictObject({
      type: z.literal("retrain"),
      force: z.boolean().optional().describe("Trains although no human code is new."),
    }),
    z.strictObject({ type: z.literal("rescore").describe("Puts the waiting bills through the live model.") }),
    z.strictObject({ type: z.literal("preview_recode").describe("Lists the accepted codes that it would change.") }),
    z.strictObject({ type: z.literal("recode"), preview: Word.describe("The id of that preview.") }),
    z.strictObject({ type: z.literal("recalibrate").describe("Sets the threshold from audited and reviewed bills.") }),
    z.strictObject({ type: z.literal("find_miscoded").describe("Fills GET /v1/quality/miscoded.") }),
    z.strictObject({
      type: z.literal("evaluate").describe("Fills GET /v1/models/{version}/evaluation."),
      version: Word,
    }),
    z.strictObject({
      type: z.literal("sync").describe("Fetches what has changed at GovInfo and congress-legislators."),
      congresses: z.array(Congress).min(1).max(20).optional().describe("By default, the sitting one."),
      force: z.boolean().optional().describe("Fetches everything, changed or not."),
    }),
  ],
  "expected retrain, rescore, preview_recode, recode, recalibrate, find_miscoded, evaluate or sync",
);

export const jobRoutes = [
  route({
    method: "post",
    path: "/v1/jobs",
    operationId: "startJob",
    summary: "Start a job",
    access: ADMINS,
    body: JobRequest,
    reply: Job,
    async handle({ body, person }, services) {
      if (body.type === "evaluate") await findVersion(services.store, body.version);
      if (body.type === "sync") checkMaySync();
      const { type, ...given } = body;
      const parameters =
        body.type === "recode" ? { signature: await previewedSignature(services, body.preview) } : given;
      return jobView(await enqueue(services, { type, parameters, created_by: person.name }));
    },
  }),
  route({
    method: "get",
    path: "/v1/jobs",
    operationId: "listJobs",
    summary: "List jobs, newest first",
    access: ADMINS,
    query: z.strictObject({ ...PAGING, type: z.enum(JOB_TYPES).optional(), state: z.enum(JOB_STATES).optional() }),
    reply: z.strictObject({
      jobs: z.array(Job),
      next_cursor: NextCursor,
      queue_board: z.string().nullable().describe("With Redis, the path of a page that shows its queues."),
    }),
    async handle({ query: { type, state, ...paging } }, { store, hasQueueBoard }) {
      const { values, next_cursor } = await pageOf(store.jobs, termsOf({ type, state }), {
        ...paging,
        order: "newest",
      });
      return { jobs: values.map(jobView), next_cursor, queue_board: hasQueueBoard ? QUEUE_BOARD : null };
    },
  }),
  route({
    method: "get",
    path: "/v1/jobs/{id}",
    operationId: "getJob",
    summary: "A job's state, progress and result",
    access: ADMINS,
    reply: Job,
    handle: async ({ params }, { store }) => jobView(await findJob(store, params.id)),
  }),
  route({
    method: "post",
    path: "/v1/jobs/{id}/cancel",
    operationId: "cancelJob",
    summary: "Cancel a job. What it has stored stays.",
    access: ADMINS,
    reply: Job,
    handle: async ({ params }, { store }) => jobView(await cancelJob(store, params.id)),
  }),
  route({
    method: "get",
    path: "/v1/jobs/{id}/report",
    operationId: "getJobReport",
    summary: "All of an import's bad rows, or of a recoding's differences",
    access: ADMINS,
    reply: ["text/csv"],
    async handle({ params }, { store }) {
      return { type: "text/csv", filename: "report.csv", chunks: (await reportOf(store, params.id)).open() };
    },
  }),
];

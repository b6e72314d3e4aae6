import { z } from "zod";
import { heldInMemory } from "../../formats/files/input-file.ts";
import { evaluationPage, storedEvaluation } from "../../service/models/evaluation.ts";
import { addModel, checkFits, openModelFile, promote, rollBack } from "../../service/models/promotion.ts";
import { FATES, findVersion, listVersions, modelFileOf, versionView } from "../../service/models/versions.ts";
import { projectOf } from "../../service/project.ts";
import { MODEL_EVENTS, MODEL_ORIGINS } from "../../store/records.ts";
import { ADMINS, PROGRAMS, route } from "../route.ts";
import { Chance, Count, Time } from "../schemas/common.ts";
import { ModelEvaluation } from "../schemas/evaluation.ts";

const MAX_MODEL_BYTES = 250_000_000;

const Scores = z.strictObject({
  titles: Count,
  blind_only: z.boolean(),
  candidate_accuracy: Chance,
  live_accuracy: Chance.nullable(),
  difference: z.number().nullable(),
  lower_bound: z.number().nullable().describe("The true difference is above this, with 90% confidence."),
  against: z.string().nullable().describe("The version that was live."),
});

const Model = z
  .strictObject({
    version: z.string(),
    origin: z.enum(MODEL_ORIGINS),
    fate: z.enum(FATES),
    reason: z.string(),
    scores: Scores.nullable(),
    base_version: z.string().nullable(),
    training: z.strictObject({
      bills: Count,
      bills_with_subtopic: Count,
      base_bills: Count,
      congresses: z.array(z.int()).readonly(),
      calibration_congresses: z.array(z.int()).readonly(),
      seed: z.int(),
    }),
    history: z
      .array(z.strictObject({ event: z.enum(MODEL_EVENTS), reason: z.string(), by: z.string(), at: Time }))
      .readonly(),
    created_at: Time,
  })
  .meta({ id: "Model" });

const Reason = z.strictObject({ reason: z.string().trim().min(1).max(1000).optional() });
const Swapped = z.strictObject({ model: Model, rescore_job: z.string() });

export const modelRoutes = [
  route({
    method: "get",
    path: "/v1/models",
    operationId: "listModels",
    summary: "Every version with its scores and its fate, newest first",
    access: PROGRAMS,
    reply: z.strictObject({ models: z.array(Model) }),
    handle: async (_call, { store }) => ({ models: await listVersions(store) }),
  }),
  route({
    method: "post",
    path: "/v1/models",
    operationId: "addModel",
    summary: "Add a model that was trained elsewhere, without making it live",
    access: ADMINS,
    upload: "A file from hopper train.",
    maxBytes: MAX_MODEL_BYTES,
    reply: Model,
    async handle({ upload, person }, { store }) {
      const file = await openModelFile(await heldInMemory("the upload", upload));
      await checkFits(store, file.parameters);
      return versionView(await addModel(store, file, "uploaded", person.name), await projectOf(store));
    },
  }),
  route({
    method: "post",
    path: "/v1/models/rollback",
    operationId: "rollBackModel",
    summary: "Go back to the version that was live before this one",
    access: ADMINS,
    body: Reason,
    reply: Swapped,
    handle: ({ body, person }, services) => rollBack(services, person, body.reason),
  }),
  route({
    method: "post",
    path: "/v1/models/{version}/promote",
    operationId: "promoteModel",
    summary: "Make a version live, whatever its scores",
    access: ADMINS,
    body: Reason,
    reply: Swapped,
    handle: ({ params, body, person }, services) => promote(services, params.version, person, body.reason),
  }),
  route({
    method: "get",
    path: "/v1/models/{version}/file",
    operationId: "getModelFile",
    summary: "A version's file, for hopper classify --model",
    access: PROGRAMS,
    reply: ["application/octet-stream"],
    async handle({ params }, { store }) {
      const { version } = await findVersion(store, params.version);
      const file = await modelFileOf(store, version);
      return { type: "application/octet-stream", filename: `${version}.hopper`, chunks: file.open() };
    },
  }),
  route({
    method: "get",
    path: "/v1/models/{version}/evaluation",
    operationId: "getModelEvaluation",
    summary: "A version's scores on the project's held-out titles, from its last evaluate job",
    access: PROGRAMS,
    reply: z.strictObject({ findings: ModelEvaluation.nullable() }),
    handle: async ({ params }, { store }) => ({ findings: await storedEvaluation(store, params.version) }),
  }),
  route({
    method: "get",
    path: "/v1/models/{version}/report",
    operationId: "getModelReport",
    summary: "The same as a self-contained HTML report",
    access: PROGRAMS,
    reply: ["text/html"],
    async handle({ params: { version } }, services) {
      return { type: "text/html", filename: `${version}.html`, chunks: [await evaluationPage(services, version)] };
    },
  }),
];

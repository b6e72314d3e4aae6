import { z } from "zod";
import { SOURCES } from "../../coding/bill-record.ts";
import { tableChunks } from "../../formats/tables/write-table.ts";
import {
  findRelease,
  listReleases,
  releaseArchive,
  releaseFile,
  startRelease,
} from "../../service/releases/releases.ts";
import { PERIODS, sharesTable, topicShares } from "../../service/shares.ts";
import { CHANGE_KINDS, type Release as StoredRelease } from "../../store/records.ts";
import { ADMINS, PROGRAMS, route } from "../route.ts";
import { Chance, Code, Congress, Count, countsOf, Time, Word } from "../schemas/common.ts";
import { Job, jobView } from "../schemas/job.ts";

const Period = z.coerce.number().int().min(1).max(2199).optional();

const SharesQuery = z.strictObject({
  by: z.enum(PERIODS).default("congress"),
  from: Period.describe("The first Congress or year."),
  to: Period.describe("The last."),
});

const Shares = z.strictObject({
  by: z.enum(PERIODS),
  codebook: z.string().describe("pap-legacy if any of these bills has codes of the other built-in codebook."),
  periods: z.array(
    z.strictObject({
      period: z.int().nullable().describe("Null for the bills that have none."),
      bills: Count,
      unchecked: Count.describe("Standing on the machine's word."),
      unaudited: Count.describe("Of those, the bills that no finished audit speaks for."),
      audited: Count,
      waiting: Count.describe("For a coder or a ruling. They count at their best guess."),
      topics: z.array(
        z.strictObject({
          major: Code.describe("Null for the bills that are not codable."),
          name: z.string(),
          share: z.number().nullable().describe("Corrected by the audit."),
          low: z
            .number()
            .describe("With high, a 95% interval that allows for any outcome of unaudited and waiting bills."),
          high: z.number(),
          counted: Count.describe("Bills that have this code now."),
          uncorrected: Chance.nullable().describe("Their share of the bills that have any."),
        }),
      ),
    }),
  ),
});

const Release = z
  .strictObject({
    name: z.string(),
    congress: z.int().nullable(),
    note: z.string().nullable(),
    created_by: z.string(),
    created_at: Time,
    hopper_version: z.string(),
    codebook: z.string(),
    bills: Count,
    uncoded: Count,
    not_codable: Count,
    in_other_codebook: Count,
    by_source: countsOf(SOURCES).describe("Of the bills that have a code."),
    models: z.array(z.strictObject({ version: z.string(), bills: Count })).readonly(),
    recoded: Count.describe("Machine codes that a later model changed."),
    audit: countsOf(["bills", "titles", "undecided", "pending", "unsampled"]).extend({
      accuracy: Chance.nullable(),
      low: Chance.nullable(),
      high: Chance.nullable(),
    }),
    previous: countsOf(CHANGE_KINDS)
      .extend({ name: z.string() })
      .nullable()
      .describe("The changes since that release."),
    methods: z.string(),
    files: z.array(z.strictObject({ name: z.string(), bytes: Count, sha256: z.string() })).readonly(),
  })
  .meta({ id: "Release" });

const releaseView = ({ id, job, ...release }: StoredRelease) => release;

export const publishingRoutes = [
  route({
    method: "get",
    path: "/v1/shares",
    operationId: "getShares",
    summary: "Topic shares by Congress or year, corrected by the audit",
    access: PROGRAMS,
    query: SharesQuery,
    reply: Shares,
    handle: ({ query }, { store }) => topicShares(store, query),
  }),
  route({
    method: "get",
    path: "/v1/shares.csv",
    operationId: "getSharesTable",
    summary: "The same, with a row for each period and topic",
    access: PROGRAMS,
    query: SharesQuery,
    reply: ["text/csv"],
    async handle({ query }, { store }) {
      const { columns, rows } = sharesTable(await topicShares(store, query));
      return { type: "text/csv", filename: "shares.csv", chunks: tableChunks("csv", columns, rows) };
    },
  }),
  route({
    method: "post",
    path: "/v1/releases",
    operationId: "startRelease",
    summary: "Start a job that freezes the codes under a name. A release is never changed or removed.",
    access: ADMINS,
    body: z.strictObject({ name: Word, congress: Congress.optional(), note: z.string().trim().max(2000).optional() }),
    reply: Job,
    handle: async ({ body, person }, services) => jobView(await startRelease(services, body, person)),
  }),
  route({
    method: "get",
    path: "/v1/releases",
    operationId: "listReleases",
    summary: "Every release, newest first",
    access: PROGRAMS,
    reply: z.strictObject({ releases: z.array(Release) }),
    handle: async (_call, { store }) => ({ releases: (await listReleases(store)).map(releaseView) }),
  }),
  route({
    method: "get",
    path: "/v1/releases/{name}",
    operationId: "getRelease",
    summary: "A release's counts, methods paragraph and checksums",
    access: PROGRAMS,
    reply: Release,
    handle: async ({ params }, { store }) => releaseView(await findRelease(store, params.name)),
  }),
  route({
    method: "get",
    path: "/v1/releases/{name}/files/{file}",
    operationId: "getReleaseFile",
    summary: "One of a release's files",
    access: PROGRAMS,
    reply: ["text/csv", "text/plain"],
    async handle({ params }, { store }) {
      const { name, open } = releaseFile(store, await findRelease(store, params.name), params.file);
      return { type: name.endsWith(".csv") ? "text/csv" : "text/plain", filename: name, chunks: open() };
    },
  }),
  route({
    method: "get",
    path: "/v1/releases/{name}/archive",
    operationId: "getReleaseArchive",
    summary: "All of a release's files",
    access: PROGRAMS,
    reply: ["application/zip"],
    async handle({ params }, { store }) {
      const release = await findRelease(store, params.name);
      return { type: "application/zip", filename: `${release.name}.zip`, chunks: releaseArchive(store, release) };
    },
  }),
];

import { z } from "zod";
import { ask } from "../../service/congress/ask.ts";
import { congressView } from "../../service/congress/congress-view.ts";
import { loadSampleCongress } from "../../service/congress/sample-congress.ts";
import { listCongresses, removeCongress } from "../../service/congress/stored-congresses.ts";
import { maySync } from "../../service/congress/sync-permission.ts";
import { ADMINS, PROGRAMS, route } from "../route.ts";
import { Done, PAGING, QueryFlag, Text, Word } from "../schemas/common.ts";
import {
  BillForecast,
  CongressSummary,
  Directory,
  IsoDate,
  Network,
  Partners,
  PendingBills,
  Profile,
  Signers,
} from "../schemas/congress.ts";

const as_of = IsoDate.optional().describe("By default, the latest that the records reach.");
const topic = Word.optional().describe("The code or name of one of the shipped classifier's majors.");
const top = z.coerce.number().int().min(1).max(1000).default(20);
const Scope = z.strictObject({ as_of: as_of.describe("By default, the whole Congress."), topic });
const OTHER_PARTY = "Only members of another party than the sponsor's.";

// None is for coders, as each shows the machine's topics, which a blind coding must not see.
export const congressRoutes = [
  route({
    method: "get",
    path: "/v1/congresses",
    operationId: "listCongresses",
    summary: "The Congresses whose records the project has",
    access: PROGRAMS,
    reply: z.strictObject({
      congresses: z.array(CongressSummary),
      may_sync: z.boolean().describe("Whether the operator lets this server fetch records."),
    }),
    handle: async (_call, { store }) => ({
      congresses: (await listCongresses(store)).map(congressView),
      may_sync: maySync(),
    }),
  }),
  route({
    method: "post",
    path: "/v1/congresses/sample",
    operationId: "loadSampleCongress",
    summary: "Load a synthetic Congress, for a first look. Its bills stay out of the project.",
    access: ADMINS,
    reply: CongressSummary,
    handle: async (_call, { store }) => congressView(await loadSampleCongress(store)),
  }),
  route({
    method: "get",
    path: "/v1/congresses/{congress}",
    operationId: "getCongress",
    summary: "A Congress's House members, and the topics that its forecasts use",
    access: PROGRAMS,
    reply: Directory,
    handle: ({ params }, { store }) => ask(store, params.congress, "directory", {}),
  }),
  route({
    method: "delete",
    path: "/v1/congresses/{congress}",
    operationId: "removeCongress",
    summary: "Remove a Congress's records. The project's bills and their codes stay.",
    access: ADMINS,
    reply: Done,
    handle: ({ params }, { store }) => removeCongress(store, params.congress).then(() => ({})),
  }),
  route({
    method: "get",
    path: "/v1/congresses/{congress}/pending",
    operationId: "listPendingBills",
    summary: "The pending H.R. bills, likeliest to pass the House first",
    access: PROGRAMS,
    query: z.strictObject({
      as_of,
      topic,
      commemorative: QueryFlag.describe("False leaves out namings, coins and medals.").optional(),
      ...PAGING,
    }),
    reply: PendingBills,
    handle: ({ params, query }, { store }) => ask(store, params.congress, "pending", query),
  }),
  route({
    method: "get",
    path: "/v1/congresses/{congress}/bills/{bill_id}/forecast",
    operationId: "getForecast",
    summary: "An H.R. bill's chances, with the reasons, and how they have moved",
    access: PROGRAMS,
    query: z.strictObject({ as_of }),
    reply: BillForecast,
    handle: ({ params: { congress, bill_id }, query }, { store }) =>
      ask(store, congress, "forecast", { ...query, bill_id }),
  }),
  route({
    method: "get",
    path: "/v1/congresses/{congress}/bills/{bill_id}/signers",
    operationId: "suggestSigners",
    summary: "The members likeliest to sign an H.R. bill",
    access: PROGRAMS,
    query: z.strictObject({ as_of, top, other_party: QueryFlag.describe(OTHER_PARTY).optional() }),
    reply: Signers,
    handle: ({ params, query: { other_party: otherParty, ...query } }, { store }) =>
      ask(store, params.congress, "signers", { ...query, otherParty, about: params.bill_id }),
  }),
  route({
    method: "post",
    path: "/v1/congresses/{congress}/draft-signers",
    operationId: "suggestSignersOfDraft",
    summary: "The members likeliest to sign a draft. Nothing is stored.",
    access: PROGRAMS,
    body: z.strictObject({
      title: Text,
      sponsor_id: Word,
      as_of,
      top,
      other_party: z.boolean().describe(OTHER_PARTY).optional(),
    }),
    reply: Signers,
    handle: ({ params, body: { as_of, top, other_party: otherParty, ...about } }, { store }) =>
      ask(store, params.congress, "signers", { as_of, top, otherParty, about }),
  }),
  route({
    method: "get",
    path: "/v1/congresses/{congress}/network",
    operationId: "getNetwork",
    summary: "Every House member's measures and place in a drawing, and the strongest ties",
    access: PROGRAMS,
    query: Scope.extend({
      ties: z.coerce.number().int().min(0).max(10).default(3).describe("How many of each member's heaviest to give."),
    }),
    reply: Network,
    handle: ({ params, query }, { store }) => ask(store, params.congress, "network", query),
  }),
  route({
    method: "get",
    path: "/v1/congresses/{congress}/members/{legislator_id}",
    operationId: "getMember",
    summary: "A member's measures, topics, bills and strongest ties",
    access: PROGRAMS,
    query: Scope,
    reply: Profile,
    handle: ({ params: { congress, legislator_id }, query }, { store }) =>
      ask(store, congress, "member", { ...query, legislator_id }),
  }),
  route({
    method: "get",
    path: "/v1/congresses/{congress}/members/{legislator_id}/partners",
    operationId: "suggestPartners",
    summary: "The sponsors whose bills a member is likeliest to sign for the first time",
    access: PROGRAMS,
    query: z.strictObject({ as_of, topic, top }),
    reply: Partners,
    handle: ({ params: { congress, legislator_id }, query }, { store }) =>
      ask(store, congress, "partners", { ...query, legislator_id }),
  }),
];

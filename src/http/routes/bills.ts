import { z } from "zod";
import { SOURCES, STATUSES } from "../../coding/bill-record.ts";
import { LANES } from "../../coding/coding.ts";
import { viewsFor } from "../../service/bills/bill-view.ts";
import { findBill, listBills } from "../../service/bills/find-bills.ts";
import { postBills } from "../../service/bills/post-bills.ts";
import { EFFECTS } from "../../service/bills/receive.ts";
import { removeBill } from "../../service/bills/remove-bill.ts";
import { hasSamples, loadSamples, removeSamples } from "../../service/bills/samples.ts";
import { billCounts, topicMix } from "../../service/summary.ts";
import { MAX_BATCH_BYTES } from "../bodies.ts";
import { ADMINS, EVERYONE, PROGRAMS, route } from "../route.ts";
import { Bill, BillPage, BillSearch, InCongress, Status } from "../schemas/bill.ts";
import {
  Code,
  Committees,
  Congress,
  Count,
  countsOf,
  Done,
  GivenId,
  joined,
  listOf,
  PAGING,
  Text,
} from "../schemas/common.ts";

const NoCode = z.null("this route takes no codes. POST /v1/imports takes coded bills").optional();

const NewBill = z
  .object({
    bill_id: GivenId,
    title: Text,
    congress: Congress.nullish().describe("For an id that names none, such as H.R. 1."),
    year: z.int().min(1700).max(2199).nullish().describe("Of its introduction, for topic shares by year."),
    committees: Committees,
    policy_area: Text.nullish(),
    major: NoCode,
    minor: NoCode,
  })
  .meta({ id: "NewBill" });

export const billRoutes = [
  route({
    method: "post",
    path: "/v1/bills",
    operationId: "postBills",
    summary: "Store and classify bills. Posting them again is harmless.",
    access: PROGRAMS,
    maxBytes: MAX_BATCH_BYTES,
    body: z.strictObject({ bills: listOf(NewBill, "bill") }),
    reply: countsOf(EFFECTS).extend({
      bills: z.array(
        z.strictObject({
          bill_id: z.string(),
          effect: z.enum(EFFECTS),
          status: Status,
          major: Code,
          minor: Code,
          title_changed: z.boolean(),
        }),
      ),
    }),
    handle({ body, person }, services) {
      const bills = body.bills.map((bill) => ({
        ...bill,
        bill_id: String(bill.bill_id),
        committees: joined(bill.committees),
      }));
      return postBills(services, bills, person);
    },
  }),
  route({
    method: "get",
    path: "/v1/bills",
    operationId: "listBills",
    summary: "List and search bills, in the order that they were stored",
    access: EVERYONE,
    query: BillSearch.extend({ ...PAGING, order: z.enum(["oldest", "newest"]).optional() }),
    reply: BillPage,
    handle: ({ query, person }, { store }) => listBills(store, person, query),
  }),
  route({
    method: "get",
    path: "/v1/bills/{bill_id}",
    operationId: "getBill",
    summary: "One bill, with its prediction and its codings",
    access: EVERYONE,
    query: InCongress,
    reply: Bill,
    async handle({ params, query, person }, { store }) {
      return (await viewsFor(store, person, [await findBill(store, params.bill_id, query.congress)]))[0];
    },
  }),
  route({
    method: "get",
    path: "/v1/summary",
    operationId: "getSummary",
    summary: "How many bills there are of each kind",
    access: PROGRAMS,
    reply: z.strictObject({
      bills: Count,
      by_status: countsOf(STATUSES),
      by_source: countsOf(SOURCES),
      awaiting: countsOf(LANES),
      title_changed: Count,
      has_samples: z.boolean(),
    }),
    handle: async (_call, services) => ({
      ...(await billCounts(services.store)),
      has_samples: await hasSamples(services),
    }),
  }),
  route({
    method: "get",
    path: "/v1/topics",
    operationId: "getTopicMix",
    summary: "How many bills stand under each major",
    access: PROGRAMS,
    query: InCongress,
    reply: z.strictObject({
      topics: z.array(z.strictObject({ major: z.string(), name: z.string(), bills: Count, by_machine: Count })),
    }),
    handle: ({ query }, { store }) => topicMix(store, query),
  }),
  route({
    method: "delete",
    path: "/v1/bills/{bill_id}",
    operationId: "removeBill",
    summary: "Remove a bill that no person has coded",
    access: ADMINS,
    reply: Done,
    handle: ({ params }, { store }) => removeBill(store, params.bill_id).then(() => ({})),
  }),
  route({
    method: "post",
    path: "/v1/samples",
    operationId: "loadSamples",
    summary: "Store the invented sample titles, uncoded",
    access: ADMINS,
    reply: z.strictObject({ added: Count }),
    handle: async ({ person }, services) => ({ added: await loadSamples(services, person) }),
  }),
  route({
    method: "delete",
    path: "/v1/samples",
    operationId: "removeSamples",
    summary: "Remove the sample titles and their codings",
    access: ADMINS,
    reply: z.strictObject({ removed: Count }),
    handle: async (_call, services) => ({ removed: await removeSamples(services) }),
  }),
];

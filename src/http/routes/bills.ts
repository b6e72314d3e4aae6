import { z } from "zod";
import { SOURCES, STATUSES } from "../../coding/bill-record.ts";
import { LANES } from "../../coding/coding.ts";
import { viewsFor } from "../../service/bills/bill-view.ts";
import { findBill, listBills } from "../../service/bills/find-bills.ts";
import { postBills } from "../../service/bills/post-bills.ts";
import { EFFECTS } from "../../service/bills/receive.ts";
import { billCounts } from "../../service/summary.ts";
import { MAX_BATCH_BYTES } from "../bodies.ts";
import { EVERYONE, PROGRAMS, route } from "../route.ts";
import { Bill, BillSearch, InCongress, Status } from "../schemas/bill.ts";
import { Code, Committees, Congress, Count, joined, listOf, NextCursor, PAGING, Text } from "../schemas/common.ts";

const NoCode = z.null("this route takes no codes. POST /v1/imports takes coded bills").optional();

const NewBill = z
  .object({
    bill_id: z.union([z.string(), z.int()], "expected an id, as a string or a whole number"),
    title: Text,
    congress: Congress.nullish().describe("For an id that names none, such as H.R. 1."),
    committees: Committees,
    policy_area: Text.nullish(),
    major: NoCode,
    minor: NoCode,
  })
  .meta({ id: "NewBill" });

const countsOf = <Name extends string>(names: readonly Name[]) =>
  z.strictObject(Object.fromEntries(names.map((name) => [name, Count])) as Record<Name, typeof Count>);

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
    reply: z.strictObject({ bills: z.array(Bill), next_cursor: NextCursor }),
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
    }),
    handle: (_call, { store }) => billCounts(store),
  }),
];

import { z } from "zod";
import { viewsFor } from "../../service/bills/bill-view.ts";
import { findBill } from "../../service/bills/find-bills.ts";
import { aidsFor } from "../../service/review/aids.ts";
import { addCoding, undoCoding } from "../../service/review/codings.ts";
import { EMPTY_REASONS } from "../../service/review/empty-queue.ts";
import { MAX_LEASES, nextBill, releaseLeases, skipBill } from "../../service/review/leases.ts";
import { progressOf } from "../../service/review/progress.ts";
import { listDisputes, listRulings } from "../../service/review/rulings.ts";
import { ADMINS, CODERS, route } from "../route.ts";
import { Aids, Bill, BillPage, BillSearch, InCongress, Verdict } from "../schemas/bill.ts";
import { Congress, Count, Done, PAGING, Time, Word } from "../schemas/common.ts";

export const reviewRoutes = [
  route({
    method: "post",
    path: "/v1/review/next",
    operationId: "leaseBill",
    summary: "Lease the next bill to code. A lease that you hold and do not list comes back first.",
    access: CODERS,
    body: z
      .strictObject({
        congress: Congress,
        major: Word.describe("The major that the model suggests."),
        holding: z.array(Word).max(MAX_LEASES).describe("The ids of bills that you have already, and keep."),
        include_skipped: z.boolean(),
      })
      .partial(),
    reply: z.union([
      z.strictObject({ bill: Bill, aids: Aids, lease_expires_at: Time }),
      z.strictObject({
        bill: z.null(),
        reason: z.enum(Object.keys(EMPTY_REASONS) as (keyof typeof EMPTY_REASONS)[]),
        detail: z.string(),
      }),
    ]),
    handle: ({ body, person }, services) => nextBill(services, person, body),
  }),
  route({
    method: "post",
    path: "/v1/review/release",
    operationId: "releaseLeases",
    summary: "Hand back all the bills that you hold",
    access: CODERS,
    reply: Done,
    handle: ({ person }, { store }) => releaseLeases(store, person.name).then(() => ({})),
  }),
  route({
    method: "post",
    path: "/v1/bills/{bill_id}/skip",
    operationId: "skipBill",
    summary: "Hand back a bill, and do not get it again for a day",
    access: CODERS,
    reply: Done,
    async handle({ params, person }, { store }) {
      await skipBill(store, person, await findBill(store, params.bill_id));
      return {};
    },
  }),
  route({
    method: "post",
    path: "/v1/bills/{bill_id}/codings",
    operationId: "addCoding",
    summary: "Code a bill and its twins. A coder needs the lease, and an admin does not.",
    access: CODERS,
    query: InCongress,
    body: Verdict.extend({
      apart: z.boolean().optional().describe("Codes this bill alone, and not the others with its title."),
      from_queue: z
        .boolean()
        .optional()
        .describe(
          "True holds an admin to the lease too, so that they overrule nobody unawares. False ignores a lease.",
        ),
      coder: Word.optional().describe("Refuses the coding with a 401 if the caller is anyone else."),
      id: z.uuid().optional().describe("Choose one if you may have to send the coding again."),
    }),
    reply: Bill.extend({ coding_id: z.string() }),
    async handle({ params, query, body, person }, { store }) {
      const bill = await findBill(store, params.bill_id, query.congress);
      const coding_id = await addCoding(store, person, bill, body);
      return { ...(await viewsFor(store, person, [await findBill(store, bill.bill_id)]))[0], coding_id };
    },
  }),
  route({
    method: "post",
    path: "/v1/bills/{bill_id}/codings/{coding_id}/undo",
    operationId: "undoCoding",
    summary: "Take back a coding that you have just made. It stays in the bill's history.",
    access: CODERS,
    reply: Bill,
    async handle({ params, person }, { store }) {
      await undoCoding(store, person, await findBill(store, params.bill_id), params.coding_id);
      return (await viewsFor(store, person, [await findBill(store, params.bill_id)]))[0];
    },
  }),
  route({
    method: "get",
    path: "/v1/bills/{bill_id}/aids",
    operationId: "getAids",
    summary: "Suggestions, weighty words and similar bills, as a lease gives them",
    access: CODERS,
    reply: Aids,
    async handle({ params, person }, services) {
      const bill = await findBill(services.store, params.bill_id);
      return aidsFor(services, person, bill, (await viewsFor(services.store, person, [bill]))[0]);
    },
  }),
  route({
    method: "get",
    path: "/v1/review/progress",
    operationId: "getProgress",
    summary: "How many titles you have coded, and how many bills are waiting",
    access: CODERS,
    reply: z.strictObject({ total: Count, last_7_days: Count, waiting: Count }),
    handle: ({ person }, { store }) => progressOf(store, person),
  }),
  route({
    method: "get",
    path: "/v1/disputes",
    operationId: "listDisputes",
    summary:
      "Disagreements, audit mismatches and questions. An admin's coding rules on one, with its note as the reason.",
    access: ADMINS,
    query: z.strictObject(PAGING),
    reply: BillPage,
    handle: ({ query, person }, { store }) => listDisputes(store, person, query),
  }),
  route({
    method: "get",
    path: "/v1/rulings",
    operationId: "listRulings",
    summary: "Search the master coder's rulings by the words of the title or the reason",
    access: CODERS,
    query: BillSearch.pick({ q: true, major: true }).extend(PAGING),
    reply: BillPage,
    handle: ({ query, person }, { store }) => listRulings(store, person, query),
  }),
];

import { z } from "zod";
import { MAX_NOTE_LENGTH } from "../../coding/coding.ts";
import { viewsFor } from "../../service/bills/bill-view.ts";
import { findBill } from "../../service/bills/find-bills.ts";
import { addCoding, undoCoding } from "../../service/review/codings.ts";
import { EMPTY_REASONS } from "../../service/review/empty-queue.ts";
import { MAX_LEASES, nextBill, releaseLeases, skipBill } from "../../service/review/leases.ts";
import { CODERS, route } from "../route.ts";
import { Bill, InCongress } from "../schemas/bill.ts";
import { Congress, Done, Time, Word } from "../schemas/common.ts";

const TypedCode = z.union([Word, z.int()], "expected a code or a name").nullish();

export const Verdict = z.strictObject({
  action: z.enum(["code", "not_codable", "question"]).optional().describe("By default, code."),
  major: TypedCode,
  minor: TypedCode,
  note: z.string().max(MAX_NOTE_LENGTH).nullish(),
});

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
      z.strictObject({ bill: Bill, lease_expires_at: Time }),
      z.strictObject({
        bill: z.null(),
        reason: z.enum(Object.keys(EMPTY_REASONS) as (keyof typeof EMPTY_REASONS)[]),
        detail: z.string(),
      }),
    ]),
    handle: ({ body, person }, { store }) => nextBill(store, person, body),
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
];

import { z } from "zod";
import { counted } from "../../errors/wording.ts";
import { MAX_TITLE_LENGTH } from "../../topics/bills.ts";
import { HIGHEST_TARGET, LOWEST_TARGET } from "../../topics/calibration.ts";

/** A Congress has up to 20,000 bills. */
const MAX_BATCH = 50_000;
const MAX_PAGE = 1000;

export const Text = z.string().max(MAX_TITLE_LENGTH);
export const Word = z.string().max(200);
export const Code = z.string().nullable();
export const Chance = z.number().min(0).max(1);
export const Target = z.number().min(LOWEST_TARGET).max(HIGHEST_TARGET);
export const Count = z.int().min(0);
export const Time = z.iso.datetime();
export const Congress = z.int().min(1).max(199);
export const GivenId = z.union([Text, z.int()], "expected an id, as a string or a whole number");
export const Committees = z.union([Text, z.array(Word).max(100)]).nullish();
export const Done = z.strictObject({});

export const joined = (committees: z.output<typeof Committees>) => [committees ?? []].flat().join("|");

/** An overlong list is refused by its length, before any item is looked at. */
export function listOf<Item extends z.ZodType>(item: Item, noun: string, limit = MAX_BATCH) {
  return z.preprocess((items, context) => {
    if (!Array.isArray(items) || items.length <= limit) return items;
    context.addIssue({ code: "custom", message: `a request takes ${counted(limit, noun)} at most` });
    return z.NEVER;
  }, z.array(item).max(limit));
}

export const QueryFlag = z.stringbool("expected true or false").meta({ type: "boolean" });
export const QueryCongress = z.coerce.number().pipe(Congress).meta({ type: "integer" });

export const PAGING = {
  limit: z.coerce.number().int().min(1).max(MAX_PAGE).default(100),
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, "give the next_cursor of the page before")
    .optional(),
};

export const NextCursor = z.string().nullable().describe("Null on the last page.");

export const countsOf = <Name extends string>(names: readonly Name[]) =>
  z.strictObject(Object.fromEntries(names.map((name) => [name, Count])) as Record<Name, typeof Count>);

import { counted } from "../errors/wording.ts";
import { firstYearOf } from "../network/days.ts";
import { congressionalId, congressOfBillId } from "../topics/bill-id.ts";
import { MAX_TITLE_LENGTH } from "../topics/bills.ts";
import type { BillFacts } from "./bill-record.ts";

const MAX_ID_LENGTH = 200;
const MAX_CONTEXT_LENGTH = 5000;

const LIMITS = [
  ["bill_id", MAX_ID_LENGTH],
  ["title", MAX_TITLE_LENGTH],
  ["committees", MAX_CONTEXT_LENGTH],
  ["policy_area", MAX_CONTEXT_LENGTH],
] as const;

export interface Fault {
  readonly field: keyof BillFacts;
  readonly problem: string;
}

/** What keeps a bill from being stored, if anything does. */
export function faultIn(facts: BillFacts): Fault | undefined {
  if (facts.title === "") return { field: "title", problem: "the title is empty" };
  if (facts.bill_id === "") return { field: "bill_id", problem: "the id is empty" };
  if (facts.year && !isYearOf(facts.year, facts.congress)) {
    return { field: "year", problem: `${facts.year} is no year of Congress ${facts.congress}` };
  }
  for (const [field, limit] of LIMITS) {
    if ((facts[field]?.length ?? 0) > limit) {
      return { field, problem: `the ${field} has over ${counted(limit, "character")}` };
    }
  }
  if (/[\p{Cc}\p{Cs}]/u.test(facts.bill_id)) {
    return { field: "bill_id", problem: "the id has a line break or another control character" };
  }
  return undefined;
}

/** A congressional id in its one spelling, and any other as given. */
export function storedId(id: string, congress: number | null = null): string {
  return congressionalId(id, congress) ?? id;
}

/** The facts as they are stored, and as any table format gives them back. */
export function tidied({ bill_id, title, congress, year, committees, policy_area }: BillFacts): BillFacts {
  const id = storedId(bill_id, congress);
  return {
    bill_id: id,
    title: tidyText(title),
    congress: congressOfBillId(id) ?? congress,
    year: year ?? null,
    committees: committees && tidyText(committees),
    policy_area: policy_area && tidyText(policy_area),
  };
}

const UNTIDY = /\r\n?|\p{Cs}/gu;

export function tidyText(text: string): string {
  return text.replace(UNTIDY, (found) => (found.startsWith("\r") ? "\n" : "\ufffd"));
}

/** A Congress ends on the third day of its third calendar year. */
export function isYearOf(year: number, congress: number | null): boolean {
  return congress === null || (year >= firstYearOf(congress) && year <= firstYearOf(congress + 1));
}

import { counted } from "../../errors/warnings.ts";
import { type Congress, isHouseBill } from "../congress.ts";
import { type Day, isoDateOf, termOf } from "../days.ts";

/** Up to the 107th a Congress might adjourn in October. Every later one has worked into its last December. */
const quietDaysAtEnd = (congress: number) => (congress <= 107 ? 100 : 35);
/** Where the records are whole, nine in ten bills that pass both chambers become law. */
const LEAST_ENACTED_SHARE = 0.8;
const MOST_UNDATED_SHARE = 0.05;

/** The day of the latest introduction, signature or House passage. */
export function lastRecordedDay({ bills, signatures }: Congress): Day | null {
  let last = -Infinity;
  for (const bill of bills) last = Math.max(last, bill.introduced ?? last, bill.passed_house_date ?? last);
  for (const { date } of signatures) last = Math.max(last, date ?? last);
  return last === -Infinity ? null : last;
}

/** Why the records may not run to the end of the Congress, or null if they do. */
export function whyUnfinished(congress: Congress): string | null {
  const last = lastRecordedDay(congress);
  if (last === null) return "its bills have no dates";
  if (last >= termOf(congress.number).last - quietDaysAtEnd(congress.number)) return null;
  return `it is unfinished: its records end on ${isoDateOf(last)}, and its pending bills have not failed`;
}

export function undatedPassages({ bills }: Congress): number {
  return bills.filter((bill) => isHouseBill(bill) && bill.passed_house && bill.passed_house_date === null).length;
}

/** Why a Congress can be neither learned from nor scored, or null if it can. */
export function whyUnjudged(congress: Congress): string | null {
  const bills = congress.bills.filter((bill) => isHouseBill(bill) && bill.introduced !== null);
  if (bills.length === 0) return "it has no H.R. bill with a date of introduction";
  const unfinished = whyUnfinished(congress);
  if (unfinished) return unfinished;
  const passed = bills.filter(({ passed_house }) => passed_house).length;
  if (passed === 0 || passed === bills.length)
    return `${passed === 0 ? "none" : "all"} of its H.R. bills passed the House`;
  const undated = undatedPassages(congress);
  if (undated <= MOST_UNDATED_SHARE * passed) return null;
  return `it has ${counted(undated, "passage")} with no date, so nobody can tell which bills were still pending on a day`;
}

/** Why its `became_law` cannot be trusted, or null if it can. */
export function whyLawsIncomplete(congress: Congress): string | null {
  const bills = congress.bills.filter((bill) => isHouseBill(bill) && bill.passed_house);
  const laws = bills.filter(({ became_law }) => became_law).length;
  const passedBoth = bills.filter(({ passed_senate, became_law }) => passed_senate || became_law).length;
  if (laws === 0) return "it records no law";
  if (laws >= LEAST_ENACTED_SHARE * passedBoth) return null;
  return `only ${laws} of its ${counted(passedBoth, "bill")} that passed both chambers are recorded as laws`;
}

/** The Congress just before, if it is among those given and its outcomes are final. */
export function previousOf(congress: Congress, given: readonly Congress[]): Congress | undefined {
  return given.find((other) => other.number === congress.number - 1 && whyUnfinished(other) === null);
}

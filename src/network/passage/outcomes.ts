import { counted } from "../../errors/wording.ts";
import { type Congress, isHouseBill } from "../congress.ts";
import { type Day, isoDateOf, termOf } from "../days.ts";

/** Up to the 107th a Congress might adjourn in October. Every later one has worked into its last December. */
const quietDaysAtEnd = (congress: number) => (congress <= 107 ? 100 : 35);
/** Where the records are whole, nine in ten bills that pass both chambers become law. */
const MIN_ENACTED_SHARE = 0.8;
const MAX_UNDATED_SHARE = 0.05;

/** The day of the latest introduction, signature or House passage. A date after the term is a slip, and is passed over. */
export function lastRecordedDay({ number, bills, signatures }: Congress): Day | null {
  const end = termOf(number).last;
  let last = -Infinity;
  const note = (day: Day | null) => {
    if (day !== null && day > last && day <= end) last = day;
  };
  for (const { introduced, passed_house_date } of bills) {
    note(introduced);
    note(passed_house_date);
  }
  for (const { date } of signatures) note(date);
  return last === -Infinity ? null : last;
}

/** Why the records may not run to the end of the Congress, or null if they do. */
export function whyUnfinished(congress: Congress): string | null {
  const last = lastRecordedDay(congress);
  if (last === null) return "its bills have no dates within its term";
  if (last >= termOf(congress.number).last - quietDaysAtEnd(congress.number)) return null;
  return `it is unfinished: its records end on ${isoDateOf(last)}, and its pending bills have not failed`;
}

function undatedPassages({ bills }: Congress): number {
  return bills.filter((bill) => isHouseBill(bill) && bill.passed_house && bill.passed_house_date === null).length;
}

/** What to say of the H.R. bills that can be neither learned from nor scored for want of an outcome, if there are any. */
export function unknownOutcomesIn({ number, bills }: Congress): string | null {
  const count = bills.filter((bill) => isHouseBill(bill) && bill.outcome_unknown).length;
  return count === 0 ? null : `Left out: ${counted(count, "H.R. bill")} of Congress ${number} with no passed_house.`;
}

/** Why a Congress can be neither learned from nor scored, or null if it can. */
export function whyUnjudged(congress: Congress): string | null {
  const dated = congress.bills.filter((bill) => isHouseBill(bill) && bill.introduced !== null);
  if (dated.length === 0) return "it has no H.R. bill with a date of introduction";
  const bills = dated.filter(({ outcome_unknown }) => !outcome_unknown);
  if (bills.length === 0) return "passed_house is missing for all of its H.R. bills";
  const unfinished = whyUnfinished(congress);
  if (unfinished) return unfinished;
  const passed = bills.filter(({ passed_house }) => passed_house).length;
  if (passed === 0 || passed === bills.length)
    return `${passed === 0 ? "none" : "all"} of its H.R. bills passed the House`;
  const undated = undatedPassages(congress);
  if (undated <= MAX_UNDATED_SHARE * passed) return null;
  return `it has ${counted(undated, "passage")} with no date, so nobody can tell which bills were still pending on a day`;
}

/** Why its `became_law` cannot be trusted, or null if it can. */
export function whyLawsIncomplete(congress: Congress): string | null {
  const bills = congress.bills.filter((bill) => isHouseBill(bill) && bill.passed_house);
  const laws = bills.filter(({ became_law }) => became_law).length;
  const passedBoth = bills.filter(({ passed_senate, became_law }) => passed_senate || became_law).length;
  if (laws === 0) return "it records no law";
  if (laws >= MIN_ENACTED_SHARE * passedBoth) return null;
  return `only ${laws} of its ${counted(passedBoth, "bill")} that passed both chambers are recorded as laws`;
}

/** The Congress just before, if it is among those given and its outcomes are final. With no passage, they were erased. */
export function previousOf(congress: Congress, given: readonly Congress[]): Congress | undefined {
  const previous = given.find(({ number }) => number === congress.number - 1);
  const hasOutcomes = previous?.bills.some((bill) => isHouseBill(bill) && bill.passed_house);
  return previous && hasOutcomes && whyUnfinished(previous) === null ? previous : undefined;
}

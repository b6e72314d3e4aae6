import type { Congress, Measure } from "../congress.ts";
import { type Day, termOf } from "../days.ts";
import { whyLawsIncomplete } from "./outcomes.ts";

/** The President may sign a bill for some weeks after its Congress has ended. */
const SIGNING_DAYS = 30;

/** Gives the chance that a bill which has passed the House becomes law, from what that was on the day it passed. */
export function lawChanceIn(congress: Congress) {
  const deadline = termOf(congress.number).last + SIGNING_DAYS;
  const firstLaw = congress.bills.reduce((first, bill) => Math.min(first, bill.became_law_date ?? first), Infinity);
  const areLawsRecorded = whyLawsIncomplete(congress) === null;
  return (bill: Measure, passedOn: Day, onPassage: number | null, day: Day): number | null => {
    if (bill.became_law && (bill.became_law_date ?? deadline) <= day) return 1;
    if (day >= deadline) return bill.passed_senate && !areLawsRecorded ? null : 0;
    // Until the records show a dated law, their silence says nothing: the bill may be law already.
    if (onPassage === null || day < firstLaw) return onPassage;
    const stillToCome = (onPassage * (deadline - day)) / (deadline - passedOn);
    return stillToCome / (stillToCome + 1 - onPassage);
  };
}

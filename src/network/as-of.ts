import type { Congress, Measure } from "./congress.ts";
import type { Day } from "./days.ts";

/** The records as they stood at the end of a day. Undated bills and signatures are left out, as they may be later. */
export function knownOn(congress: Congress, day: Day): Congress {
  const isKnown = (date: Day | boolean | null) => typeof date === "number" && date <= day;
  const standing = (bill: Measure): Measure => ({
    ...bill,
    policy_area: null,
    passed_house: bill.passed_house && isKnown(bill.passed_house_date),
    passed_house_date: isKnown(bill.passed_house_date) ? bill.passed_house_date : null,
    passed_senate: bill.passed_senate && isKnown(bill.became_law_date),
    became_law: bill.became_law && isKnown(bill.became_law_date),
    became_law_date: isKnown(bill.became_law_date) ? bill.became_law_date : null,
  });
  const bills = congress.bills.filter(({ introduced }) => isKnown(introduced)).map(standing);
  const introduced = new Set(bills.map(({ bill_id }) => bill_id));
  const signatures = congress.signatures
    .filter(({ bill_id, date }) => isKnown(date) && introduced.has(bill_id))
    .map((signature) =>
      typeof signature.withdrawn === "number" && signature.withdrawn > day
        ? { ...signature, withdrawn: false }
        : signature,
    );
  return { ...congress, bills, signatures };
}
